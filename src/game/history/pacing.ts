import { attachment } from '../../core/attachment'
import { TokenBucket } from '../../core/token-bucket'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { closeWindow } from '../../engine/items/open-windows'
import { addPlayerSystem } from '../../engine/systems'

/** One act can set off this many entries, as when a tower of sand falls. They are counted before the next act. */
const KNOCK_ONS = 1000

/** By UUID, so that logging in again gains nothing. */
const bucketsIn = attachment((_: Game) => new Map<string, TokenBucket>())

/**
 * Slows down a player who makes entries faster than anyone builds. A door that is flapped all night would otherwise fill
 * the history, and push out the record of a theft.
 */
export function pacePlayers(game: Game): void {
  const mustWait = (player: Player): boolean => {
    if (player.world !== game.island || bucketOf(game, player.uuid).covers(KNOCK_ONS + 1)) return false
    game.actionBar(player, 'You have changed a great deal in a short time. Slow down a little')
    return true
  }
  for (const act of ['build', 'blockUse'] as const)
    game.events.before(act, ({ player, cancel }) => {
      if (mustWait(player)) cancel()
    })
  game.events.during('reloaded', () => bucketsIn(game).clear())
  addPlayerSystem(game, 'players', 'history', (_, player) => {
    if (player.window?.containers && mustWait(player)) closeWindow(game, player)
  })
}

export function countEntry(game: Game, uuid: string | undefined): void {
  if (uuid !== undefined) bucketOf(game, uuid).take(1)
}

function bucketOf(game: Game, uuid: string): TokenBucket {
  const { rules, wallClock } = game
  const buckets = bucketsIn(game)
  const { burst, per_second } = rules.history.entries_per_player
  if (!buckets.has(uuid))
    buckets.set(uuid, new TokenBucket({ most: burst + KNOCK_ONS, rate: per_second / 1000 }, wallClock))
  return buckets.get(uuid)!
}
