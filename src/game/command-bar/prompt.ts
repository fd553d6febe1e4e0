import { z } from 'zod'
import { MINUTE } from '../../core/time'
import type { Cast } from '../../engine/abilities/ability'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { PlayerCooldown } from '../../engine/player-cooldown'
import { playerData } from '../../engine/saving/saved-data'
import { colored, plainText } from '../../minecraft/text'
import { companionOf, type SentOut } from '../creatures/companions'
import { threatTo } from '../creatures/tactics'
import { isBarUp } from './bar'
import { keysOf } from './keys'
import { couldCommand } from './legend'

export const COMMANDING = playerData({
  name: 'commanding',
  schema: z.object({ hasGivenOrder: z.boolean().default(false) }).prefault({}),
})

const prompts = new PlayerCooldown(MINUTE)
/** The last blow of which each creature's trainer was warned. */
const warnedOf = new WeakMap<SentOut, Cast>()

/** Tells of the bar as a fight begins, until the player has given an order. */
export function promptBeginner(game: Game, player: Player): void {
  if (!couldCommand(game, player) || COMMANDING.of(player).hasGivenOrder || !prompts.admits(game, player)) return
  game.actionBar(player, 'Press ', colored('yellow', 'F'), ` to command ${companionOf(player)!.name}`)
}

/** Names the keys that would save a creature from a blow that is being wound up. */
export function warnOfThreat(game: Game, player: Player): void {
  const companion = isBarUp(game, player) ? companionOf(player) : undefined
  const threat = companion?.isAlive && !companion.battleState.isStunned ? threatTo(companion) : undefined
  if (!companion || !threat || warnedOf.get(companion) === threat) return
  warnedOf.set(companion, threat)
  const ways = keysOf(game, player).flatMap((key, slot) => {
    const saves = key?.move
      ? key.move.guards && key.readyAt! < threat.landsAt
      : key?.recalls && threat.circles.length > 0
    return key && saves ? [['  ', colored('yellow', `${slot + 1} `), plainText(key.button.name)]] : []
  })
  if (ways.length > 0) game.actionBar(player, colored('red', 'Look out!'), ways)
}
