import { SECOND } from '../../core/time'
import type { DamageSource, LivingEntity } from '../entities/living-entity'
import { LAST_LEGS, Mob } from '../entities/mob'
import { Player } from '../entities/player'
import type { Game } from '../game'
import { closeWindow } from '../items/open-windows'
import { PlayerCooldown } from '../player-cooldown'
import { DAMAGE_TYPES, type DamageTraits } from './damage-types'
import { blowFactor } from './stats'

const deathNews = new PlayerCooldown(10 * SECOND)

/** The one way in which a player or a mob loses health. Returns false if a rule or a listener refused it. */
export function damage(game: Game, victim: LivingEntity, amount: number, source: DamageSource): boolean {
  const traits: DamageTraits = DAMAGE_TYPES[source.type]
  if (!isHurtable(victim)) return false
  const dealt = traits.isUnstoppable ? amount : getThrough(game, victim, amount, source)
  if (dealt !== undefined && dealt > 0) wound(game, victim, dealt, source)
  return dealt !== undefined
}

export function kill(game: Game, victim: LivingEntity): void {
  damage(game, victim, victim.health, { type: 'generic_kill' })
}

function wound(game: Game, victim: LivingEntity, dealt: number, source: DamageSource): void {
  const taken = victim instanceof Mob ? (victim.absorb?.(dealt, source) ?? dealt) : dealt
  const isSpared = source.isLingering ?? (source.attacker instanceof Mob && source.attacker.spares?.(victim))
  const lost = Math.min(isSpared ? Math.max(0, victim.health - LAST_LEGS) : victim.health, taken)
  victim.health -= lost
  const isFatal = victim.health <= 0
  if (victim instanceof Mob) credit(game, victim as Mob, lost, source)
  game.events.emit('damaged', { victim, source, dealt, lost })
  if (victim instanceof Mob) victim.reactToDamage(source, isFatal)
  if (!(victim instanceof Player)) return
  victim.wake()
  if (isFatal) killPlayer(game, victim, source)
}

/** A mob has no health for a moment before it is dead. */
function isHurtable(victim: LivingEntity): boolean {
  return victim.isAlive && victim.health > 0 && (!(victim instanceof Player) || victim.isOnline)
}

/** What is left after the victim's defences. Undefined if a rule or a listener refuses it. */
function getThrough(game: Game, victim: LivingEntity, amount: number, source: DamageSource): number | undefined {
  const { attacker } = source
  if (!victim.isVulnerable || (attacker && !game.mayHarm(attacker, victim))) return undefined
  const act = { victim, source, amount }
  // A listener may itself have killed the victim, or sent them away.
  if (game.events.ask('damage', act) || !isHurtable(victim)) return undefined
  if (source.isLingering) return reducedDamage(victim, act.amount, DAMAGE_TYPES[source.type])
  if (attacker) {
    for (const side of [attacker, attacker.playerBehind, victim, victim.playerBehind])
      if (side) side.lastFoughtAt = game.now
  }
  const factor = (attacker ?? source.hit) ? blowFactor(game, attacker, victim) : 1
  return reducedDamage(victim, act.amount * factor, DAMAGE_TYPES[source.type])
}

/** Vanilla's rules for armour, Resistance and Fire Resistance. */
function reducedDamage(victim: LivingEntity, amount: number, { isFire, isStoppedByArmor }: DamageTraits): number {
  if (isFire && victim.effects.has('fire_resistance')) return 0
  const armor = isStoppedByArmor && victim instanceof Player ? victim.armorPoints : 0
  const blocked = Math.min(20, Math.max(armor / 5, armor - amount / 2)) / 25
  const resisted = Math.min(1, 0.2 * victim.effectLevel('resistance'))
  return amount * (1 - blocked) * (1 - resisted)
}

function credit(game: Game, mob: Mob, lost: number, { attacker }: DamageSource): void {
  mob.lastFoughtAt = game.now
  const uuid = attacker?.playerBehind?.uuid
  if (uuid === undefined) return
  const contribution = mob.contributions.get(uuid) ?? { damage: 0 }
  contribution.damage += lost
  mob.contributions.set(uuid, contribution)
}

function killPlayer(game: Game, player: Player, source: DamageSource): void {
  const { type, attacker } = source
  closeWindow(game, player)
  player.dismount()
  player.effects.clear()
  player.causeOfDeath = `${player.name} ${DAMAGE_TYPES[type].death}${attacker ? ` by ${attacker.name}` : ''}`
  if (deathNews.admits(game, player)) game.announce(player.causeOfDeath)
  else game.tell(player, player.causeOfDeath)
  game.events.emit('playerDied', { player, source })
}
