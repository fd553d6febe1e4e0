import type { Content } from '../../content/content'
import type { Zone } from '../../content/zones-schema'
import { offset, type Point } from '../../core/geometry'
import { tickEffects } from '../../engine/combat/effects'
import { createGame } from '../../engine/create-game'
import type { Player } from '../../engine/entities/player'
import { projectilesIn } from '../../engine/entities/projectile'
import type { Game } from '../../engine/game'
import { join } from '../../engine/presence'
import type { DataStore } from '../../engine/saving/saves'
import { type System, systemsOf } from '../../engine/systems'
import type { InstanceBuilder } from '../../engine/world/instance-builder'
import { recallCompanion } from '../../game/creatures/companions'
import { restTeam } from '../../game/creatures/team'
import { FEATURES } from '../../game/features'
import type { Encounter } from '../../game/runs/encounter'
import { liveOnFood } from '../../game/survival/metabolism'
import { blockState } from '../../minecraft/block-states'
import { Column } from '../../world/chunks/column'
import { ColumnBuilder } from '../../world/chunks/column-builder'
import { blockIndex, emptyChunk } from '../../world/terrain'
import { CELL, type LayoutData, TAG_RULES } from '../../zones/layout'

const FLOOR = 64
const HALF_WIDTH = 128
/** These are too far apart for the camp to heal a team, or the guardian to join a hunt. */
const CAMP = { x: 100, y: FLOOR, z: -100 }
const LAIR = { x: 64, y: FLOOR, z: 64 }
export const HUNTING_GROUND = { x: -48, y: FLOOR, z: -48 }

/**
 * The systems that bear on a fight or a team. Foes are met one at a time, on a bare plain under a clear sky, and the trainer
 * is dressed for the hazard.
 */
const SYSTEMS = [
  'clocks',
  'timers',
  'effects',
  'survival',
  'teams',
  'individuals',
  'runs',
  'trades',
  'guardians',
  'creatures',
  'objects',
  'duels',
]

const refuse = () => Promise.reject(new Error('The simulator starts no runs'))
const NO_INSTANCES: InstanceBuilder = { buildFloor: refuse, buildArena: refuse, free: () => undefined }

const NOTHING_SAVED: DataStore = {
  loadWorldData: () => new Map(),
  loadPlayerData: () => new Map(),
  loadTable: () => [],
  uuidsNamed: () => [],
  nameOf: () => undefined,
}

let flatColumn: Column | undefined

/** The real game with no server round it, on a plain that is all one zone. */
export class Sandbox {
  readonly game: Game
  readonly player: Player
  /** The instance that is being played, which no run looks after. */
  encounter: Encounter | undefined
  private readonly systems: readonly System[]

  constructor(
    content: Content,
    readonly zone: Zone,
    seed: number,
    store = NOTHING_SAVED,
  ) {
    let lastId = 0
    const nextEntityId = () => ++lastId
    const layout = layoutOf(zone, content)
    const logFault = (_: string, error: unknown) => {
      throw error
    }
    const setup = { seed, content, layout, store, instances: NO_INSTANCES, nextEntityId, logFault }
    this.game = createGame({ ...setup, wallClock: () => 0 }, FEATURES)
    this.systems = systemsOf(this.game).filter(({ name }) => SYSTEMS.includes(name))
    const { island } = this.game
    flatColumn ??= buildFlatColumn()
    const chunks = HALF_WIDTH / 16
    for (let x = -chunks; x < chunks; x++) for (let z = -chunks; z < chunks; z++) island.addColumn(x, z, flatColumn)
    this.player = this.join('Trainer')
  }

  join(name: string): Player {
    const { game } = this
    const player = join(game, { entityId: game.nextEntityId(), uuid: name, name })
    player.teleport(HUNTING_GROUND)
    return player
  }

  tick(): void {
    for (const system of this.systems) system.run(this.game)
    this.encounter?.tick()
  }

  /** Time away from any fight, in which there is nothing to run but healing. */
  pass(ticks: number): void {
    const { game, player } = this
    for (let tick = 0; tick < ticks; tick++) {
      game.advanceClocks()
      tickEffects(game, player)
      liveOnFood(game, player)
      restTeam(game, player)
    }
  }

  /** Clears the field, and stands the trainer this many blocks west of a place. */
  approach(place: Point, blocks: number): void {
    const { game, player } = this
    recallCompanion(player)
    for (const mob of game.island.mobs) mob.remove()
    projectilesIn(game.island).clear()
    player.teleport(offset(place, -blocks, 0, 0))
    player.onGround = true
  }
}

function layoutOf(zone: Zone, { zones, level_pressure }: Content): LayoutData {
  const cells = ((2 * HALF_WIDTH) / CELL) ** 2
  return {
    fingerprint: 'sandbox',
    bounds: { minX: -HALF_WIDTH, maxX: HALF_WIDTH, minZ: -HALF_WIDTH, maxZ: HALF_WIDTH },
    start: CAMP,
    level_pressure,
    zones: new Uint8Array(cells).fill(zones.indexOf(zone)),
    rules: new Uint8Array(cells).fill(TAG_RULES.indexOf('biome')),
    ground: new Int16Array(cells).fill(FLOOR - 1),
    sites: { [zone.id]: { arrival: HUNTING_GROUND, guardian: LAIR } },
    warnings: [],
  }
}

function buildFlatColumn(): Column {
  const chunk = emptyChunk()
  chunk.blocks.fill(blockState('stone'), 0, blockIndex(0, FLOOR, 0))
  return new Column(new ColumnBuilder({ chunkAt: () => chunk }).build(0, 0))
}
