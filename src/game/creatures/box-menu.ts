import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { FOOTER, link, type Listing, showPage } from '../../engine/items/menus'
import type { MenuButton } from '../../engine/items/window'
import { colored } from '../../minecraft/text'
import { BOX_ORDERS, type BoxFilter, boxFilters, boxViewOf, shownBox } from './box-view'
import { creatureButton, openTeamMenu } from './team-menus'
import { boxOf, type Creature } from './trainer'

/** With no filter, so that one left on cannot hide a new catch. */
export function openWholeBox(game: Game, player: Player): void {
  openFilteredBox(game, player, undefined)
}

export function openBoxMenu(game: Game, player: Player, page = 0): void {
  const { filter } = boxViewOf(player)
  const name = filter ? `Your box: ${filter.name}` : 'Your box'
  const listing: Listing<Creature> = {
    title: boxOf(player).length > 0 ? name : 'Your box is empty',
    entries: shownBox(game, player),
    buttonOf: (creature) => creatureButton(game, player, creature),
    back: link('lead', 'Team', () => openTeamMenu(game, player)),
    tools: [
      [FOOTER.left, sortButton(game, player)],
      [FOOTER.right, link('hopper', `Show: ${filter?.name ?? 'All'}`, () => openFilterMenu(game, player))],
    ],
  }
  showPage(game, player, listing, page)
}

function sortButton(game: Game, player: Player): MenuButton {
  const view = boxViewOf(player)
  const turn = (steps: number) => () => {
    view.order = BOX_ORDERS.at((BOX_ORDERS.indexOf(view.order) + steps) % BOX_ORDERS.length)!
    openBoxMenu(game, player)
  }
  const choices = BOX_ORDERS.map((order) => colored(order === view.order ? 'white' : 'dark_gray', order.name))
  const button = link(
    'comparator',
    `Sort: ${view.order.name}`,
    turn(1),
    ...choices,
    'Click for the next, right-click to go back',
  )
  return { ...button, pressRight: turn(-1) }
}

function openFilterMenu(game: Game, player: Player): void {
  showPage(game, player, {
    title: 'Show only',
    entries: boxFilters(game, player),
    buttonOf: (filter) => link(filter.icon, filter.name, () => openFilteredBox(game, player, filter)),
    back: link('chest', 'All', () => openWholeBox(game, player)),
  })
}

function openFilteredBox(game: Game, player: Player, filter: BoxFilter | undefined): void {
  boxViewOf(player).filter = filter
  openBoxMenu(game, player)
}
