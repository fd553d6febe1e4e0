import { addCommands } from '../../commands/dispatcher'
import type { Game } from '../../engine/game'
import { ADDRESS_BAN_COMMANDS } from './address-bans'
import { BAN_COMMANDS } from './bans'
import { INSPECT_COMMANDS } from './inspecting'
import { LAST_SEEN, noteSeen } from './last-seen'
import { MUTE_COMMANDS } from './mutes'
import { ROLE_COMMANDS } from './role-commands'
import { muteNoticeFor } from './sanctions'
import { WHITELIST_COMMANDS } from './whitelist'

/** What the staff use to keep order: roles, the whitelist, bans, mutes, and a look at any player. */
export function install(game: Game): void {
  game.events.before('talk', ({ player, cancel }) => {
    const notice = muteNoticeFor(game, player)
    if (notice) cancel(notice)
  })
  game.events.during('playerLeaving', ({ player }) => noteSeen(game, player))
  game.saves.readAtLogin(LAST_SEEN)
  addCommands(game, [
    ...ROLE_COMMANDS,
    ...WHITELIST_COMMANDS,
    ...BAN_COMMANDS,
    ...ADDRESS_BAN_COMMANDS,
    ...MUTE_COMMANDS,
    ...INSPECT_COMMANDS,
  ])
}
