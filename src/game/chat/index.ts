import { accessIn } from '../../commands/access'
import { addCommands } from '../../commands/dispatcher'
import type { Game } from '../../engine/game'
import { handleInput } from '../../engine/inputs'
import { TALK_COMMANDS } from './commands'
import { BYPASS_IGNORE, IGNORE_COMMANDS, IGNORED } from './ignoring'
import { relayChat } from './relay'
import { broadcast } from './talk'
import { WHISPER_COMMANDS } from './whispers'

/** What players say to each other. */
export function install(game: Game): void {
  game.saves.readAtLogin(IGNORED)
  accessIn(game).declare(BYPASS_IGNORE, 'moderator')
  addCommands(game, [...WHISPER_COMMANDS, ...TALK_COMMANDS, ...IGNORE_COMMANDS])
  handleInput(game, 'chat', (player, { message }) => {
    const talk = { player, channel: 'public' as const, message }
    if (!game.allows('talk', talk)) return
    const act = { player, message: talk.message }
    if (!game.allows('chat', act)) return
    relayChat(game, player, act.message, (message) => {
      broadcast(game, player, `<${player.name}> ${message}`)
      game.events.emit('chatted', { player, message })
    })
  })
}
