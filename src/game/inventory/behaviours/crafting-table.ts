import type { Game } from '../../../engine/game'
import { openWindow } from '../../../engine/items/open-windows'
import { carriedSlots } from '../../../engine/items/window'
import { addBlockBehaviour, named } from '../../../engine/world/block-behaviours'
import { craftingSlots } from '../crafting'

/** It opens a grid of three by three. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: named(/^crafting_table$/),
    worksAnywhere: true,
    use(player, { at }) {
      const slots = [...craftingSlots(game, player, 3), ...carriedSlots(player.inventory)]
      openWindow(game, player, { layout: 'crafting', title: 'Crafting', slots, block: at })
      return true
    },
  })
}
