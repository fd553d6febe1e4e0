import type { Game } from '../../../engine/game'
import { setChatRelay } from '../../../game/chat/relay'
import type { HostServer } from '../types'
import { hostPlayerOf } from './host-player'

/** The host emits these in turn, and waits for the listeners of each. */
export const CHAT_EVENTS = ['chat_cancel', 'chat', 'chat_done']

/** Puts each public line to the host's other plugins, once the game and its own plugins have allowed it. */
export function shareChat(serv: HostServer, game: Game): void {
  setChatRelay(game, (player, message, publish) => {
    const hostPlayer = hostPlayerOf(serv, player)
    if (!hostPlayer || CHAT_EVENTS.every((name) => hostPlayer.listenerCount(name) === 0)) return publish(message)
    const prefix = `<${player.name}> `
    const event = { message, prefix, text: message, whitelist: serv.players, blacklist: [], data: { message } }
    const onAllowed = () => {
      // The host says `data.message` on this version of Minecraft, and `text` on older ones.
      const reworded: unknown = event.text === message ? event.data.message : event.text
      if (hostPlayerOf(serv, player)) publish(String(reworded))
    }
    hostPlayer
      .behavior('chat', event, onAllowed)
      .catch((error: unknown) => game.logFault("the host's chat event", error))
  })
}
