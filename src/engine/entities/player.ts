import { sumOf } from '../../core/collections'
import { offset, type Point } from '../../core/geometry'
import type { GameMode } from '../../minecraft/game-modes'
import type { Text } from '../../minecraft/text'
import type { Game } from '../game'
import { Inventory } from '../items/inventory'
import type { Window } from '../items/window'
import type { SavedRecord } from '../saving/saved-record'
import type { World } from '../world/world'
import { LivingEntity } from './living-entity'
import type { Ride } from './ride'

export const MAX_HEALTH = 20
export const STANDING = { width: 0.6, height: 1.8 }
const SWIMMING = { width: 0.6, height: 0.6 }
const SNEAKING = { width: 0.6, height: 1.5 }

export interface Identity {
  readonly entityId: number
  readonly uuid: string
  readonly name: string
}

/** Someone who is online. What a feature knows about them, it keeps in saved data or an attachment of its own. */
export class Player extends LivingEntity {
  readonly kind = 'player'
  readonly maxHealth = MAX_HEALTH
  readonly uuid: string
  readonly name: string
  readonly saved: SavedRecord<'player'>
  /** As an operator set it. `mode` is the one in force. */
  gameMode: GameMode = 'survival'
  /** Out of the action, while their party plays on. */
  isWatching = false
  isSneaking = false
  isSprinting = false
  isSwimming = false
  asleepSince: number | undefined
  ride: Ride | undefined
  /** Counts the times that the server moved the player, so that each one reaches the client. */
  teleports = 0
  respawns = 0
  /** Ticks spent in this world. */
  playtime = 0
  health = MAX_HEALTH
  causeOfDeath: Text = 'You died'
  /** A client swings its arm after using or dropping something, and that is no blow. */
  lastUsedHandAt = -Infinity
  /** When they were last told something in the action bar. */
  lastHintAt = -Infinity

  readonly inventory = new Inventory()
  /** Open in front of the inventory's own window. */
  window: Window | undefined

  constructor(
    private readonly game: Game,
    { entityId, uuid, name }: Identity,
  ) {
    super(entityId, game.island, game.island.spawn)
    this.uuid = uuid
    this.name = name
    this.saved = game.saves.login(uuid, name)
  }

  get size() {
    return this.isSwimming ? SWIMMING : this.isSneaking ? SNEAKING : STANDING
  }

  override get eyes(): Point {
    return offset(super.eyes, 0, -(this.ride?.depth ?? 0), 0)
  }

  get mode(): GameMode {
    if (this.isWatching) return 'spectator'
    return this.gameMode === 'survival' && !this.world.rules.isEditable ? 'adventure' : this.gameMode
  }

  get playerBehind(): this {
    return this
  }

  get isAlive(): boolean {
    return this.health > 0
  }

  /** False for good once they have left, since the next login makes a new `Player`. */
  get isOnline(): boolean {
    return this.world.players.has(this)
  }

  get isAsleep(): boolean {
    return this.asleepSince !== undefined
  }

  /** Whether the player can touch anything. */
  get canAct(): boolean {
    return this.isAlive && this.mode !== 'spectator'
  }

  get isVulnerable(): boolean {
    return this.canAct && this.gameMode !== 'creative' && this.isOnline
  }

  get isInFight(): boolean {
    return this.game.now - this.lastFoughtAt < this.game.rules.battle.calm_after
  }

  get armorPoints(): number {
    return sumOf(this.inventory.worn, (item) => this.game.content.items.get(item).armor?.points ?? 0)
  }

  enter(world: World, at: Point): void {
    this.world.players.delete(this)
    this.world = world
    world.players.add(this)
    this.spawn()
    this.teleport(at)
  }

  /** Brings a dead player back to life, where they lie. */
  revive(): void {
    if (this.isAlive) return
    this.health = MAX_HEALTH
    this.respawns++
    this.spawn()
    this.game.events.emit('playerRevived', { player: this })
  }

  /** It ends any ride. */
  teleport(to: Point, look: { yaw: number; pitch: number } = this): void {
    const vehicle = this.ride?.vehicle
    if (vehicle) vehicle.passengers = vehicle.passengers.filter((other) => other !== this)
    this.ride = undefined
    this.moveTo(to)
    this.yaw = look.yaw
    this.pitch = look.pitch
    this.asleepSince = undefined
    this.setBack()
    this.game.events.emit('playerTeleported', { player: this })
    if (vehicle) this.game.events.emit('dismounted', { player: this, vehicle })
  }

  mount(ride: Ride): void {
    const { vehicle } = ride
    this.dismount()
    this.ride = ride
    vehicle.passengers = [...vehicle.passengers, this]
    // A seated client tells of none of these.
    this.isSneaking = this.isSprinting = this.isSwimming = this.onGround = false
    this.game.events.emit('mounted', { player: this, vehicle })
  }

  /** Does nothing to one who is on foot. */
  dismount(): void {
    if (this.ride) this.teleport(this.ride.exit())
  }

  /** Tells the client that it is here, whatever it believes. A jump or a fall goes on. */
  setBack(): void {
    this.teleports++
  }

  wake(): void {
    // A client moves itself out of the bed, to a place of its own choosing.
    if (this.isAsleep) this.teleport(this)
  }

  private spawn(): void {
    this.isSneaking = this.isSprinting = this.isSwimming = false
    this.lastFoughtAt = -Infinity
    this.game.events.emit('playerSpawned', { player: this })
  }
}
