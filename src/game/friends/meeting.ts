import { distance } from '../../core/geometry'
import { UserError } from '../../core/user-error'
import { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { hasStandIns } from '../creatures/field-team'
import { hasOrbOut } from '../creatures/orbs'
import { runsIn } from '../runs/runs'

/** Why two players cannot trade or begin a duel just now, if they cannot. It names them, so both can be told it. */
export function whyCannotMeet(game: Game, one: Player, other: Player): string | undefined {
  if (one === other) return 'That takes another player'
  const { reach } = game.rules.friends
  const objection = whyBusy(game, one) ?? whyBusy(game, other)
  return objection ?? (distance(one, other) > reach ? `You must be within ${reach} blocks of each other` : undefined)
}

/** An answer may come at any moment, and must not take a window away from the one who asked. */
export function ensureFreeToBegin(asker: Player): void {
  if (asker.window) throw new UserError(`${asker.name} has a window open. Try again in a moment`)
}

/** Why one player can do neither just now, if they cannot. */
export function whyBusy(game: Game, player: Player): string | undefined {
  const { name } = player
  if (!player.isOnline) return `${name} is offline`
  if (!player.canAct || player.isAsleep) return `${name} cannot do that just now`
  if (player.world !== game.island || runsIn(game).of(player)) return `${name} is in a raid or a stage`
  if (player.ride?.vehicle instanceof Mob) return `${name} is riding`
  if (hasStandIns(player)) return `${name} is in a duel`
  if (player.isInFight || hasOrbOut(player) || isHunted(game, player))
    return `${name} is in a fight, or just out of one`
  return undefined
}

/** A fight has begun before its first blow lands. */
function isHunted(game: Game, player: Player): boolean {
  const near = player.world.mobs.within(game.rules.battle.chase_distance, player)
  return near.some((mob) => mob.isAlive && mob.target?.playerBehind === player)
}
