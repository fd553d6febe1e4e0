import { attachment } from '../../core/attachment'
import { sumOf } from '../../core/collections'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Bounty, Contribution, Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { give } from '../../engine/items/mail'
import { listStacks, percent } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { pressureShare, xpGained } from '../../zones/level-pressure'
import { companionOf } from './companions'
import { perkFactor } from './profile'
import { gainXp, profileOfMember } from './team'
import { type Creature, teamOf } from './trainer'
import type { WildCreature } from './wild'

/** Adding up blows leaves errors of this size, which must not tip the rounding of a whole share. */
const ROUNDING_ERROR = 1e-9

/** A contribution's damage again, by the id of the creature that dealt it or was out when its trainer did. */
const workOf = attachment((_: Contribution) => new Map<string, number>())

export function creditCreature(victim: Mob, { playerBehind: trainer }: LivingEntity, damage: number): void {
  const contribution = trainer && victim.contributions.get(trainer.uuid)
  const id = trainer && companionOf(trainer)?.creature.id
  if (contribution && id) workOf(contribution).set(id, (workOf(contribution).get(id) ?? 0) + damage)
}

/** A foe is worth its XP once, however many have a hand in it. */
export function awardXp(game: Game, beaten: Mob): void {
  for (const uuid of beaten.contributions.keys()) {
    const trainer = game.players.get(uuid)
    if (!trainer) continue
    const bounty = beaten.bountyFor(trainer)
    for (const [creature, share] of sharesOf(beaten, trainer)) {
      const isShared = Math.round(share * 100) < 100
      payXp(
        game,
        trainer,
        creature,
        { ...bounty, xp: bounty.xp * share },
        isShared ? `for ${percent(share)} of the work` : undefined,
      )
    }
  }
}

/**
 * Each creature's part of a foe's XP, fainted or not: its part of the damage. A catch pays only for the health that was
 * taken off it.
 */
export function sharesOf({ contributions, maxHealth }: Mob, trainer: Player): [Creature, number][] {
  const own = contributions.get(trainer.uuid)
  if (!own) return []
  const whole = Math.max(
    maxHealth,
    sumOf([...contributions.values()], ({ damage }) => damage),
  )
  const work = [...workOf(own)]
  const perDamage = own.damage / whole / sumOf(work, ([, damage]) => damage)
  return work.flatMap(([id, damage]) => {
    const creature = teamOf(trainer).find((member) => member.id === id)
    return creature && damage > 0 ? [[creature, damage * perDamage]] : []
  })
}

/** Under level pressure. The message gives every reason for a cut. */
export function payXp(
  game: Game,
  trainer: Player,
  creature: Creature,
  { xp, band, remark }: Bounty,
  note?: string,
): void {
  if (xp === 0 || !game.content.lines.has(creature.line)) return
  const share = band ? pressureShare(creature.level, band, game.layout.data.level_pressure) : 1
  const pressure = band && share < 1 && `level pressure: only ${percent(share)} in ${band.name}`
  const reasons = [note, remark, pressure].filter(Boolean).join('; ')
  const gain = xpGained(
    xp + ROUNDING_ERROR,
    game.rules.growth.xp_rate * perkFactor(profileOfMember(game, creature), 'xp'),
    share,
  )
  gainXp(game, trainer, creature, gain, colored('gray', reasons && ` (${reasons})`))
}

/** They go to the trainer who did the most. */
export function awardWildDrops(game: Game, beaten: WildCreature): void {
  const uuid = beaten.mainOpponent
  const drops = [...beaten.profile.line.drops, ...beaten.zone.signature_drops].filter(({ chance }) =>
    game.random.chance(chance),
  )
  if (uuid === undefined || drops.length === 0) return
  const winner = game.players.get(uuid)
  if (winner) game.tell(winner, colored('gray', `${beaten.name} left ${listStacks(game, drops)}.`))
  give(
    game,
    uuid,
    drops.map(({ item, count }) => ({ item, count })),
  )
}
