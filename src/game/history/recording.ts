import { attachment } from '../../core/attachment'
import { remembered } from '../../core/collections'
import { blockOf, isSamePoint, type Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { GameEvents } from '../../engine/events'
import type { Game } from '../../engine/game'
import type { World } from '../../engine/world/world'
import { blockName, describeState } from '../../minecraft/block-states'
import { isAir, isWater } from '../../minecraft/block-traits'
import { isChest } from '../../minecraft/container-blocks'
import { isTangible } from '../../minecraft/mining'
import type { Container } from '../containers/container'
import { containersIn } from '../containers/containers'
import { type Counts, countsOf, isNone, minus, negated, plus } from './counts'
import { type Entry, withoutFlow } from './entry'
import { historyIn } from './history'
import { noteLoss } from './losses'
import { countEntry } from './pacing'
import { mainHalfOf } from './spent-blocks'

/** These follow from other blocks, or from a furnace's fire, and put themselves right. */
const NOT_RECORDED = ['power', 'reshape', 'smelt']

/** These make the block another without making it new: a log that is worth nothing is worth no more for being stripped. */
const REWORKS = ['use', 'reshape', 'harden', 'dry']

const described = remembered(describeState)

/** The owner of the container whose removal is about to be recorded. */
const formerOwnerIn = attachment((_: Game): { at?: Point; uuid?: string } => ({}))

export function recordBlocks(game: Game): void {
  const { events, island } = game
  const setItems = (world: World, at: Point, items: Counts) => {
    const entry = world === island ? historyIn(game).log.newestAt(at) : undefined
    if (entry?.block) entry.items = items
  }
  events.during('containerDisowned', ({ at, owner }) => void Object.assign(formerOwnerIn(game), { at, uuid: owner }))
  events.during('blockChanged', (change) => {
    if (change.world === island) recordChange(game, change)
  })
  events.during('blockPlaced', ({ world, at, used }) => setItems(world, at, used ? { [used]: 1 } : {}))
  events.during('blockExchanged', ({ world, at, spent, gained }) =>
    setItems(world, at, { ...(spent && { [spent]: 1 }), ...(gained && { [gained]: -1 }) }),
  )
  events.during('bucketUsed', ({ world, at, used, gained }) => setItems(world, at, { [used]: 1, [gained]: -1 }))
  events.during('blockDropped', ({ world, at, state, drops, items, cause: { by } }) => {
    if (drops.length > 0) setItems(world, mainHalfOf(at, state), negated(countsOf(drops)))
    for (const item of items) item.origin = by === undefined ? undefined : { by }
  })
  events.during('blockBroken', ({ world, at, state, player }) => {
    if (player && world === island && historyIn(game).log.newestAt(mainHalfOf(at, state))?.block?.wasSpent)
      game.actionBar(player, 'That drops nothing: a rollback put it back without finding its drops')
  })
  // A fall counts as taking the block up and putting it down, so that undoing only one end makes no second block.
  events.during('blockLanded', ({ world, at, item }) => {
    if (item) setItems(world, at, { [item]: 1 })
    else if (world === island) historyIn(game).spent.set(at, true)
  })
  events.before('blockDrop', ({ world, at, state, cancel }) => {
    const main = mainHalfOf(at, state)
    const isWhole = blockName(world.blockHolding(main)) === blockName(state)
    if (world === island && (!isWhole || historyIn(game).spent.has(main))) cancel()
  })
}

export function recordContainers(game: Game): void {
  const { events, island } = game
  events.during('containerChanged', ({ player, container, before, after }) => {
    if (player.world === island) recordMove(game, player, container, minus(countsOf([after]), countsOf([before])))
  })
  events.during('containerSpilled', ({ world, container: { block: at }, items: spilled, cause }) => {
    if (world !== island || spilled.length === 0) return
    const { log, deposits } = historyIn(game)
    const [time, by, items] = [game.wallClock(), cause?.by, negated(countsOf(spilled.map(({ stack }) => stack)))]
    const { id } = log.add({ time, at, actor: by, action: 'spill', items })
    if (by === undefined) return
    deposits.note(at, by, time, items, {})
    for (const item of spilled) item.origin = { by, entry: id }
  })
  events.during('itemPickedUp', ({ item: { origin }, stack, by }) => {
    const spill = origin?.entry === undefined ? undefined : historyIn(game).log.entry(origin.entry)
    if (spill) recordPickup(game, spill, by, negated(countsOf([stack])))
  })
  events.during('itemPerished', ({ item: { world, origin, stack } }) => {
    if (world === island && origin) noteLoss(game, origin.by, stack)
  })
}

function recordChange(game: Game, change: GameEvents['blockChanged']): void {
  const { at, cause } = change
  const { action, by } = cause
  const [before, after] = [withoutFlow(change.before), withoutFlow(change.after)]
  if (isAir(before) && isAir(after)) return
  const { log, spent } = historyIn(game)
  // Growth is nobody's doing, and would soon push out what is.
  if (action === 'grow') return
  const isSameBlock = blockName(before) === blockName(after)
  // A barrel's lid, or a chest that is joined to another, tells an operator nothing.
  if (isSameBlock && isWater(before) === isWater(after) && (NOT_RECORDED.includes(action) || isChest(before))) return
  const former = formerOwnerIn(game)
  const owner = former.at && isSamePoint(former.at, at) ? former.uuid : undefined
  former.at = undefined
  const block = { before: described(before), after: described(after), wasSpent: spent.has(at), owner }
  log.add({ time: game.wallClock(), at: blockOf(at), actor: by, action, block })
  countEntry(game, by)
  if (!isSameBlock && !(REWORKS.includes(action) && isTangible(after))) spent.set(at, false)
}

/** Clicks that follow one another in one container share an entry, until it is saved. */
function recordMove(game: Game, { uuid }: Player, { block: at, slots }: Container, items: Counts): void {
  if (isNone(items)) return
  const { log, deposits } = historyIn(game)
  const { newest } = log
  const time = game.wallClock()
  if (newest?.action === 'move' && newest.actor === uuid && isSamePoint(newest.at, at))
    newest.items = plus(newest.items, items)
  else {
    log.add({ time, at, actor: uuid, action: 'move', items })
    countEntry(game, uuid)
  }
  deposits.note(at, uuid, time, items, countsOf(slots))
}

/** Whoever picks up what another spilled answers for it from then on. */
function recordPickup(game: Game, spill: Entry, { uuid }: Player, items: Counts): void {
  const { log, deposits } = historyIn(game)
  const { at } = spill
  const time = game.wallClock()
  const pickup = log.add({ time, at, actor: uuid, action: 'pickup', items })
  countEntry(game, uuid)
  if (spill.actor === uuid) return log.update(pickup, { settled: items })
  log.update(spill, { settled: plus(spill.settled, items) })
  deposits.note(at, uuid, time, items, countsOf(containersIn(game.island).at(at)?.slots ?? []))
}
