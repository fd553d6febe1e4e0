import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { listStacks } from '../../engine/wording'
import { colored, type Text } from '../../minecraft/text'
import type { Encounter } from './encounter'
import { bankFinds, loseFinds, RUN_STATE, setKeepsFinds } from './found-items'

// What a player takes from an encounter at which they stop playing.

/** They keep their finds. Returns the news, which starts with `deed`. */
export function cashIn(game: Game, encounter: Encounter, player: Player, deed: string): Text {
  encounter.release(player)
  const finds = listStacks(game, bankFinds(game, player))
  return colored('gold', `${deed} ${encounter.name}${finds ? `, and keep ${finds}` : ''}.`)
}

/** They lose their finds. Returns the news, which starts with `fate`. */
export function forfeit(game: Game, encounter: Encounter, player: Player, fate: string): Text {
  encounter.release(player)
  const finds = listStacks(game, loseFinds(game, player))
  const loss = finds ? `, and lost ${finds}` : ''
  return colored('red', `${fate} in ${encounter.name}${loss}. You keep what you brought, and ${encounter.keepsake}.`)
}

/** For one who may not come back: they get what they are owed, and after a win their finds too. */
export function settleForNow(game: Game, encounter: Encounter, player: Player): void {
  encounter.release(player)
  if (encounter.isWon) bankFinds(game, player)
}

/** For one who joins, and is in no run: what they still hold of the last one is theirs only if it was called off. */
export function settleOnReturn(game: Game, player: Player): void {
  if (RUN_STATE.of(player).keepsFinds) {
    setKeepsFinds(game, player.uuid, false)
    const kept = listStacks(game, bankFinds(game, player))
    if (kept) game.tell(player, colored('gold', `Your run was called off while you were away. You keep ${kept}.`))
  } else {
    const lost = listStacks(game, loseFinds(game, player))
    if (lost) game.tell(player, colored('red', `Your run ended while you were away, and you lost ${lost}.`))
  }
}
