import type { MobProfile } from '../../engine/entities/mob-profile'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { pointRound } from '../../engine/motion/figures'
import { colored } from '../../minecraft/text'
import { bodyOf } from './companions'
import type { Creature } from './trainer'

const SPIRAL = { sparks: 36, turns: 3 }

/** A flash and a spiral of light, in which the new form appears, and a title for its trainer. */
export function showEvolution(
  game: Game,
  trainer: Player,
  creature: Creature,
  before: MobProfile,
  after: MobProfile,
): void {
  const body = bodyOf(trainer, creature)
  const { width, height } = after.size
  const spiral = Array.from({ length: SPIRAL.sparks }, (_, spark) => {
    const share = spark / SPIRAL.sparks
    return pointRound(body, width / 2 + 0.5, 2 * Math.PI * SPIRAL.turns * share, (height + 1) * share)
  })
  const news = `${before.name} became ${after.name}!`
  game.events.emit('particles', { world: body.world, at: spiral, name: 'end_rod' })
  game.burst(body, 'flash', 1)
  game.burst(body, 'totem_of_undying', 60)
  game.playSound(body, 'block.beacon.power_select')
  game.events.emit('title', { to: trainer, title: colored('light_purple', after.name), subtitle: news })
  game.tell(trainer, colored('light_purple', news))
}
