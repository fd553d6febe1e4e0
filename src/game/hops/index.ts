import { addCommands } from '../../commands/dispatcher'
import type { Game } from '../../engine/game'
import { addCampWaystoneButton } from '../travel/journeys'
import { HOP_COMMANDS } from './commands'
import { serversButton } from './server-menu'

/** Moving between the servers of a network, alone or as a party. */
export function install(game: Game): void {
  addCommands(game, HOP_COMMANDS)
  addCampWaystoneButton(game, (player) => serversButton(game, player))
  keepThoseWhoFlee(game)
}

/** Anyone can hang up and join another server, or ask a proxy to move them. From a fight, they must come back here, or wait. */
function keepThoseWhoFlee(game: Game): void {
  const keptUntil = new Map<string, number>()
  game.events.during('playerLeaving', ({ player }) => {
    for (const [uuid, until] of keptUntil) if (until <= game.now) keptUntil.delete(uuid)
    if (player.isAlive && player.isInFight) keptUntil.set(player.uuid, game.now + game.content.travel.kept_after_fight)
  })
  game.events.during('playerEntering', ({ player }) => keptUntil.delete(player.uuid))
  game.saves.keepWhile((uuid) => game.now < (keptUntil.get(uuid) ?? 0))
}
