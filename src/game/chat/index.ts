import type { Game } from '../../engine/game'
import { handleInput } from '../../engine/inputs'
import { relayChat } from './relay'

/** What players say to each other. */
export function install(game: Game): void {
  handleInput(game, 'chat', (player, { message }) => {
    const act = { player, message }
    if (!game.allows('chat', act)) return
    relayChat(game, player, act.message, (message) => {
      game.announce(`<${player.name}> ${message}`)
      game.events.emit('chatted', { player, message })
    })
  })
}
