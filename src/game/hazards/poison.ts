import { SECOND } from '../../core/time'
import { addEffect } from '../../engine/combat/effects'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import { isPoisonous } from '../../zones/hazards'
import { isInCamp } from '../camp/spawn-protection'
import { describeProtection, protectionOf } from './protection'

const POISON_CHECK = SECOND / 4

/** Each player's stay on poisonous ground. */
const stays = new WeakMap<Player, { readonly since: number; readonly lastTouched: number }>()

export function feelPoison(game: Game, player: Player): void {
  if (!player.isVulnerable || !game.every(POISON_CHECK, player)) return
  const { warning, lasts } = game.rules.hazards.poison
  const stay = stays.get(player)
  const match = isInCamp(game, player) ? undefined : game.locatePlayer(player)
  if (!match?.zone.hazard || !isPoisonous(match, protectionOf(player), game.rules.hazards)) {
    // A step over the border and back earns neither a new warning nor new time.
    if (stay && game.now - stay.lastTouched > lasts) forgetPoison(player)
    return
  }

  if (!stay) {
    const advice = describeProtection(game, match.zone.hazard)
    game.tell(player, colored('green', `The air of ${match.zone.name} is thick with poison. ${advice}`))
  }
  const since = stay?.since ?? game.now
  stays.set(player, { since, lastTouched: game.now })
  const isWearingOff = (player.effects.get('poison')?.until ?? 0) - game.now <= SECOND
  if (game.now - since >= warning && isWearingOff) addEffect(game, player, 'poison', lasts)
}

export function forgetPoison(player: Player): void {
  stays.delete(player)
}
