import type { Game } from '../../engine/game'
import { handleInput } from '../../engine/inputs'

/** What players say to each other. */
export function install(game: Game): void {
  handleInput(game, 'chat', (player, { message }) => {
    const act = { player, message }
    if (!game.allows('chat', act)) return
    game.announce(`<${player.name}> ${act.message}`)
    game.events.emit('chatted', { player, message: act.message })
  })
}
