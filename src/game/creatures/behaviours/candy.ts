import { TOP_LEVEL } from '../../../content/fields'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { addItemBehaviour, refuseFind } from '../../../engine/items/item-behaviours'
import { colored } from '../../../minecraft/text'
import { gainXp, leadOf } from '../team'

/** Candy gives XP to the lead creature. */
export function install(game: Game): void {
  addItemBehaviour(game, {
    matches: ({ xp }) => xp !== undefined,
    worksOnMobs: true,
    use: (player, slot, { xp }) => feedCandy(game, player, slot, xp!),
  })
}

function feedCandy(game: Game, player: Player, slot: number, xp: number): void {
  if (player.inventory.slots[slot]?.found) return refuseFind(game, player)
  const lead = leadOf(game, player)
  if (!lead || lead.level >= TOP_LEVEL) {
    return game.tell(player, colored('gray', 'You have no lead creature that can still grow.'))
  }
  player.inventory.useOne(slot)
  game.playSound(player, 'entity.generic.eat')
  gainXp(game, player, lead, xp)
}
