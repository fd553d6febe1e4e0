import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Battler } from '../creatures/battler'
import { companionOf } from '../creatures/companions'
import { InstanceEnemy } from './instance-enemy'
import { runsIn } from './runs'

/** A trainer's bare hands gain in an instance, and so do their creature's moves: it strikes as one of a higher level. */
export function creatureMight({ rules }: Game, { profile: { level } }: Battler): number {
  const { base, per_level } = rules.battle.damage
  return 1 + (per_level * rules.instances.creatures.extra_levels) / (base + per_level * level)
}

/** Enemies come many at a time and soon fall, so an idle creature takes on the nearest that is after its side. */
export function meetEnemies(game: Game, player: Player): void {
  const companion = companionOf(player)
  if (!companion?.isAlive || companion.target || !game.every(SECOND / 4, player) || !runsIn(game).of(player)) return
  const [nearest] = player.world.mobs
    .within(game.rules.instances.creatures.guard_distance, player)
    .filter((mob) => mob instanceof InstanceEnemy && mob.isAlive && mob.target?.playerBehind === player)
    .sort((a, b) => companion.gapTo(a) - companion.gapTo(b))
  if (nearest) companion.defend(nearest)
}
