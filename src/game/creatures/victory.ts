import { sumOf } from '../../core/collections'
import { colored } from '../../minecraft/text'
import { pressureShare, xpGained } from '../../zones/level-pressure'
import type { Game } from '../game'
import { give } from '../items/mail'
import type { Player } from '../player'
import type { Creature } from '../saved'
import { listStacks } from '../wording'
import type { Actor, Bounty } from './actor'
import { gainXp } from './team'
import type { WildCreature } from './wild'

/** Adding up blows leaves errors of this size, which must not tip the rounding of a whole share. */
const ROUNDING_ERROR = 1e-9

/** A foe is worth its XP once, however many have a hand in it. `earners` are UUIDs. */
export function awardXp(game: Game, beaten: Actor, earners: Iterable<string> = beaten.contributions.keys()): void {
  for (const uuid of earners) {
    const trainer = game.players.get(uuid)
    const work = beaten.contributions.get(uuid)?.creatures
    if (trainer && work) shareXp(game, trainer, earnedFrom(beaten, trainer), work)
  }
}

/** A trainer's part of the bounty: that of the damage. A catch pays only for the health that was taken off it. */
export function earnedFrom(beaten: Actor, trainer: Player): Bounty {
  const { contributions, profile } = beaten
  const whole = Math.max(
    profile.maxHealth,
    sumOf([...contributions.values()], ({ damage }) => damage),
  )
  const { xp, band } = beaten.bountyFor(trainer)
  return { xp: (xp * (contributions.get(trainer.uuid)?.damage ?? 0)) / whole, band }
}

/** Splits XP among a trainer's creatures by their work, fainted or not. Each is under level pressure of its own. */
export function shareXp(game: Game, trainer: Player, { xp, band }: Bounty, work: ReadonlyMap<Creature, number>): void {
  const whole = sumOf([...work.values()], (part) => part)
  for (const creature of trainer.team) {
    const part = work.get(creature)
    if (!part || xp === 0 || !game.content.lines.has(creature.line)) continue
    const share = band ? pressureShare(creature.level, band, game.layout.data.level_pressure) : 1
    const gain = xpGained((xp * part) / whole + ROUNDING_ERROR, game.rules.growth.xp_rate, share)
    const remark = band && share < 1 ? ` (level pressure: only ${Math.round(share * 100)}% in ${band.name})` : ''
    gainXp(game, trainer, creature, gain, colored('gray', remark))
  }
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
  game.mustSave = true
}
