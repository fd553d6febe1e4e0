import { Random } from '../../core/random'
import { MINUTE } from '../../core/time'
import type { GameEvents } from '../../engine/events'
import type { Game } from '../../engine/game'
import { RANDOM_TICK_SPEED } from '../../engine/saving/world-state'
import type { PlacedBlock } from '../../engine/world/block-behaviours'
import type { BlockCause } from '../../engine/world/block-cause'
import { maySetBlocks } from '../../engine/world/set-block'
import { blockName } from '../../minecraft/block-states'
import { towards } from '../../minecraft/directions'
import { chunkKey } from '../../world/terrain'
import { growthTime, randomTickAfter, rollAt } from './clock'
import { type Field, fieldsIn, placeOf, type Plant } from './fields'
import { GROWING, permittedShoots, setShoots, type Shoot } from './growth'
import { growthOf } from './plants'
import { isSapling } from './plants/trees'

/** `work` counts each plant that is looked at and each block that is set. What is left goes on in the next tick. */
const MAX_PER_TICK = { fields: 256, work: 192 }
/** Every chunk that changes has to be saved, so fields take turns, this many ticks apart. */
const TURN = 4
/** A field that is owed much keeps its turn for this many ticks at most, so that it holds up no other. */
const STINT = 2 * TURN
/** One that is this far behind, as on loading, does not wait for a turn. */
const OVERDUE = MINUTE * RANDOM_TICK_SPEED

/** Gives plants the random ticks that they are owed. Land that has just loaded is simply owed more. */
export class Grower {
  /** The field that is being brought up to a time. */
  private job: { readonly field: Field; readonly until: number } | undefined
  /** The tick in which each field last began a turn. */
  private readonly servedAt = new WeakMap<Field, number>()
  /** While a plant grows, the time at which it does, which may be long ago. */
  private moment: number | undefined

  constructor(private readonly game: Game) {}

  tick(): void {
    const { game } = this
    const now = growthTime(game)
    const job = this.job && !game.every(STINT) ? this.job : this.nextJob(now)
    this.job = undefined
    if (!job || !this.isLoaded(job.field)) return
    const { field, until } = job
    // The furthest behind go first, so that farmland is wet before its crop has ripened.
    const owed = field.plants.filter(({ due }) => due <= until).sort((a, b) => a.due - b.due)
    let left = MAX_PER_TICK.work
    for (const plant of owed) {
      if (left <= 0) break
      if (!game.runSafely('growing', () => (left -= 1 + this.advance(field, plant, until)))) plant.due = Infinity
      this.moment = undefined
    }
    fieldsIn(game).noteChange(field)
    if (field.due <= until) this.job = job
  }

  /** What is put down starts to grow, and so does what that cuts short, covers or lays bare. */
  noteChange({ world, at, before, after, cause }: GameEvents['blockChanged']): void {
    const fields = fieldsIn(this.game)
    const time = this.moment ?? growthTime(this.game)
    if (growthOf(after)) {
      const planter = blockName(before) === blockName(after) ? fields.plantAt(at)?.by : undefined
      fields.sow(at, time, planter ?? cause.by)
    }
    for (const next of [towards(at, 'up'), towards(at, 'down')]) {
      const isIdle = growthOf(world.blockHolding(next)) && (fields.plantAt(next)?.due ?? Infinity) === Infinity
      if (isIdle) fields.sow(next, time, cause.by ?? fields.plantAt(next)?.by)
    }
  }

  /** Of the fields that are due, the one that has waited longest for a turn. */
  private nextJob(now: number): Grower['job'] {
    let field: Field | undefined
    const latest = this.game.every(TURN) ? now : now - OVERDUE
    const turnOf = (each: Field) => this.servedAt.get(each) ?? -Infinity
    for (const other of fieldsIn(this.game).take(MAX_PER_TICK.fields))
      if (other.due <= latest && (!field || turnOf(other) < turnOf(field)) && this.isLoaded(other)) field = other
    if (field) this.servedAt.set(field, this.game.now)
    return field && { field, until: now }
  }

  private isLoaded(field: Field): boolean {
    const { island } = this.game
    return island.columns.has(chunkKey(field.x, field.z)) && island.isLoadedAround(placeOf(field, 0))
  }

  /** Takes a plant to its next change, or else to `until`. Returns how many blocks that set. */
  private advance(field: Field, plant: Plant, until: number): number {
    const { game } = this
    const [world, at] = [game.island, placeOf(field, plant.cell)]
    const block = { world, at, state: world.blockHolding(at) }
    const growth = growthOf(block.state)
    const chance = growth?.chance(block, game)
    if (!growth || !chance) {
      plant.due = chance === undefined ? Infinity : randomTickAfter(until, at)
      return 0
    }
    while (plant.due <= until && rollAt(plant.due, at) >= chance) plant.due = randomTickAfter(plant.due, at)
    if (plant.due > until) return 0

    const moment = (this.moment = plant.due)
    const wanted = growth.grow(block, Random.seeded(moment).fork('growth', at.x, at.y, at.z), game)
    const cause = this.causeOf(plant, block, wanted)
    const shoots = permittedShoots(game, block, wanted, cause)
    setShoots(game, world, shoots, cause)
    // What is hemmed in now was so all along.
    plant.due = randomTickAfter(shoots.length > 0 ? moment : until, at)
    // Drawing a tree is a whole tick's work, even if it then does not fit.
    return shoots.length || (isSapling(block.state) ? MAX_PER_TICK.work : 0)
  }

  /**
   * It grows in its planter's name, so that what it sets off stops at a claim, as when a pumpkin crowds a cactus. A tree also
   * goes into their history, so that a rollback takes it away. On land that is now kept from them, it grows in nobody's.
   */
  private causeOf({ by }: Plant, { world, at, state }: PlacedBlock, shoots: readonly Shoot[]): BlockCause {
    const planted = { action: isSapling(state) && shoots.length > 1 ? 'sprout' : GROWING.action, by }
    return by !== undefined && maySetBlocks(this.game, world, [at], planted) ? planted : GROWING
  }
}
