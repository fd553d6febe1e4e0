import { clamp } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Game } from '../../engine/game'
import { ARMOR, BACKPACK, type Stack } from '../../engine/items/inventory'
import { link, LOCKED_ICON, ROW } from '../../engine/items/menus'
import { closeWindow } from '../../engine/items/open-windows'
import type { MenuButton } from '../../engine/items/window'
import { colored, type Text } from '../../minecraft/text'
import { creatureCard, creatureTitle } from '../creatures/cards'
import { creaturesOf, kinOf } from '../creatures/trainer'
import { whyNotExchange } from './exchange'
import { progressWith } from './holding-back'
import { MAX_OFFERED, type Offer } from './offer'
import type { Trade } from './trade'

/**
 * ```text
 * o o o o | t t t t    o: one's own offer     t: theirs
 * o o o o | t t t t
 * o o o o | t t t t
 * o o o o | t t t t
 * < c c c c c c c >    c: one's creatures, team first
 * x . Y . . . T . .    x: cancel   Y: confirm   T: whether they have
 * ```
 */
export const TRADE_SLOTS = {
  own: 0,
  divider: 4,
  theirs: 5,
  previous: 36,
  creatures: 37,
  next: 44,
  cancel: 45,
  confirm: 47,
  partner: 51,
  count: 54,
}

const OFFER_WIDTH = 4
const CREATURES_PER_PAGE = 7
const PAGES_PER_LEAP = 5

export interface TradeButton extends MenuButton {
  readonly count?: number
}

/** One player's place at a trade. */
export interface Seat {
  readonly trade: Trade
  readonly own: Offer
  readonly theirs: Offer
  /** Of their creatures, from 0. */
  page: number
}

type Placed = (readonly [slot: number, button: TradeButton])[]

/** By the slot of the window. The player's own inventory is drawn as buttons too, so that no click can move an item. */
export function tradeButtons(game: Game, seat: Seat): Map<number, TradeButton> {
  const inGrid = (corner: number, buttons: TradeButton[]): Placed =>
    buttons.map((button, index) => [corner + ROW * Math.floor(index / OFFER_WIDTH) + (index % OFFER_WIDTH), button])
  return new Map([
    ...inGrid(TRADE_SLOTS.own, ownOffer(game, seat)),
    ...inGrid(TRADE_SLOTS.theirs, theirOffer(game, seat)),
    ...divider(seat),
    ...creatureRow(game, seat),
    [TRADE_SLOTS.cancel, link('barrier', 'Cancel', () => closeWindow(game, seat.own.player))],
    [TRADE_SLOTS.confirm, confirmButton(game, seat)],
    [TRADE_SLOTS.partner, partnerLight(seat.theirs)],
    ...carriedItems(game, seat),
  ])
}

function ownOffer(game: Game, { trade, own }: Seat): TradeButton[] {
  const creatures = own.creatures.map((creature) => ({
    ...withNotes(creatureCard(game, creature), hint('Click to take it back')),
    press: () => trade.change(() => own.withdraw(creature)),
  }))
  const stacks = [...own.stacksBySlot].map(([slot, stack]) => ({
    ...withNotes(itemCard(game, stack), hint('Click to take it back, or right-click for one')),
    press: () => trade.change(() => own.addFrom(slot, -stack.count)),
    pressRight: () => trade.change(() => own.addFrom(slot, -1)),
  }))
  return [...creatures, ...stacks]
}

function theirOffer(game: Game, { own, theirs }: Seat): TradeButton[] {
  const creatures = theirs.creatures.map((creature) => {
    const { level } = progressWith(game, creature, own.player)
    const heldBack = `With you it is ${creatureTitle(game, { ...creature, level })} for now`
    const notes = level === creature.level ? [] : [colored('gold', heldBack)]
    return withNotes(creatureCard(game, creature, kinOf(own.player, creature)), ...notes)
  })
  return [...creatures, ...theirs.stacks.map((stack) => itemCard(game, stack))]
}

function divider({ theirs }: Seat): Placed {
  const pane = {
    icon: LOCKED_ICON,
    name: `← You give | ${theirs.player.name} gives →`,
    lore: ['Click your creatures and items below to offer them.'],
  }
  return Array.from({ length: MAX_OFFERED / OFFER_WIDTH }, (_, row) => [TRADE_SLOTS.divider + ROW * row, pane])
}

/** One that is on offer leaves a gap, so that a double click does not offer the next. */
function creatureRow(game: Game, seat: Seat): Placed {
  const { trade, own } = seat
  const owned = creaturesOf(own.player).filter(({ line }) => game.content.lines.has(line))
  const lastPage = Math.max(0, Math.ceil(owned.length / CREATURES_PER_PAGE) - 1)
  const page = Math.min(seat.page, lastPage)
  const shown = owned.slice(page * CREATURES_PER_PAGE, (page + 1) * CREATURES_PER_PAGE)
  const row: Placed = shown.flatMap((creature, index) => {
    if (own.creatures.includes(creature)) return []
    const card = withNotes(creatureCard(game, creature), hint('Click to offer'))
    return [[TRADE_SLOTS.creatures + index, { ...card, press: () => trade.change(() => own.add(creature)) }] as const]
  })

  const turnBy = (pages: number) => () => void (seat.page = clamp(page + pages, 0, lastPage))
  const arrow = (name: string, step: number) => ({
    ...link(
      'arrow',
      name,
      turnBy(step),
      `Page ${page + 1} of ${lastPage + 1}`,
      `A right click turns ${PAGES_PER_LEAP}`,
    ),
    pressRight: turnBy(step * PAGES_PER_LEAP),
  })
  if (page > 0) row.push([TRADE_SLOTS.previous, arrow('Previous creatures', -1)])
  if (page < lastPage) row.push([TRADE_SLOTS.next, arrow('More creatures', 1)])
  return row
}

function confirmButton(game: Game, { trade, own, theirs }: Seat): TradeButton {
  const objection = whyNotExchange(game, trade.offers)
  if (objection) return { icon: 'gray_concrete', name: colored('red', objection), lore: [] }
  const seconds = Math.ceil(trade.ticksToSettle / SECOND)
  if (seconds > 0) {
    const name = colored('yellow', 'The trade has changed')
    return { icon: 'clock', count: Math.min(seconds, 64), name, lore: ['Look it over before you confirm.'] }
  }
  if (own.isConfirmed)
    return { icon: 'lime_concrete', name: colored('green', 'Confirmed'), lore: [`Waiting for ${theirs.player.name}.`] }
  return link('emerald', 'Confirm', () => trade.confirm(own), 'Any change takes back both confirmations.')
}

function partnerLight({ player, isConfirmed }: Offer): TradeButton {
  return isConfirmed
    ? { icon: 'lime_concrete', name: colored('green', `${player.name} has confirmed`), lore: [] }
    : { icon: 'red_concrete', name: colored('gray', `${player.name} has not confirmed`), lore: [] }
}

/** A window shows the backpack first, and then the hotbar. */
function carriedItems(game: Game, { trade, own }: Seat): Placed {
  return Array.from({ length: ARMOR }).flatMap((_, place): Placed => {
    const slot = (BACKPACK + place) % ARMOR
    const stack = own.keptIn(slot)
    if (!stack) return []
    const note = stack.found ? 'A find is not yet yours to trade' : 'Click to offer, or right-click for one'
    const button = {
      ...withNotes(itemCard(game, stack), hint(note)),
      press: () => trade.change(() => own.addFrom(slot, stack.count)),
      pressRight: () => trade.change(() => own.addFrom(slot, 1)),
    }
    return [[TRADE_SLOTS.count + place, button]]
  })
}

function itemCard(game: Game, { item, count }: Stack): TradeButton {
  const { name, color, lore } = game.content.items.get(item)
  return { icon: item, count, name: colored(color, name), lore }
}

const withNotes = (card: TradeButton, ...notes: Text[]): TradeButton => ({ ...card, lore: [...card.lore, ...notes] })
const hint = (words: string): Text => colored('yellow', words)
