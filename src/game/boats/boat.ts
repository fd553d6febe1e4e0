import { z } from 'zod'
import { attachment } from '../../core/attachment'
import { offset, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { TokenBucket } from '../../core/token-bucket'
import { Player } from '../../engine/entities/player'
import type { PropMetadata } from '../../engine/entities/prop'
import { propFormat, SavedProp } from '../../engine/entities/saved-prop'
import type { Game } from '../../engine/game'
import { spill } from '../../engine/items/ground-item'
import { hasWay } from '../../engine/motion/clearance'
import { BOAT_SIZE, type BoatItem, BOATS } from '../../minecraft/boats'
import { VOID_Y } from '../../world/terrain'
import { landKeptFrom } from '../claims/rights'
import { weaponOf } from '../melee/melee'
import { Berth } from './berth'
import { Drift } from './drift'
import { Helm } from './helm'
import { Seat } from './seat'

const savedBoat = z.object({ item: z.enum(BOATS), yaw: z.number(), owner: z.string(), usedAt: z.number() })

type BoatState = z.output<typeof savedBoat>

export const SAVED_BOATS = propFormat('boats', savedBoat)

// Vanilla's numbers. Strain comes from blows, and eases by 1 in each tick.
const SEATS = 2
const STRAIN = { perDamage: 10, most: 40 }
const ROCKS_FOR = SECOND / 2
const SWAMPED_FOR = 3 * SECOND
const STROKE_EVERY = 16

/** In a burst, and in each tick. Boarding moves a player by an arm's reach, which must be no faster than running. */
const BOARDING_RATE = { most: 2, rate: 1 / SECOND }
const boardingLimits = new WeakMap<Player, TokenBucket>()

export const boatsIn = attachment((_: Game) => new Set<Boat>())

export class Boat extends SavedProp<BoatState> {
  readonly type = 'boat'
  readonly size = BOAT_SIZE
  readonly item: BoatItem
  /** Whoever launched it, or last drove it. */
  override owner: string
  /** When that was. */
  usedAt: number
  /** Of its first passenger. */
  helm: Helm | undefined
  protected readonly format = SAVED_BOATS
  private readonly drift: Drift
  private paddles = { left: false, right: false }
  private lastBlow = { at: -Infinity, strain: 0, side: 1 }
  private ticksSwamped = 0

  constructor(game: Game, at: Point, { item, yaw, owner, usedAt }: BoatState) {
    super(game, game.island, at)
    this.item = item
    this.yaw = yaw
    this.owner = owner
    this.usedAt = usedAt
    this.drift = new Drift(this, game.border)
    boatsIn(game).add(this)
  }

  override get metadata(): PropMetadata {
    const { paddles, lastBlow } = this
    return {
      type: BOATS.indexOf(this.item),
      paddle_left: paddles.left,
      paddle_right: paddles.right,
      // A client counts these two down by itself.
      hurt: Math.max(0, lastBlow.at + ROCKS_FOR - this.game.now),
      damage: this.strain,
      hurtdir: lastBlow.side,
    }
  }

  get crew(): readonly Player[] {
    return this.passengers.filter((passenger) => passenger instanceof Player)
  }

  /** The crew are kept here, dry and clear of the ground, though clients draw them seated lower. */
  get deck(): Point {
    return offset(this, 0, BOAT_SIZE.height, 0)
  }

  get berth(): Berth {
    return new Berth(this.world, this)
  }

  override tick(): boolean {
    const { berth, helm } = this
    if (berth.isWrecking || this.y < VOID_Y) {
      this.breakUp()
      return false
    }
    if (!helm) return this.drift.tick()
    if (helm.isSilent && !berth.isHeld && this.drift.tick()) helm.setbacks++
    this.ticksSwamped = berth.isSwamped ? this.ticksSwamped + 1 : 0
    for (const rider of this.crew) if (!rider.canAct || this.ticksSwamped >= SWAMPED_FOR) rider.dismount()
    if ((this.paddles.left || this.paddles.right) && this.game.every(STROKE_EVERY, this))
      this.game.playSound(this, berth.isAfloat ? 'entity.boat.paddle_water' : 'entity.boat.paddle_land')
    return true
  }

  override use(player: Player): void {
    if (player.isSneaking || player.ride?.vehicle === this) return
    const objection = this.objectionTo(player)
    if (objection) return this.game.actionBar(player, objection)
    const limit = boardingLimits.get(player) ?? new TokenBucket(BOARDING_RATE, () => this.game.now)
    boardingLimits.set(player, limit)
    if (limit.take(1)) player.mount(new Seat(this.game, this, player))
  }

  /** Nobody breaks a boat under someone whom they may not fight, unless that is a stranger on claimed land. */
  override hit(player: Player): void {
    const { game } = this
    const isSafe = (rider: Player) =>
      !game.mayHarm(player, rider) && landKeptFrom(game, rider.uuid, this.world, this) === undefined
    if (this.crew.some((rider) => rider === player || isSafe(rider))) return
    if (player.mode === 'creative') return this.remove()
    const strain = this.strain + STRAIN.perDamage * weaponOf(game, player).damage
    this.lastBlow = { at: game.now, strain, side: -this.lastBlow.side }
    this.noteChange()
    if (strain > STRAIN.most) this.breakUp(player)
  }

  override moveTo(to: Point): void {
    super.moveTo(to)
    for (const rider of this.crew) rider.moveTo(this.deck)
  }

  override remove(): void {
    for (const rider of this.crew) rider.dismount()
    super.remove()
    boatsIn(this.game).delete(this)
  }

  setPaddles(left: boolean, right: boolean): void {
    if (left === this.paddles.left && right === this.paddles.right) return
    this.paddles = { left, right }
    this.noteChange()
  }

  /** Seats them, and gives the helm to whoever is first. */
  onCrewChanged(): void {
    const [driver] = this.crew
    for (const rider of this.crew) rider.moveTo(this.deck)
    this.wake()
    if (driver === this.helm?.driver) return
    this.helm = driver && new Helm(this.game, this, driver)
    this.ticksSwamped = 0
    this.setPaddles(false, false)
  }

  protected get state(): BoatState {
    const { item, yaw, owner, usedAt } = this
    return { item, yaw, owner, usedAt }
  }

  private get strain(): number {
    return Math.max(0, this.lastBlow.strain - (this.game.now - this.lastBlow.at))
  }

  private objectionTo(player: Player): string | undefined {
    if (this.crew.length >= SEATS) return 'This boat is full'
    if (this.berth.isSwamped) return 'This boat is under water'
    // A hand reaches through a fence or bars, and a body must not follow it.
    const hasWayIn = [this.deck, this.position].some((place) => hasWay(this.world, player, place))
    return hasWayIn ? undefined : 'Something is between you and the boat'
  }

  private breakUp(by?: Player): void {
    const { game, item } = this
    this.remove()
    for (const dropped of spill(game, this, [{ item, count: 1 }])) dropped.origin = { by: by?.uuid ?? this.owner }
    game.playSound(this, 'block.wood.break')
  }
}
