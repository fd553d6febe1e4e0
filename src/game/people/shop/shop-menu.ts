import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import type { Stack } from '../../../engine/items/inventory'
import { link, showPage } from '../../../engine/items/menus'
import { closeWindow } from '../../../engine/items/open-windows'
import type { MenuButton } from '../../../engine/items/window'
import { listStacks } from '../../../engine/wording'
import { colored } from '../../../minecraft/text'
import type { Person } from '../person'
import { auditOf } from './audit'
import { type Deal, goodsOf } from './deals'

declare module '../../../engine/events' {
  interface GameEvents {
    dealMade: { player: Player; paid: Stack; got: Stack }
  }
}

const SHELVES = {
  purchase: { title: 'Buy supplies', icon: 'chest', hint: 'Click to buy.' },
  sale: { title: 'Sell drops', icon: 'hopper', hint: 'Click to sell. Right-click to sell all.' },
}

/** Each shelf's footer leads to the other. What the player can pay for comes first. */
export function openShop(game: Game, player: Player, trader: Person, kind: Deal['kind'] = 'purchase'): void {
  const otherKind = kind === 'sale' ? 'purchase' : 'sale'
  const canPay = ({ costs }: Deal) => Number(kind === 'sale' && player.inventory.countOwn(costs.item) >= costs.count)
  const deals = auditOf(game.content).deals.filter((deal) => deal.kind === kind)
  showPage(game, player, {
    title: SHELVES[kind].title,
    entries: deals.toSorted((a, b) => canPay(b) - canPay(a)),
    buttonOf: (deal) => dealButton(game, player, trader, deal),
    back: link(SHELVES[otherKind].icon, SHELVES[otherKind].title, () => openShop(game, player, trader, otherKind)),
  })
}

function dealButton(game: Game, player: Player, trader: Person, deal: Deal): MenuButton {
  const { kind, costs, gives } = deal
  const goods = goodsOf(deal)
  const upTo = (most: number) => () =>
    trader.isWith(player) ? strike(game, player, deal, most) : closeWindow(game, player)
  const { count: price, item: currency } = kind === 'sale' ? gives : costs
  const { lore } = game.content.items.get(goods.item)
  return {
    icon: goods.item,
    name: colored('yellow', listStacks(game, [goods])),
    lore: [colored('green', `${price} ${game.content.items.get(currency).name}`), ...lore, SHELVES[kind].hint],
    press: upTo(1),
    pressRight: upTo(kind === 'sale' ? Infinity : 1),
  }
}

/** Both sides of it are in the one inventory, and so in one commit. */
function strike(game: Game, player: Player, { costs, gives }: Deal, most: number): void {
  const { inventory } = player
  const refuse = (reason: string) => {
    game.events.emit('cue', { to: player, name: 'entity.villager.no' })
    game.tell(player, colored('red', reason))
  }
  const owned = inventory.countOwn(costs.item)
  const times = Math.min(most, Math.floor(owned / costs.count))
  if (times === 0) return refuse(`That takes ${listStacks(game, [costs])}, and you have ${owned}.`)

  const [paid, got] = [costs, gives].map(({ item, count }) => ({ item, count: count * times })) as [Stack, Stack]
  const before = [...inventory.slots]
  inventory.takeOwn(paid)
  if (inventory.add(got, game.content.items)) {
    Object.assign(inventory.slots, before)
    return refuse(`You have no room for ${listStacks(game, [got])}.`)
  }
  game.saves.commitSoon()
  game.events.emit('cue', { to: player, name: 'entity.villager.yes' })
  game.tell(player, colored('gray', `You gave ${listStacks(game, [paid])} for ${listStacks(game, [got])}.`))
  game.events.emit('dealMade', { player, paid, got })
}
