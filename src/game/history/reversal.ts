import { remembered, sumOf } from '../../core/collections'
import { formatBlock, type Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { maySetBlocks, setBlock } from '../../engine/world/set-block'
import { blockName, blockState, type BlockState, propertiesOf, withProperties } from '../../minecraft/block-states'
import { isLava } from '../../minecraft/block-traits'
import { isChest } from '../../minecraft/container-blocks'
import { DIRECTIONS, towards } from '../../minecraft/directions'
import { isTangible } from '../../minecraft/mining'
import { lineageOf } from '../../minecraft/plants'
import { recallFallingBlock } from '../blocks/falling-block'
import { chestPartnerOf, updatedShape } from '../blocks/shapes'
import { propertyIn, setContainerOwner } from '../claims/property'
import { containerAt } from '../containers/container-blocks'
import { containersIn } from '../containers/containers'
import { ebbAround } from '../fluids/waking'
import { Belongings } from './belongings'
import { ContentsMover } from './contents'
import { countOf, type Counts, countsOf, isNone, minus, negated, plus, stacksOf } from './counts'
import { kindOfDetail } from './details'
import { type BlockChange, type Detail, type Entry, isAdjustment, rollbackActor, withoutFlow } from './entry'
import { type History, historyIn } from './history'
import { type Job, LACKS } from './jobs'

/** What a block's worth in items goes by. Its other properties may have changed, or grown, and left it the same block. */
const WORTH = /^(layers|candles|pickles|eggs|flower_amount|bites)$/

/** How many of a block's entries are searched for a spill. A full chest makes 27 pickups. */
const MAX_SINCE_SPILL = 64

const stateOf = remembered(blockState)

const kindOf = remembered((state: BlockState) => {
  const name = blockName(state)
  const counts = ([key]: [string, string]) => WORTH.test(key) || (key === 'type' && name.endsWith('_slab'))
  return [lineageOf(state), ...Object.entries(propertiesOf(state)).filter(counts)].join()
})

const hasShape = remembered((state: BlockState) =>
  ['north', 'shape', 'type', 'snowy', 'in_wall', 'thickness'].some((property) => property in propertiesOf(state)),
)

/**
 * Reverses the entries of one rollback or undo, newest first. Every item that it puts anywhere is taken from somewhere
 * else, and a block whose drops it cannot take comes back spent. Do not keep it past the tick.
 */
export class Reversal {
  private readonly history: History
  private readonly mover: ContentsMover
  private readonly belongings: Belongings

  constructor(
    private readonly game: Game,
    private readonly job: Job,
  ) {
    this.history = historyIn(game)
    this.mover = new ContentsMover(game, job.target, { actor: rollbackActor(job.id), action: job.kind })
    this.belongings = new Belongings(game, job.target, this.mover)
  }

  /** The land round it must be loaded. */
  reverse(entry: Entry): void {
    if (entry.block) this.reverseBlock(entry, entry.block)
    else if (entry.detail) this.reverseDetail(entry, entry.detail)
    else if (entry.action === 'trade') this.noteTraded(entry)
    else this.reverseContents(entry)
  }

  /** A buyer may have paid in good faith, so a trade stands. The report tells the staff what went that way. */
  private noteTraded({ items }: Entry): void {
    const { outcome } = this.job
    outcome.traded = plus(outcome.traded, countsOf(stacksOf(negated(items))))
  }

  private reverseBlock(entry: Entry, change: BlockChange): void {
    const { game, job, history, belongings } = this
    const { at } = entry
    const [now, before] = [withoutFlow(game.island.blockHolding(at)), stateOf(change.before)]
    const isSameBlock = blockName(now) === blockName(before)
    const wouldSpill = !isSameBlock && containersIn(game.island).at(at)?.isEmpty === false
    if (wouldSpill || !this.isAsLeft(entry, change) || !maySetBlocks(game, game.island, [at], { action: job.kind })) {
      if (!isAdjustment(entry)) job.outcome.kept++
      return
    }
    const isSpentNow = history.spent.has(at)
    // A full bucket is swapped for an empty one or not at all, since either half alone would make or lose a bucket.
    const isSwap = countOf(entry.items, 'bucket') !== 0
    const items = isSwap && isSpentNow ? {} : entry.items
    const drops = stacksOf(negated(items))
    const fall = { block: change.before, from: at, by: entry.actor, isSpent: change.wasSpent }
    const isPaid = (entry.action === 'fall' && recallFallingBlock(game, fall)) || belongings.takeAll(drops, entry)
    // Water is free.
    const isOwed = !isPaid && (!isSwap || isLava(before))
    if (isOwed) job.outcome.unpaid = plus(job.outcome.unpaid, countsOf(drops))
    // Berries cannot grow back for nothing.
    if (isOwed && isSameBlock) return

    const refund = isSpentNow || !isPaid ? [] : stacksOf(items)
    belongings.receive(refund)

    const { lastId } = history.log
    this.restore(at, before)
    // A sign takes its text with it, and an undo must bring back both.
    const erased = history.log.entry(lastId + 1)
    if (erased?.detail) erased.actor = rollbackActor(job.id)
    const written = now === before ? undefined : history.log.newestAt(at)
    if (written) {
      written.actor = rollbackActor(job.id)
      written.items = minus(countsOf(isPaid ? drops : []), countsOf(refund))
      written.undoes = entry.id
    }
    if (change.owner !== undefined) setContainerOwner(game, at, change.owner)
    // What a block became for nothing, as lava becomes obsidian or a log is stripped, carried its worth.
    const isSameWorth = isSameBlock || (isNone(entry.items) && (isTangible(before) || isLava(before)))
    history.spent.set(at, change.wasSpent || isOwed || (isSameWorth && isSpentNow))
    this.noteUndone(entry)
    if (isOwed) job.outcome.spent++
  }

  /** Unlike a block, a detail does not come back until all that came out of it has been found. */
  private reverseDetail(entry: Entry, detail: Detail): void {
    const { game, job, history, belongings } = this
    const { at, items } = entry
    const [kind, back] = [kindOfDetail(game, detail), { ...detail, before: detail.after, after: detail.before }]
    if (!kind.canApply(game, at, back)) {
      job.outcome.kept++
      return
    }
    const drops = stacksOf(negated(items))
    if (!belongings.takeAll(drops, entry)) {
      const { missing } = job.outcome
      missing[formatBlock(at)] = plus(missing[formatBlock(at)] ?? {}, countsOf(drops))
      return
    }
    belongings.receive(stacksOf(items))
    kind.apply(game, at, back)
    const author = { actor: rollbackActor(job.id), action: job.kind }
    history.log.add({ ...author, time: game.wallClock(), at, detail: back, items: negated(items), undoes: entry.id })
    this.noteUndone(entry)
  }

  private noteUndone(entry: Entry): void {
    const { log } = this.history
    log.update(entry, { isUndone: true })
    const original = this.originalOf(entry)
    if (original) log.update(original, { isUndone: false })
    this.job.outcome.blocks++
  }

  /** Whether nobody has changed the block since, other than by opening it or the like. It may have grown. */
  private isAsLeft(entry: Entry, { after }: BlockChange): boolean {
    const now = withoutFlow(this.game.island.blockHolding(entry.at))
    if (isAdjustment(entry) ? now !== stateOf(after) : kindOf(now) !== kindOf(stateOf(after))) return false
    return !this.history.log.firstChangeSince(entry.at, entry.undoes ?? entry.id)
  }

  /** Nothing falls or breaks, since what holds a block up may come back only in a later tick. Shapes follow at once. */
  private restore(at: Point, state: BlockState): void {
    const { game } = this
    const { island } = game
    const set = (place: Point, to: BlockState, action: string) =>
      setBlock(game, island, place, to, { action }, { updatesNeighbours: false })
    set(at, state, this.job.kind)
    ebbAround(game, island, at)
    const partner = isChest(state) ? chestPartnerOf(at, state) : undefined
    if (partner && island.blockHolding(partner.at) === withProperties(state, { type: 'single' }))
      set(partner.at, withProperties(state, { type: partner.type }), 'reshape')
    for (const place of [at, ...DIRECTIONS.map((direction) => towards(at, direction))]) {
      const there = island.blockHolding(place)
      if (hasShape(there)) set(place, updatedShape(island, place, there), 'reshape')
    }
  }

  /** It moves what it can. The rest stays in the entry, for a later rollback to try. */
  private reverseContents(entry: Entry): void {
    const { game, job, history, mover, belongings } = this
    const open = minus(entry.items, entry.settled)
    if (isNone(open)) return
    const container = this.hasChangedHands(entry) ? undefined : containerAt(game, game.island, entry.at)
    const key = formatBlock(entry.at)
    const noteLack = (lack: (typeof LACKS)[number], item: string, count: number) => {
      if (count !== 0) job.outcome[lack][key] = plus(job.outcome[lack][key] ?? {}, { [item]: count })
    }
    let moved: Counts = {}
    const move = (item: string, count: number) => {
      if (!container || count === 0) return
      mover.move(container, { [item]: count }, entry.id)
      moved = plus(moved, { [item]: count })
    }

    for (const { item, count } of stacksOf(open)) {
      let left = count
      // What they later took out again, and could not be made to return, was this.
      for (const lack of LACKS) {
        const own = Math.min(left, countOf(job.outcome[lack][key], item))
        noteLack(lack, item, -own)
        left -= own
      }
      const taken = container ? Math.min(left, mover.takeable(container, item)) : 0
      move(item, -taken)
      belongings.receive(stacksOf({ [item]: taken }))
    }
    for (const { item, count } of stacksOf(negated(open))) {
      const fitting = container ? Math.min(count, mover.roomFor(container, item)) : 0
      const found = belongings.take({ item, count: fitting }, entry)
      move(item, found)
      noteLack('missing', item, fitting - found)
      noteLack('noRoom', item, count - fitting)
    }
    if (isNone(moved)) return

    job.outcome.items += sumOf(Object.values(moved), Math.abs)
    const settled = minus(entry.settled, moved)
    history.log.update(entry, { settled, isUndone: isNone(minus(entry.items, settled)) })
    const original = this.originalOf(entry)
    if (original) history.log.update(original, { settled: minus(original.settled, moved), isUndone: false })
  }

  /** Whether the entry's container has made way for one that is locked to its owner, and that may be the thief's. */
  private hasChangedHands(entry: Entry): boolean {
    const { game, job, history } = this
    const owner = propertyIn(game).blockAt(entry.at)?.owner
    if (owner === undefined) return false
    const removal = history.log.firstChangeSince(entry.at, (this.spillBehind(entry) ?? entry).id)?.block
    if (!removal) return false
    return removal.owner === undefined ? owner === job.target : owner !== removal.owner
  }

  /** By the time of a pickup, the container that it is about has gone. */
  private spillBehind({ action, at, id }: Entry): Entry | undefined {
    if (action !== 'pickup') return undefined
    return this.history.log.find({ kind: 'block', at }, id, MAX_SINCE_SPILL).find((other) => other.action === 'spill')
  }

  /** For an entry of a rollback, the player's entry that it reversed. */
  private originalOf({ undoes }: Entry): Entry | undefined {
    return undoes === undefined ? undefined : this.history.log.entry(undoes)
  }
}
