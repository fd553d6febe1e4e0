import type { Game } from '../../../engine/game'
import type { GameServer } from '../../game-server'
import type { HostServer } from '../types'
import { shareChat } from './chat'
import { adoptCommands } from './commands'
import { isolateNeighbours } from './isolation'

/** Lets the host's other plugins go on working beside the game. */
export function welcomeNeighbours(serv: HostServer, ready: Promise<GameServer>): void {
  // A start that fails is reported where it fails.
  const withGame = (use: (game: Game) => void) =>
    void ready.then(
      ({ game }) => game.runSafely("the host's other plugins", () => use(game)),
      () => undefined,
    )
  isolateNeighbours(serv)
  adoptCommands(serv, withGame)
  withGame((game) => shareChat(serv, game))
}
