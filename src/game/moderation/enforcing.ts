import type { ServerControl } from '../../commands/command'
import { isChecked } from '../../commands/access'
import { findAccount } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import { addressOf } from './last-seen'
import { muteNoticeFor } from './sanctions'

/** Makes a change to the lists that was decided on another server, and does here what its command would have done. */
export function enforce(game: Game, server: Pick<ServerControl, 'access' | 'kick'>, change: () => void): void {
  const { access } = server
  const standingOf = (player: Player) => ({ mute: muteNoticeFor(game, player), role: access.roleOf(player) })
  const before = [...game.players.values()].map((player) => [player, standingOf(player)] as const)
  const known = new Set<object>([...access.bans.entries, ...access.mutes.entries])
  change()
  // That server may not know their account, and a new name must not free them.
  for (const list of [access.bans, access.mutes]) {
    for (const { name } of list.entries.filter((entry) => !known.has(entry) && !isChecked(entry.uuid))) {
      const account = findAccount(game, name)
      if (account) list.recognize(account)
    }
  }
  for (const [player, was] of before) {
    const { mute, role } = standingOf(player)
    const ban = access.banOf({ uuid: player.uuid, name: player.name, address: addressOf(game, player) })
    if (ban) server.kick(player, ban)
    if (mute && !was.mute) game.tell(player, colored('red', mute))
    if (was.mute && !mute) game.tell(player, colored('green', 'You can talk again'))
    if (role !== was.role) game.tell(player, colored('yellow', `Your role is now ${role}. /help lists your commands`))
  }
}
