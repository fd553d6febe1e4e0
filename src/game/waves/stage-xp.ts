import { z } from 'zod'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import { creatureData } from '../creatures/creature-data'
import { teamOf, updateCreatures } from '../creatures/trainer'
import { payXp, sharesOf } from '../creatures/victory'
import type { InstanceEnemy } from '../runs/instance-enemy'
import { instanceBounty } from '../runs/power'

/**
 * A stage's XP is paid in lumps, since a word for every creep would flood the chat. Until then it is saved with the
 * creature that earned it. Most of it is staked: a boss's fall wins that, and otherwise it fares as the player's finds do.
 */
const STAGE_XP = creatureData({
  name: 'stage_xp',
  /** `level` is the one that the stage is meant for. */
  schema: z.object({ due: z.number(), staked: z.number(), level: z.int() }),
})

export function earnStageXp({ rules }: Game, player: Player, beaten: InstanceEnemy): void {
  for (const [creature, share] of sharesOf(beaten, player)) {
    const { due = 0, staked = 0 } = STAGE_XP.of(creature) ?? {}
    const xp = beaten.worth * share
    const sure = xp * rules.instances.xp_without_boss
    STAGE_XP.set(creature, { due: due + sure, staked: staked + xp - sure, level: beaten.level })
  }
}

/** Pays what is not at stake. */
export function payStageXp(game: Game, player: Player): void {
  const sure = Math.round(game.rules.instances.xp_without_boss * 100)
  for (const [creature, { due, staked, level }] of earnersOf(player)) {
    STAGE_XP.set(creature, staked > 0 ? { due: 0, staked, level } : undefined)
    const note = staked > 0 ? `${sure}%: the rest needs a boss to fall` : undefined
    payXp(game, player, creature, instanceBounty(game, player, due, level), note)
  }
}

export function bankStageXp(game: Game, player: Player): void {
  for (const [creature, { due, staked, level }] of earnersOf(player))
    STAGE_XP.set(creature, { due: due + staked, staked: 0, level })
  payStageXp(game, player)
}

export function loseStageXp(game: Game, player: Player): void {
  payStageXp(game, player)
  if (earnersOf(player).length === 0) return
  updateCreatures(player, ({ team }) => team.forEach((creature) => STAGE_XP.set(creature, undefined)))
  game.tell(player, colored('gray', 'The XP that needed a boss to fall is lost.'))
}

function earnersOf(player: Player) {
  return teamOf(player).flatMap((creature) => {
    const earned = STAGE_XP.of(creature)
    return earned ? [[creature, earned] as const] : []
  })
}
