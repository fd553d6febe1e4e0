import { attachment } from '../../core/attachment'
import { SECOND } from '../../core/time'
import type { LivingEntity } from '../../engine/entities/living-entity'
import { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { PlayerCooldown } from '../../engine/player-cooldown'
import { colored } from '../../minecraft/text'
import { provoke } from '../camp/spawn-protection'
import { landKeptFrom } from '../claims/rights'
import { type Blow, strike } from '../melee/blow'

/** As in vanilla, a second shot does nothing so soon after the first. Here that holds for each shooter alone. */
const recentShotsAt = attachment((_: LivingEntity) => new PlayerCooldown(SECOND / 2))

/** A missile passes through all others, so that one can shoot past a friend or a companion. */
export function mayHit(game: Game, shooter: Player, victim: LivingEntity): boolean {
  if (victim === shooter || !victim.isVulnerable || !shooter.canAct || !game.mayHarm(shooter, victim)) return false
  const isAfterShooter = victim instanceof Mob && victim.target?.playerBehind === shooter
  return isAfterShooter || landKeptFrom(game, shooter.uuid, victim.world, victim) === undefined
}

/** Returns whether it told. Nothing can be worn down from a place where it has no answer. */
export function strikeFromAfar(
  game: Game,
  shooter: Player,
  victim: LivingEntity,
  blow: Omit<Blow, 'knockback'>,
): boolean {
  if (!recentShotsAt(victim).admits(game, shooter)) return false
  const mob = victim instanceof Mob ? (victim as Mob) : undefined
  // Or the camp, which keeps it from answering, would make every shot from there glance off.
  if (mob) provoke(game, shooter, mob)
  if (mob && shooter.isVulnerable && !mob.canAnswer(shooter)) {
    game.playSound(mob, 'item.shield.block')
    game.actionBar(shooter, colored('gray', `${mob.name} cannot get at you there, so your shots glance off`))
    return false
  }
  // A boss could otherwise be held at bay.
  return strike(game, shooter, victim, { ...blow, knockback: mob?.isBoss ? 0 : 1 })
}
