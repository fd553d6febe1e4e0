import { z } from 'zod'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { furthest } from '../../engine/saving/merging'
import { playerData } from '../../engine/saving/saved-data'
import { colored } from '../../minecraft/text'
import { shareLeft } from '../../zones/level-pressure'
import { Battler } from './battler'
import { creaturesOf } from './trainer'

/** A trainer's level when they last gave a creature away. */
export const LEVEL_KEPT = playerData({ name: 'level_kept', schema: z.int().default(0), merge: furthest })

/**
 * The highest level to which they have raised a creature. A catch's head start does not count, so that one catch is no
 * step to the next.
 */
export function trainerLevel({ content }: Game, player: Player): number {
  const raised = creaturesOf(player).map(({ level, headStart = 0 }) => level - headStart)
  return Math.max(content.starters.level, LEVEL_KEPT.of(player), ...raised)
}

/** Call it before they give a creature away, so that their level stays even if that was their best. */
export function keepLevel(game: Game, player: Player): void {
  LEVEL_KEPT.set(player, trainerLevel(game, player))
}

/** What the level of a creature multiplies this trainer's chance of catching it by. It is never 0. */
export function catchOdds(game: Game, player: Player, level: number): number {
  const { free_levels, odds_per_level } = game.rules.catching.above_trainer
  return odds_per_level ** Math.max(0, level - trainerLevel(game, player) - free_levels)
}

/** What it multiplies their own blows by. A sword knows no levels, and would otherwise beat anything in time. */
function blowShare(game: Game, player: Player, level: number): number {
  return player.mode === 'creative' ? 1 : shareLeft(level - trainerLevel(game, player), game.rules.trainers.outmatched)
}

/** The share of a trainer's own blow that tells. They learn why, if it is not the whole. */
export function weighBlow(game: Game, attacker: Player, victim: LivingEntity): number {
  if (!(victim instanceof Battler)) return 1
  const share = blowShare(game, attacker, victim.profile.level)
  if (share < 1) {
    const reason = `${victim.name} is far above your level (${trainerLevel(game, attacker)})`
    game.actionBar(attacker, colored('gray', `${reason}: your blows do ${Math.round(share * 100)}%`))
  }
  return share
}
