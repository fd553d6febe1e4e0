import type { Move } from '../../content/creatures-schema'
import { colored } from '../../minecraft/text'
import type { Game } from '../../engine/game'
import type { Entity } from '../../engine/entities/entity'
import { pointsAlong } from '../../engine/motion/figures'
import type { Mob, LivingEntity } from '../../engine/entities/mob'
import { effectiveness } from './battle-rules'

/** A move of this power sounds at its natural pitch, and a stronger one deeper. */
const PLAIN_POWER = 60
const POWER_PER_PARTICLE = 6
/** A strength and a weakness cancel out to within this. */
const NEGLIGIBLE = 0.1

/** The moves whose effect on a mob has been remarked on. Once in a fight is enough. */
const remarked = new WeakMap<Mob, Set<Move>>()

/** A cloud of particles round a body. */
export function burst(game: Game, body: Entity, name: string, count: number): void {
  const spread = Math.max(0.2, body.size.width / 2)
  game.events.emit('particles', { world: body.world, at: [body.middle], name, count, spread })
}

/** A trail and a splash of the move's type, and a sign of how well it tells. */
export function showMove(game: Game, user: Mob, foe: LivingEntity, move: Move): void {
  const { particle, sound } = game.content.types.get(move.type)!
  const trail = pointsAlong(user.middle, foe.middle, 1)
  game.events.emit('swing', { fighter: user })
  game.events.emit('particles', { world: user.world, at: trail, name: particle, count: 3, spread: 0.15 })
  burst(game, foe, particle, Math.ceil(move.power / POWER_PER_PARTICLE))
  game.playSound(user, sound, Math.sqrt(PLAIN_POWER / move.power))
  if (foe.kind === 'mob') showEffectiveness(game, user, foe, move)
}

function showEffectiveness(game: Game, user: Mob, foe: Mob, move: Move): void {
  const lean = effectiveness(move.type, foe.profile, game.content) - 1
  if (Math.abs(lean) < NEGLIGIBLE) return
  const isStrong = lean > 0
  burst(game, foe, isStrong ? 'enchanted_hit' : 'smoke', 14)
  game.playSound(foe, isStrong ? 'entity.player.attack.crit' : 'entity.player.attack.nodamage')

  const trainer = user.owner ?? foe.owner
  const known = remarked.get(foe) ?? new Set()
  if (!trainer || known.has(move)) return
  remarked.set(foe, known.add(move))
  const isGoodNews = isStrong === (trainer === user.owner)
  const verdict = isStrong ? `hits ${foe.name} hard!` : `does little to ${foe.name}.`
  game.tell(trainer, colored(isGoodNews ? 'dark_green' : 'gray', `${user.name}'s ${move.name} ${verdict}`))
}
