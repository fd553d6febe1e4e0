import { colored } from '../../minecraft/text'
import { payXp, sharesOf } from '../creatures/victory'
import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'
import type { InstanceEnemy } from '../runs/instance-enemy'
import { instanceBounty } from '../runs/power'

// A stage's XP is paid in lumps, since a word for every creep would flood the chat. Until then it is saved with the
// creature that earned it. Most of it is staked: a boss's fall wins that, and otherwise it fares as the player's finds do.

export function earnStageXp({ rules }: Game, player: Player, beaten: InstanceEnemy): void {
  for (const [creature, share] of sharesOf(beaten, player)) {
    const { due = 0, staked = 0 } = creature.stageXp ?? {}
    const xp = beaten.worth * share
    const sure = xp * rules.instances.xp_without_boss
    creature.stageXp = { due: due + sure, staked: staked + xp - sure, level: beaten.level }
  }
}

/** Pays what is not at stake. */
export function payStageXp(game: Game, player: Player): void {
  const sure = Math.round(game.rules.instances.xp_without_boss * 100)
  for (const creature of player.team) {
    if (!creature.stageXp) continue
    const { due, staked, level } = creature.stageXp
    creature.stageXp = staked > 0 ? { due: 0, staked, level } : undefined
    const note = staked > 0 ? `${sure}%: the rest needs a boss to fall` : undefined
    payXp(game, player, creature, instanceBounty(game, player, due, level), note)
  }
}

export function bankStageXp(game: Game, player: Player): void {
  for (const { stageXp } of player.team)
    if (stageXp) Object.assign(stageXp, { due: stageXp.due + stageXp.staked, staked: 0 })
  payStageXp(game, player)
}

export function loseStageXp(game: Game, player: Player): void {
  payStageXp(game, player)
  if (!player.team.some(({ stageXp }) => stageXp)) return
  for (const creature of player.team) creature.stageXp = undefined
  game.mustSave = true
  game.tell(player, colored('gray', 'The XP that needed a boss to fall is lost.'))
}
