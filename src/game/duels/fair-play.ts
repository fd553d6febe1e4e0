import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Cancellable } from '../../engine/event-bus'
import type { Game } from '../../engine/game'
import { behaviourOf } from '../../engine/items/item-behaviours'
import { claimGuarding, isLetIn } from '../claims/rights'
import { hasStandIns } from '../creatures/field-team'
import { isConsumable } from '../survival/eating'
import { duelOf, duelsIn } from './duel'

/** Nobody builds or digs this near to a duellist or their creature. */
const ELBOW_ROOM = 4

/** Keeps a duel and the rest of the world apart, and keeps a duellist from spending anything on copies. */
export function ensureFairPlay(game: Game): void {
  const { events } = game
  game.addHarmRule((attacker, victim) => (duelOf(game, attacker) ?? duelOf(game, victim))?.allowsBlow(attacker, victim))

  // The hazards go on, so food, potions and clothes must still work.
  events.before('itemUse', ({ player, item, cancel }) => {
    const isForTrainer = isConsumable(item) || item.armor !== undefined || !behaviourOf(game, item)
    if (hasStandIns(player) && !isForTrainer) cancel('You cannot use that in a duel')
  })
  events.before('interact', ({ player, cancel }) => {
    if (hasStandIns(player)) cancel()
  })

  // Wild creatures leave a duellist alone, which must not make a duel a safe way to mine.
  const keepOff = ({ player, cancel }: { player: Player } & Cancellable): void => {
    if (hasStandIns(player)) cancel('You cannot do that in a duel')
  }
  for (const act of ['build', 'blockUse', 'propHit', 'propUse'] as const) events.before(act, keepOff)
  // Others may still use what stands there, or a duel could keep anyone from their door or their chest.
  events.before('build', ({ player, at, cancel }) => {
    if (!hasStandIns(player) && isInTheWay(game, player, at)) cancel('A duel is being fought there')
  })
}

/** A duel on somebody's land does not keep them from it. */
function isInTheWay(game: Game, builder: Player, at: Point): boolean {
  const bodies = [...duelsIn(game)]
    .filter(({ world }) => world === builder.world)
    .flatMap(({ sides }) => sides.flatMap(({ body, fighter }) => [body, fighter ?? body]))
  if (!bodies.some((body) => body.distanceTo(at) <= ELBOW_ROOM)) return false
  const owner = claimGuarding(game, at)?.owner
  return owner === undefined || !isLetIn(game, builder.uuid, owner)
}
