import { attachment } from '../../core/attachment'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'

/** Has the last word on a public line that the game has allowed. It may publish it later, reworded, or never. */
export type ChatRelay = (player: Player, message: string, publish: (message: string) => void) => void

const relayIn = attachment((_: Game): { relay: ChatRelay } => ({
  relay: (_player, message, publish) => publish(message),
}))

export function setChatRelay(game: Game, relay: ChatRelay): void {
  relayIn(game).relay = relay
}

export function relayChat(game: Game, ...line: Parameters<ChatRelay>): void {
  relayIn(game).relay(...line)
}
