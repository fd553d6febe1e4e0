import { addCommands } from '../../commands/dispatcher'
import type { Game } from '../../engine/game'
import { addPlayerSystem } from '../../engine/systems'
import { foodOf } from '../../minecraft/food'
import { GUIDE_COMMANDS } from './commands'
import { followGoals } from './goals'
import { JOURNEY } from './journey'
import { welcome } from './welcome'
import { showZoneOnEntry } from './zone-banner'

/** Tells each player where they are, and what to do next. */
export function install(game: Game): void {
  game.saves.readAtLogin(JOURNEY)
  addPlayerSystem(game, 'players', 'guide', showZoneOnEntry, followGoals)
  game.events.during('playerJoined', ({ player }) => welcome(game, player))
  game.events.during('itemConsumed', ({ player, item }) => {
    if (foodOf(item.id)) JOURNEY.of(player).hasEaten = true
  })
  addCommands(game, GUIDE_COMMANDS)
}
