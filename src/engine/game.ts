import type { Content } from '../content/content'
import type { Rules } from '../content/rules-schema'
import { type Point, standingIn } from '../core/geometry'
import { Random } from '../core/random'
import { colored, type Text } from '../minecraft/text'
import { DAY_LENGTH } from '../zones/daylight'
import { type LayoutData, ZoneLayout, type ZoneMatch } from '../zones/layout'
import type { Entity } from './entities/entity'
import type { LivingEntity } from './entities/living-entity'
import type { Player } from './entities/player'
import { EventBus } from './event-bus'
import type { GameActs, GameEvents } from './events'
import { SearchBudget } from './motion/mover'
import type { SavedRecord } from './saving/saved-record'
import { type DataStore, Saves } from './saving/saves'
import { type Gamerules, WORLD_STATE } from './saving/world-state'
import type { InstanceBuilder } from './world/instance-builder'
import { World } from './world/world'
import { WorldBorder } from './world/world-border'
import { ISLAND_RULES } from './world/world-rules'

export interface GameSetup {
  readonly seed: number
  readonly content: Content
  readonly layout: LayoutData
  /** Points along the land's trails, a few blocks apart. */
  readonly trails?: readonly Pick<Point, 'x' | 'z'>[]
  readonly store: DataStore
  readonly instances: InstanceBuilder
  readonly nextEntityId: () => number
  readonly wallClock: () => number
  readonly logFault: (where: string, error: unknown) => void
}

/** Says whether one may harm the other, or leaves that to the rules that were added before it. */
export type HarmRule = (attacker: LivingEntity, victim: LivingEntity) => boolean | undefined

/** The worlds, the players and the clock. It knows no feature: each installs itself, and keeps its own state. */
export class Game {
  readonly events: EventBus<GameActs, GameEvents>
  readonly saves: Saves
  /** A reload replaces these two, so keep nothing from them past the tick. */
  content: Content
  layout: ZoneLayout
  readonly trails: NonNullable<GameSetup['trails']>
  readonly random: Random
  readonly instances: InstanceBuilder
  readonly nextEntityId: () => number
  /** Milliseconds since 1970, for what must go on while the server is down, such as a ban. */
  readonly wallClock: () => number
  /** For a bug that the game has survived. */
  readonly logFault: GameSetup['logFault']
  faultCount = 0
  readonly searchBudget = new SearchBudget()
  readonly island = new World('minecraft:overworld', ISLAND_RULES)
  /** The island, and every instance that is being played. */
  readonly worlds = new Set([this.island])
  readonly border: WorldBorder
  /** By UUID. */
  readonly players = new Map<string, Player>()
  readonly gamerules: Gamerules
  /** The one clock: ticks that have run. */
  now: number
  playtime: number
  hour: number
  private readonly harmRules: HarmRule[] = []

  constructor({ seed, content, layout, trails = [], store, instances, nextEntityId, wallClock, logFault }: GameSetup) {
    this.logFault = (where, error) => {
      this.faultCount++
      logFault(where, error)
    }
    this.events = new EventBus(this.logFault)
    this.saves = new Saves(store, content.renames)
    const state = WORLD_STATE.of(this)
    this.content = content
    this.layout = new ZoneLayout(layout, content)
    this.random = Random.seeded(seed).fork('play', state.age)
    this.trails = trails
    this.instances = instances
    this.nextEntityId = nextEntityId
    this.wallClock = wallClock

    this.border = new WorldBorder(layout.bounds, content.rules.border_margin, state.borderRadius)
    this.gamerules = state.gamerules
    this.now = state.age
    this.playtime = state.playtime
    this.hour = state.hour
    this.island.spawn = standingIn(layout.start)
  }

  get rules(): Rules {
    return this.content.rules
  }

  /** The world's own saved data. */
  get saved(): SavedRecord<'world'> {
    return this.saves.world
  }

  /** Goes on under new content. Timers, teams and runs are kept. */
  reload(content: Content, layout: LayoutData): void {
    this.content = content
    this.layout = new ZoneLayout(layout, content)
    this.border.setMargin(content.rules.border_margin)
    this.saves.followRenames(content.renames)
    this.events.emit('reloaded', { content })
    for (const world of this.worlds) for (const mob of world.mobs) if (mob.isAlive) mob.onReload?.()
  }

  advanceClocks(): void {
    this.now++
    if (this.gamerules.doDaylightCycle) this.hour = (this.hour + 1) % DAY_LENGTH
    if (this.players.size > 0) this.addPlaytime(1)
  }

  addPlaytime(ticks: number): void {
    this.playtime += ticks
    for (const player of this.players.values()) player.playtime += ticks
  }

  /** True once in `interval` ticks. Work for different entities is spread over the ticks between. */
  every(interval: number, entity?: Entity): boolean {
    return (this.now + (entity?.id ?? 0)) % interval === 0
  }

  /** The zone that a place on the island is in, and why. Undefined until that place is loaded. */
  locate(at: Point): ZoneMatch | undefined {
    const biome = this.island.biomeAt(at)
    return biome === undefined ? undefined : this.layout.tagAt(at, biome)
  }

  locatePlayer(player: Player): ZoneMatch | undefined {
    return player.world.rules.hasZones ? this.locate(player) : undefined
  }

  /** Asks the `before` listeners about a player's act. If one refuses with a reason, the player is told it. */
  allows<Name extends keyof GameActs>(name: Name, act: GameActs[Name] & { player: Player }): boolean {
    const refusal = this.events.ask(name, act)
    if (refusal?.reason)
      this.tell(act.player, typeof refusal.reason === 'string' ? colored('red', refusal.reason) : refusal.reason)
    // A listener may have sent them away, and what they did after that would be only half saved.
    return !refusal && act.player.isOnline
  }

  addHarmRule(rule: HarmRule): void {
    this.harmRules.unshift(rule)
  }

  /** Unless a rule says otherwise, players and their mobs fight ownerless mobs, and nobody fights their own side. */
  mayHarm(attacker: LivingEntity, victim: LivingEntity): boolean {
    for (const rule of this.harmRules) {
      const verdict = rule(attacker, victim)
      if (verdict !== undefined) return verdict
    }
    return !attacker.playerBehind !== !victim.playerBehind
  }

  tell(to: Player, ...text: Text[]): void {
    this.events.emit('message', { to, text })
  }

  tellAll(players: Iterable<Player>, ...text: Text[]): void {
    for (const player of players) this.tell(player, ...text)
  }

  actionBar(to: Player, ...text: Text[]): void {
    to.lastHintAt = this.now
    this.events.emit('actionBar', { to, text })
  }

  announce(...text: Text[]): void {
    this.events.emit('announcement', { text })
  }

  playSound(at: Entity, name: string, pitch?: number): void {
    this.events.emit('sound', { world: at.world, at: at.position, name, pitch })
  }

  /** A cloud of particles round an entity. */
  burst({ world, middle, size }: Entity, name: string, count: number): void {
    this.events.emit('particles', { world, at: [middle], name, count, spread: Math.max(0.2, size.width / 2) })
  }

  /** Keeps a bug in one piece of work from stopping the rest. Returns whether the work finished. */
  runSafely(where: string, work: () => void): boolean {
    try {
      work()
      return true
    } catch (error) {
      this.logFault(where, error)
      return false
    }
  }
}
