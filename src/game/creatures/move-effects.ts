import type { Move } from '../../content/creatures-schema'
import { colored } from '../../minecraft/text'
import type { Game } from '../game'
import type { Body } from '../motion/body'
import { pointsAlong } from '../motion/figures'
import type { Actor, Fighter } from './actor'
import { effectiveness } from './battle-rules'

/** A move of this power sounds at its natural pitch, and a stronger one deeper. */
const PLAIN_POWER = 60
const POWER_PER_PARTICLE = 6
/** A strength and a weakness cancel out to within this. */
const NEGLIGIBLE = 0.1

/** The moves whose effect on an actor has been remarked on. Once in a fight is enough. */
const remarked = new WeakMap<Actor, Set<Move>>()

/** A cloud of particles round a body. */
export function burst(game: Game, body: Body, name: string, count: number): void {
  const spread = Math.max(0.2, body.size.width / 2)
  game.events.emit('particles', { world: body.world, at: [body.middle], name, count, spread })
}

/** A trail and a splash of the move's type, and a sign of how well it tells. */
export function showMove(game: Game, user: Actor, foe: Fighter, move: Move): void {
  const { particle, sound } = game.content.types.get(move.type)!
  const trail = pointsAlong(user.middle, foe.middle, 1)
  game.events.emit('swing', { fighter: user })
  game.events.emit('particles', { world: user.world, at: trail, name: particle, count: 3, spread: 0.15 })
  burst(game, foe, particle, Math.ceil(move.power / POWER_PER_PARTICLE))
  game.playSound(user, sound, Math.sqrt(PLAIN_POWER / move.power))
  if (foe.kind === 'actor') showEffectiveness(game, user, foe, move)
}

function showEffectiveness(game: Game, user: Actor, foe: Actor, move: Move): void {
  const lean = effectiveness(move.type, foe.profile, game.content) - 1
  if (Math.abs(lean) < NEGLIGIBLE) return
  const isStrong = lean > 0
  burst(game, foe, isStrong ? 'enchanted_hit' : 'smoke', 14)
  game.playSound(foe, isStrong ? 'entity.player.attack.crit' : 'entity.player.attack.nodamage')

  const trainer = user.trainer ?? foe.trainer
  const known = remarked.get(foe) ?? new Set()
  if (!trainer || known.has(move)) return
  remarked.set(foe, known.add(move))
  const isGoodNews = isStrong === (trainer === user.trainer)
  const verdict = isStrong ? `hits ${foe.name} hard!` : `does little to ${foe.name}.`
  game.tell(trainer, colored(isGoodNews ? 'dark_green' : 'gray', `${user.name}'s ${move.name} ${verdict}`))
}
