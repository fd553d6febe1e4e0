import { EventEmitter } from 'node:events'
import type { Content } from '../content/content'
import type { Line } from '../content/creatures-schema'
import type { Rules } from '../content/rules-schema'
import { type Point, standingIn } from '../core/geometry'
import { Random } from '../core/random'
import type { Text } from '../minecraft/text'
import { DAY_LENGTH } from '../zones/daylight'
import { dealLines } from '../zones/dealing'
import { type LayoutData, type ZoneMatch, ZoneLayout } from '../zones/layout'
import type { GameEvents } from './events'
import { WorldBorder } from './world/world-border'
import { GuardianPosts } from '../game/guardians/posts'
import { GroundItem } from './items/ground-item'
import type { Stack } from './items/inventory'
import type { Entity } from './entities/entity'
import { SearchBudget } from './motion/mover'
import type { Player } from './entities/player'
import type { InstanceBuilder } from './world/instance-builder'
import { Parties } from '../game/runs/parties'
import { Runs } from '../game/runs/runs'
import type { WorldState } from './saving/saved'
import { noteBlow } from '../game/camp/spawn-protection'
import { World } from './world/world'

export interface GameSetup {
  readonly seed: number
  readonly content: Content
  readonly layout: LayoutData
  readonly state: WorldState
  readonly nextEntityId: () => number
  readonly instances: InstanceBuilder
}

/** All live state. `SYSTEMS` moves it on by a tick, and `applyInput` by a player's act. */
export class Game {
  readonly events = new EventEmitter<GameEvents>()
  /** A reload replaces these three, so keep nothing from them past the tick. */
  content: Content
  layout: ZoneLayout
  /** The lines that spawn in each zone, by its id. */
  pools: ReadonlyMap<string, readonly Line[]>
  readonly random: Random
  readonly nextEntityId: () => number
  readonly searchBudget = new SearchBudget()

  readonly island = new World('minecraft:overworld')
  /** The island, and every instance that is being played. */
  readonly worlds = new Set([this.island])
  readonly border: WorldBorder
  /** By UUID. */
  readonly players = new Map<string, Player>()
  readonly guardians: GuardianPosts
  readonly parties = new Parties(this)
  readonly runs: Runs
  readonly mail: Map<string, Stack[]>
  readonly gamerules: WorldState['gamerules']
  /** The one clock: ticks that have run. */
  now: number
  playtime: number
  hour: number
  /** Set by a reward. The game must then be saved before anything more is sent to a player. */
  mustSave = false

  constructor({ seed, content, layout, state, nextEntityId, instances }: GameSetup) {
    this.content = content
    this.layout = new ZoneLayout(layout, content)
    this.pools = dealLines(content)
    this.random = Random.seeded(seed).fork('play', state.age)
    this.nextEntityId = nextEntityId
    this.border = new WorldBorder(layout.bounds, content.rules.border_margin, state.borderRadius)
    this.guardians = new GuardianPosts(this, state)
    this.mail = new Map(state.mail)
    this.gamerules = state.gamerules
    this.now = state.age
    this.playtime = state.playtime
    this.hour = state.hour
    this.runs = new Runs(this, instances, new Set(state.owedFinds))
    this.events.on('hurt', ({ victim, harm }) => harm.attacker && noteBlow(this, harm.attacker, victim))
    this.island.spawn = standingIn(layout.start)
    for (const { at, stack, goneAt } of state.groundItems) new GroundItem(this, this.island, at, stack, goneAt)
  }

  get rules(): Rules {
    return this.content.rules
  }

  get state(): WorldState {
    const { now: age, playtime, hour, gamerules } = this
    const groundItems = [...this.island.groundItems].map(({ position, stack, goneAt }) => ({
      at: position,
      stack,
      goneAt,
    }))
    return {
      age,
      playtime,
      hour,
      gamerules,
      borderRadius: this.border.radius,
      guardianWaits: this.guardians.waits.saved,
      guardiansBeaten: [...this.guardians.beatenBy],
      mail: [...this.mail],
      owedFinds: this.runs.keepersOfFinds,
      groundItems,
    }
  }

  /** Goes on under new content. Timers, teams and runs are kept. */
  reload(content: Content, layout: LayoutData): void {
    this.content = content
    this.layout = new ZoneLayout(layout, content)
    this.pools = dealLines(content)
    this.border.setMargin(content.rules.border_margin)
    this.guardians.appoint()
    for (const world of this.worlds) for (const mob of world.mobs) if (mob.isAlive) mob.onReload?.()
    this.runs.onReload()
  }

  advanceClocks(): void {
    this.now++
    if (this.gamerules.doDaylightCycle) this.hour = (this.hour + 1) % DAY_LENGTH
    if (this.players.size > 0) this.addPlaytime(1)
  }

  addPlaytime(ticks: number): void {
    this.playtime += ticks
    for (const player of this.players.values()) {
      player.playtime += ticks
      this.guardians.waits.countDown(player.uuid, ticks)
    }
  }

  /** True once in `interval` ticks. Work for different bodies is spread over the ticks between. */
  every(interval: number, body?: Entity): boolean {
    return (this.now + (body?.id ?? 0)) % interval === 0
  }

  /** Undefined until that part of the island is loaded. */
  locate(at: Point): ZoneMatch | undefined {
    const biome = this.island.biomeAt(at)
    return biome === undefined ? undefined : this.layout.tagAt(at, biome)
  }

  /** Zones, and all that comes of them, are the island's alone. */
  locatePlayer(player: Player): ZoneMatch | undefined {
    return player.world === this.island ? this.locate(player) : undefined
  }

  tell(to: Player, ...text: Text[]): void {
    this.events.emit('message', { to, text })
  }

  tellAll(players: Iterable<Player>, ...text: Text[]): void {
    for (const player of players) this.tell(player, ...text)
  }

  actionBar(to: Player, ...text: Text[]): void {
    this.events.emit('hint', { to, text })
  }

  announce(...text: Text[]): void {
    this.events.emit('announcement', { text })
  }

  playSound(at: Entity, name: string, pitch?: number): void {
    this.events.emit('sound', { world: at.world, at: at.position, name, pitch })
  }

  /** Keeps a bug in one piece of work from stopping the rest. Returns whether the work finished. */
  runSafely(where: string, work: () => void): boolean {
    try {
      work()
      return true
    } catch (error) {
      this.events.emit('fault', { where, error })
      return false
    }
  }
}
