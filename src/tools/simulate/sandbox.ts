import type { Content } from '../../content/content'
import type { Zone } from '../../content/zones-schema'
import { type Point, offset } from '../../core/geometry'
import { restTeam } from '../../game/creatures/team'
import { Game } from '../../engine/game'
import { Player } from '../../engine/entities/player'
import type { InstanceBuilder } from '../../engine/world/instance-builder'
import type { Encounter } from '../../game/runs/encounter'
import { worldState } from '../../engine/saving/saved'
import { applyEffects } from '../../engine/combat/effects'
import { liveOnFood } from '../../game/survival/metabolism'
import { SYSTEMS } from '../../engine/systems'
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

/** Foes are met one at a time, the trainer is dressed for the hazard, and nobody reads the guide. */
const LEFT_OUT = ['spawning', 'hazards', 'guide']
const RUNNING = SYSTEMS.filter(({ name }) => !LEFT_OUT.includes(name))

const refuse = () => Promise.reject(new Error('The simulator starts no runs'))
const NO_INSTANCES: InstanceBuilder = { buildFloor: refuse, buildArena: refuse, free: () => undefined }

let flatColumn: Column | undefined

/** The real game with no server round it, on a plain that is all one zone. */
export class Sandbox {
  readonly game: Game
  readonly player: Player
  /** The instance that is being played, which no run looks after. */
  encounter: Encounter | undefined

  constructor(
    content: Content,
    readonly zone: Zone,
    seed: number,
  ) {
    let lastId = 0
    const nextEntityId = () => ++lastId
    const layout = layoutOf(zone, content)
    this.game = new Game({ seed, content, layout, state: worldState.parse({}), nextEntityId, instances: NO_INSTANCES })
    const { island, events } = this.game
    events.on('fault', ({ error }) => {
      throw error
    })
    flatColumn ??= buildFlatColumn()
    const chunks = HALF_WIDTH / 16
    for (let x = -chunks; x < chunks; x++) for (let z = -chunks; z < chunks; z++) island.addColumn(x, z, flatColumn)
    this.player = this.join('Trainer')
  }

  join(name: string): Player {
    const { game } = this
    const player = new Player({ entityId: game.nextEntityId(), uuid: name, name }, game.island, HUNTING_GROUND)
    game.players.set(player.uuid, player)
    game.island.players.add(player)
    return player
  }

  tick(): void {
    for (const system of RUNNING) system.run(this.game)
    this.encounter?.tick()
  }

  /** Time away from any fight, in which there is nothing to run but healing. */
  pass(ticks: number): void {
    const { game, player } = this
    for (let tick = 0; tick < ticks; tick++) {
      game.advanceClocks()
      applyEffects(game, player)
      liveOnFood(game, player)
      restTeam(game, player)
    }
  }

  /** Clears the field, and stands the trainer this many blocks west of a place. */
  approach(place: Point, blocks: number): void {
    const { game, player } = this
    player.recallCompanion()
    for (const mob of game.island.mobs) mob.remove()
    game.island.projectiles.clear()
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
