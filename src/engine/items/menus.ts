import { colored, type Text } from '../../minecraft/text'
import type { Player } from '../entities/player'
import type { Game } from '../game'
import { openWindow } from './open-windows'
import { menu, type MenuButton } from './window'

export const ROW = 9
export const LOCKED_ICON = 'gray_stained_glass_pane'
/** The two upper rows hold a page, and the third the ways on. */
export const PAGE_SIZE = 2 * ROW
export const FOOTER = { previous: 18, left: 21, middle: 22, right: 23, next: 26 }

export type Buttons = (readonly [slot: number, button: MenuButton])[]

export function showMenu(game: Game, player: Player, title: string, buttons: Iterable<Buttons[number]>): void {
  if (!player.isAlive) return
  openWindow(game, player, { ...menu(player.inventory, title, new Map(buttons)), content: game.content })
}

export interface Listing<Entry> {
  readonly title: string
  readonly entries: readonly Entry[]
  readonly buttonOf: (entry: Entry) => MenuButton
  readonly back: MenuButton
  /** More for the footer of every page. */
  readonly tools?: Buttons
}

/** Pages count from 0. One past the end shows the last. */
export function showPage<Entry>(game: Game, player: Player, listing: Listing<Entry>, wanted = 0): void {
  const { title, entries, buttonOf, back, tools = [] } = listing
  const pages = Math.max(1, Math.ceil(entries.length / PAGE_SIZE))
  const page = Math.min(wanted, pages - 1)
  const turn = (name: string, to: number) => link('arrow', name, () => showPage(game, player, listing, to))
  const shown = entries.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
  const buttons: Buttons = [...shown.map(buttonOf).entries(), [FOOTER.middle, back], ...tools]
  if (page > 0) buttons.push([FOOTER.previous, turn('Previous page', page - 1)])
  if (page < pages - 1) buttons.push([FOOTER.next, turn('Next page', page + 1)])
  showMenu(game, player, pages > 1 ? `${title} (${page + 1}/${pages})` : title, buttons)
}

/** A button that leads somewhere, or does something. */
export function link(icon: string, name: string, press: () => void, ...lore: Text[]): MenuButton {
  return { icon, name: colored('yellow', name), lore, press }
}
