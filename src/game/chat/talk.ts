import { text } from '../../commands/arguments'
import type { Argument, Context } from '../../commands/command'
import { UserError } from '../../core/user-error'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Text } from '../../minecraft/text'
import { isIgnoring } from './ignoring'

declare module '../../engine/events' {
  interface GameActs {
    /** Any way of talking, private ones too. A line of ordinary chat is then also asked about as `chat`. */
    talk: { readonly player: Player; readonly channel: Channel; message: string }
  }
}

export type Channel = 'public' | 'private' | 'party' | 'nickname' | 'sign'

export const CONSOLE_NAME = 'Server'

/** What is said to some players only. */
export const privateMessage: Argument<string> = { ...text, isPrivate: true }

/**
 * Every command that carries a player's words passes them through here, so that the rate limit and mutes hold for all.
 * It returns the words to send, or undefined if the sender has been refused.
 */
export function vetted({ game, server, sender }: Context, channel: Channel, message: string): string | undefined {
  if (!sender) return message
  if (!server.takeChatToken(sender)) throw new UserError(`You are chatting too fast. Nobody saw: ${message}`)
  const act = { player: sender, channel, message }
  return game.allows('talk', act) ? act.message : undefined
}

/** To everyone who does not ignore the speaker, and to the log. */
export function broadcast(game: Game, speaker: Player | undefined, line: Text): void {
  const except = [...game.players.values()].filter((listener) => isIgnoring(game, listener, speaker))
  game.events.emit('announcement', { text: line, except })
}
