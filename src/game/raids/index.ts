import { addCommands } from '../../commands/dispatcher'
import type { Game } from '../../engine/game'
import { addBlockBehaviour, named } from '../../engine/world/block-behaviours'
import { RAID_COMMANDS } from './commands'
import { openHub } from './hub-menu'
import { LADDER } from './ladder'

/** The ladder of generated floors, and the gate at the camp that leads to them. */
export function install(game: Game): void {
  game.saves.readAtLogin(LADDER)
  addBlockBehaviour(game, {
    matches: named(/^lodestone$/),
    use(player) {
      openHub(game, player)
      return true
    },
  })
  addCommands(game, RAID_COMMANDS)
}
