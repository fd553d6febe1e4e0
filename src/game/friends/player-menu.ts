import { accessIn } from '../../commands/access'
import { attachment } from '../../core/attachment'
import { UserError } from '../../core/user-error'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { actFromMenu } from '../../engine/items/menu-actions'
import { type Buttons, link, ROW, showMenu } from '../../engine/items/menus'
import { unlessRefused } from '../creatures/creature-menu'
import { invitationsIn } from '../invitations/invitations'

/** Something to which one player can invite another. */
export interface PlayerOption {
  /** Of its invitations. */
  readonly kind: string
  /** Of the command that does the same. */
  readonly permission: string
  readonly icon: string
  readonly name: string
  readonly describe: () => string[]
  /** Why it is no use just now, which the menu shows before any click. */
  readonly objection: (from: Player, to: Player) => string | undefined
  /** Throws a `UserError` if it cannot be sent. */
  readonly invite: (from: Player, to: Player) => void
}

const optionsIn = attachment((_: Game): PlayerOption[] => [])

export function addPlayerOption(game: Game, option: PlayerOption): void {
  optionsIn(game).push(option)
}

/** The options are in the middle row. Where the other has asked first, Accept is above and Decline below. */
export function openPlayerMenu(game: Game, player: Player, other: Player): void {
  const invitations = invitationsIn(game)
  const may = (permission: string) => accessIn(game).can(player, permission)
  const button = (icon: string, name: string, act: () => void, ...lore: string[]) => {
    const ifOnline = () => {
      if (!other.isOnline) throw new UserError(`${other.name} is offline`)
      act()
    }
    return link(icon, name, () => actFromMenu(game, player, ifOnline), ...lore)
  }

  const options = optionsIn(game).filter(({ permission }) => may(permission))
  const buttons = options.flatMap(({ kind, icon, name, describe, objection, invite }, index): Buttons => {
    const column = (ROW - 1) / 2 + 2 * index - (options.length - 1)
    const offer = button(icon, name, () => invite(player, other), ...describe())
    const ask = [ROW + column, unlessRefused(objection(player, other), offer)] as const
    const asked = invitations.find(kind, player, other)
    if (!asked || options[index - 1]?.kind === kind || !may(`cs.${kind}.accept`)) return [ask]
    const news = `${other.name} invites you to ${asked.what}.`
    // The button stands for these very terms, and not for any that are sent while the menu is open.
    const accept = () => {
      if (invitations.find(kind, player, other) !== asked) throw new UserError('That invitation has lapsed')
      invitations.accept(kind, player, other)
    }
    return [
      [column, button('lime_concrete', 'Accept', accept, news)],
      ask,
      [2 * ROW + column, button('red_concrete', 'Decline', () => invitations.decline(kind, player, other), news)],
    ]
  })
  showMenu(game, player, other.name, buttons)
}
