import { colored } from '../../minecraft/text'
import { openStarterMenu } from '../creatures/starter-menu'
import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'
import { commandLink } from '../../engine/wording'
import { describeGoal, nextGoal, noteGoalsMet } from './goals'

export function welcome(game: Game, player: Player): void {
  // What was done before there was a goal for it earns no burst of praise.
  for (const stack of player.inventory.slots) if (stack) player.itemsKnown.add(stack.item)
  noteGoalsMet(game, player)
  const goal = nextGoal(game, player)
  player.journey.pursuing = goal?.id
  if (!player.hasStarter && player.playtime === 0) welcomeNewcomer(game, player)
  else if (goal && !game.runs.of(player))
    game.tell(player, colored('gold', 'Welcome back. '), describeGoal(player, goal))
}

function welcomeNewcomer(game: Game, player: Player): void {
  game.tell(
    player,
    colored('gold', `Welcome to the island, ${player.name}! `),
    'Raise a team of creatures, and beat the guardian of each zone. The sidebar shows your next goal, and ',
    commandLink('/cs guide'),
    ' the way.',
  )
  openStarterMenu(game, player)
}
