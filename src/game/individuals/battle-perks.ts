import type { Circumstance, DamagePerk, Perks } from '../../content/perks-schema'
import { damage } from '../../engine/combat/damage'
import { healItself } from '../../engine/combat/healing'
import { inflict } from '../../engine/combat/statuses'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Game } from '../../engine/game'
import { isWater } from '../../minecraft/block-traits'
import { isNight } from '../../zones/daylight'
import { Battler } from '../creatures/battler'

const HOLDS: Record<Circumstance, (game: Game, creature: Battler) => boolean> = {
  day: ({ hour }) => !isNight(hour),
  night: ({ hour }) => isNight(hour),
  underground: (game, creature) =>
    creature.world.rules.hasZones && (game.locate(creature)?.depth ?? 0) >= game.content.traits.underground_from,
  in_water: (_, creature) => isWater(creature.world.blockHolding(creature)),
  low_health: ({ content }, { health, maxHealth }) => health <= maxHealth * content.traits.low_health,
  full_health: (_, { health, maxHealth }) => health >= maxHealth,
}

/** What passives and held items do in a fight, for wild creatures and trainers' alike. Only a move's blow sets them off. */
export function addBattlePerks(game: Game): void {
  const { events } = game
  events.before('damage', (act) => {
    const { victim, source } = act
    if (!source.hit) return
    const type = source.hit.type
    act.amount *= factorOf(game, source.attacker, 'deals', type) * factorOf(game, victim, 'takes', type)
  })
  events.during('damaged', ({ victim, source: { attacker, hit }, lost }) => {
    if (attacker && hit) setOffPerks(game, attacker, victim, lost)
  })
  events.before('status', ({ victim, status, cancel }) => {
    if (perksOf(victim).some(({ immune_to }) => immune_to?.includes(status))) cancel()
  })
  events.during('moveUsed', ({ user }) => {
    for (const { regenerates } of perksOf(user)) if (regenerates) healItself(game, user, regenerates)
  })
}

function setOffPerks(game: Game, attacker: LivingEntity, victim: LivingEntity, lost: number): void {
  for (const { drains } of perksOf(attacker)) if (drains) attacker.heal(drains * lost)
  if (victim.health <= 0) return
  for (const { inflicts } of perksOf(attacker))
    if (inflicts && game.random.chance(inflicts.chance)) inflict(game, victim, inflicts.status, attacker)
  for (const { thorns } of perksOf(victim))
    if (thorns) damage(game, attacker, thorns * lost, { type: 'magic', attacker: victim })
}

function factorOf(
  game: Game,
  entity: LivingEntity | undefined,
  side: 'deals' | 'takes',
  moveType: string | undefined,
): number {
  if (!(entity instanceof Battler)) return 1
  const applies = ({ type = moveType, when }: DamagePerk) => type === moveType && (!when || HOLDS[when](game, entity))
  return entity.profile.perks.reduce(
    (factor, { [side]: perk }) => (perk && applies(perk) ? factor * perk.times : factor),
    1,
  )
}

const perksOf = (entity: LivingEntity): readonly Perks[] => (entity instanceof Battler ? entity.profile.perks : [])
