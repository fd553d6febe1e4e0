import { TOP_LEVEL } from '../../content/fields'
import type { Item } from '../../content/item-catalog'
import { colored } from '../../minecraft/text'
import type { Game } from '../game'
import type { Player } from '../player'
import { throwOrb } from './orbs'
import { gainXp, leadOf } from './team'

/** A right click with an item that is neither worn nor swallowed. */
export function useTrainerItem(game: Game, player: Player, slot: number, item: Item): void {
  if (item.xp) feedCandy(game, player, slot, item.xp)
  else if (item.orb) throwOrb(game, player, item)
}

function feedCandy(game: Game, player: Player, slot: number, xp: number): void {
  const lead = leadOf(game, player)
  if (!lead || lead.level >= TOP_LEVEL) {
    return game.tell(player, colored('gray', 'You have no lead creature that can still grow.'))
  }
  player.inventory.useOne(slot)
  game.playSound(player, 'entity.generic.eat')
  gainXp(game, player, lead, xp)
}
