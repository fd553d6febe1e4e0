import { z } from 'zod'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import { creatureData } from '../creatures/creature-data'
import { creatureName } from '../creatures/roster'
import { profileOfMember } from '../creatures/team'
import { type Creature, teamOf, updateCreatures } from '../creatures/trainer'
import { trainerLevel } from '../creatures/trainer-level'
// A creature that comes by trade is no further on than its new trainer: its level is lowered to below theirs, and the rest
// comes back as they grow. So everything else sees a creature that they could have raised themselves.

const progress = z.object({ level: z.int(), xp: z.number() })
type Progress = z.output<typeof progress>

const PAST = creatureData({
  name: 'trades',
  schema: z.object({
    /** The furthest that it has come with anyone. */
    best: progress,
    /** How each of its last trainers left it, which is how they get it back. */
    partings: z.array(progress.extend({ trainer: z.string(), headStart: z.int().optional() })),
  }),
})

const MAX_PARTINGS = 16

/** The level that it will come back to, if it is below that now. */
export function levelHeldBack(creature: Creature): number | undefined {
  const level = PAST.of(creature)?.best.level ?? 0
  return level > creature.level ? level : undefined
}

export function noteParting(creature: Creature, { uuid: trainer }: Player): void {
  const { level, xp, headStart } = creature
  const others = PAST.of(creature)?.partings.filter((parting) => parting.trainer !== trainer) ?? []
  const partings = [...others, { trainer, level, xp, headStart }].slice(-MAX_PARTINGS)
  PAST.set(creature, { best: bestOf(creature), partings })
}

/**
 * How far on it would be with this trainer. Even its XP is held back, or a friend could bring creatures to the brink of
 * each next level.
 */
export function progressWith(game: Game, creature: Creature, trainer: Player): Progress & { headStart?: number } {
  const best = bestOf(creature)
  const earned = { level: levelAllowed(game, trainer, best.level), xp: 0 }
  const parting = PAST.of(creature)?.partings.find((each) => each.trainer === trainer.uuid)
  const allowed = parting && isBeyond(parting, earned) ? parting : earned
  return isBeyond(allowed, best) ? best : allowed
}

/** It keeps its share of health. */
export function setProgress(game: Game, creature: Creature, to: ReturnType<typeof progressWith>): void {
  const share = creature.health / profileOfMember(game, creature)!.maxHealth
  Object.assign(creature, { level: to.level, xp: to.xp, headStart: to.headStart })
  creature.health = share * profileOfMember(game, creature)!.maxHealth
}

/** Gives those in the team that are held back as much as their trainer has now earned. */
export function catchUp(game: Game, trainer: Player): void {
  if (!game.every(SECOND, trainer)) return
  for (const creature of teamOf(trainer)) {
    if (!isBeyond(bestOf(creature), creature) || !game.content.lines.has(creature.line)) continue
    const due = progressWith(game, creature, trainer)
    if (!isBeyond(due, creature)) continue
    const hasGrown = due.level > creature.level
    updateCreatures(trainer, () => setProgress(game, creature, due))
    if (hasGrown) game.tell(trainer, colored('green', `${creatureName(game, creature)} is back up to Lv ${due.level}.`))
  }
}

/** At their very level, five gifts would make a whole team for the price of training one creature. */
function levelAllowed(game: Game, trainer: Player, ownLevel: number): number {
  const level = trainerLevel(game, trainer)
  if (ownLevel <= level) return level
  return Math.max(game.content.starters.level, Math.floor(level * game.rules.friends.held_back_to))
}

function bestOf(creature: Creature): Progress {
  const best = PAST.of(creature)?.best
  return best && isBeyond(best, creature) ? best : { level: creature.level, xp: creature.xp }
}

const isBeyond = (one: Progress, other: Progress): boolean => (one.level - other.level || one.xp - other.xp) > 0
