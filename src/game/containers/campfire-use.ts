import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { OFF_HAND } from '../../engine/items/inventory'
import { addItemBehaviour } from '../../engine/items/item-behaviours'
import { addBlockBehaviour } from '../../engine/world/block-behaviours'
import { blockEntitiesIn } from '../../engine/world/block-entities'
import { blockName, type BlockState } from '../../minecraft/block-states'
import { CAMPFIRE_FOODS, isCampfire } from '../../minecraft/smelting'
import { Campfire } from './campfire'
import { breakContainer, containerAt } from './container-blocks'
import { containersIn } from './containers'

const matches = (state: BlockState): boolean => isCampfire(blockName(state))

/** Raw food goes on a campfire from either hand. */
export function addCampfires(game: Game): void {
  addBlockBehaviour(game, {
    matches,
    use: (player, { at }) => layFood(game, player, player.inventory.slotIn('main'), at),
    removed({ world, at }, cause) {
      breakContainer(game, world, at, cause)
      blockEntitiesIn(world).show(at, undefined)
    },
  })
  addItemBehaviour(game, {
    matches: ({ id }) => CAMPFIRE_FOODS.has(id),
    useOnBlock(player, slot, block) {
      if (slot !== OFF_HAND || player.isSneaking || !matches(block.state)) return false
      return !game.allows('blockUse', { ...block, player }) || layFood(game, player, slot, block.at)
    },
  })
  // One that has been lit again has work to do.
  game.events.during('blockChanged', ({ world, at, before, after }) => {
    const campfire = before !== after && blockName(before) === blockName(after) && matches(after)
    const container = campfire && containersIn(world).at(at)
    if (container) containersIn(world).noteChange(container)
  })
}

/** Returns whether that was the end of the click. For a client it is, even if the campfire is full. */
function layFood(game: Game, player: Player, slot: number, at: Point): boolean {
  const { inventory, world } = player
  const food = inventory.slots[slot]
  if (!food || food.found || !CAMPFIRE_FOODS.has(food.item)) return false
  const campfire = containerAt(game, world, at)
  if (campfire instanceof Campfire && campfire.lay(game, player, food.item) && player.mode !== 'creative')
    inventory.useOne(slot)
  return true
}
