import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { commandLink } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { openStarterMenu } from '../creatures/starter-menu'
import { TRAINER } from '../creatures/trainer'
import { runsIn } from '../runs/runs'
import { describeGoal, nextGoal, noteGoalsMet } from './goals'
import { JOURNEY } from './journey'

export function welcome(game: Game, player: Player): void {
  // What was done before there was a goal for it earns no burst of praise.

  noteGoalsMet(game, player)
  const goal = nextGoal(game, player)
  JOURNEY.of(player).pursuing = goal?.id
  if (!TRAINER.of(player).hasStarter && player.playtime === 0) welcomeNewcomer(game, player)
  else if (goal && !runsIn(game).of(player))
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
