import type { Point } from '../../core/geometry'
import type { Text } from '../../minecraft/text'
import type { Dig } from '../../game/blocks/digging'
import type { Mob } from './mob'
import type { Companion } from '../../game/creatures/companion'
import { savedRecord } from '../../game/creatures/saved-creatures'
import { AirState } from '../../game/movement/air-state'
import { savedJourney } from '../../game/guide/saved-journey'
import { Inventory } from '../items/inventory'
import type { Window } from '../items/window'
import { Entity } from './entity'
import type { Creature, GameMode } from '../saving/saved'
import { Hunger } from '../../game/survival/hunger'
import type { StageResult } from '../../game/waves/saved-results'
import type { World } from '../world/world'

export const MAX_HEALTH = 20
/** In ticks. */
export const FULL_BREATH = 300

export const STANDING = { width: 0.6, height: 1.8 }
const SWIMMING = { width: 0.6, height: 0.6 }
const SNEAKING = { width: 0.6, height: 1.5 }

export interface Identity {
  readonly entityId: number
  readonly uuid: string
  readonly name: string
}

export interface ActiveEffect {
  readonly amplifier: number
  /** The game tick at which it ends, or Infinity. */
  readonly until: number
}

/** The state of someone who is online. The rules that change it are in the feature folders. */
export class Player extends Entity {
  readonly kind = 'player'
  readonly uuid: string
  readonly name: string
  /** As an operator set it. `mode` is the one in force. */
  gameMode: GameMode = 'survival'
  /** Out of the action, while their party plays on. */
  isWatching = false
  isSneaking = false
  isSprinting = false
  isSwimming = false
  /** Counts the times that the server moved the player, so that each one reaches the client. */
  teleports = 0
  respawns = 0
  /** Ticks spent in this world. */
  playtime = 0

  health = MAX_HEALTH
  causeOfDeath: Text = 'You died'
  readonly effects = new Map<string, ActiveEffect>()
  hunger = new Hunger()
  breath = FULL_BREATH
  /** Ticks until the flames go out. */
  burnsFor = 0
  /** Blocks since they last stood on anything. */
  fallen = 0
  airState = new AirState(this.position)
  /** The head of the bed at which they come back to life. */
  bed: Point | undefined
  asleepSince: number | undefined
  temperature = 0
  poisonousGround: { since: number; lastTouched: number } | undefined
  lastAttackAt = -Infinity
  /** When they or their creature last dealt or took a blow. */
  lastFoughtAt = -Infinity
  /** When they last gave a medicine in a fight. */
  lastDosedAt = -Infinity
  /** The creatures with which they have picked a fight, and the tick of the last blow in each. */
  provoked = new WeakMap<Mob, number>()
  /** A client swings its arm after using or dropping something, and that is no blow. */
  lastUsedHandAt = -Infinity

  readonly inventory = new Inventory()
  /** The id of every item that they have carried. */
  readonly itemsKnown = new Set<string>()
  /** Open in front of the inventory's own window. */
  window: Window | undefined
  dig: Dig | undefined
  consuming: { slot: number; item: string; doneAt: number } | undefined

  hasStarter = false
  team: Creature[] = []
  box: Creature[] = []
  companion: Companion | undefined
  record = savedRecord.parse({})
  floorsCleared = 0
  stageResults: Record<string, StageResult> = {}
  journey = savedJourney.parse({})

  zoneStay: { zoneId: string; since: number } | undefined
  /** The tick at which the player was last settled in each zone. */
  readonly zonesSeen = new Map<string, number>()

  constructor({ entityId, uuid, name }: Identity, world: World, at: Point) {
    super(entityId, world, at)
    this.uuid = uuid
    this.name = name
  }

  get size() {
    return this.isSwimming ? SWIMMING : this.isSneaking ? SNEAKING : STANDING
  }

  get mode(): GameMode {
    if (this.isWatching) return 'spectator'
    return this.world.isInstance && this.gameMode === 'survival' ? 'adventure' : this.gameMode
  }

  get isAlive(): boolean {
    return this.health > 0
  }

  get isAsleep(): boolean {
    return this.asleepSince !== undefined
  }

  /** Whether the player can touch anything. */
  get canAct(): boolean {
    return this.isAlive && this.mode !== 'spectator'
  }

  get isVulnerable(): boolean {
    return this.canAct && this.gameMode !== 'creative'
  }

  /** What Speed and Slowness make of their pace. */
  get speedFactor(): number {
    return (1 + 0.2 * this.effectLevel('speed')) * Math.max(0, 1 - 0.15 * this.effectLevel('slowness'))
  }

  /** 0 without the effect, 1 for its first level, and so on. */
  effectLevel(effect: string): number {
    return (this.effects.get(effect)?.amplifier ?? -1) + 1
  }

  enter(world: World, at: Point): void {
    this.recallCompanion()
    this.world.players.delete(this)
    this.world = world
    world.players.add(this)
    this.startAfresh()
    this.teleport(at)
  }

  /** After a respawn or a change of world, in which a client makes a new body. */
  startAfresh(): void {
    this.isSneaking = this.isSprinting = this.isSwimming = false
    this.lastFoughtAt = -Infinity
    this.provoked = new WeakMap()
    this.dig = undefined
  }

  recallCompanion(): void {
    this.companion?.remove()
    this.companion = undefined
  }

  teleport(to: Point, look: { yaw: number; pitch: number } = this): void {
    this.moveTo(to)
    this.yaw = look.yaw
    this.pitch = look.pitch
    this.fallen = 0
    this.airState = new AirState(this.position)
    this.asleepSince = undefined
    this.setBack()
  }

  /** Tells the client that it is here, whatever it believes. A leap or a fall goes on. */
  setBack(): void {
    this.teleports++
  }
}
