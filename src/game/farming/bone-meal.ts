import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { spillFromBlock } from '../../engine/items/ground-item'
import { addItemBehaviour } from '../../engine/items/item-behaviours'
import type { PlacedBlock } from '../../engine/world/block-behaviours'
import { middleOfBlock } from '../../engine/world/reach'
import { blockName } from '../../minecraft/block-states'
import { mayBuild } from '../blocks/access'
import { permittedShoots, setShoots } from './growth'
import { fertilised } from './plants'

/** Bone meal on one of these yields another. */
const TALL_FLOWERS = /^(sunflower|lilac|rose_bush|peony)$/
const SOUND = 'item.bone_meal.use'

export function addBoneMeal(game: Game): void {
  addItemBehaviour(game, {
    matches: ({ id }) => id === 'bone_meal',
    useOnBlock(player, slot, block) {
      const { world, at, state } = block
      const name = blockName(state)
      const isFed = TALL_FLOWERS.test(name)
        ? copyFlower(game, player, slot, block)
        : world.rules.isEditable && world.isLoadedAround(at) && feed(game, player, slot, block)
      if (isFed) {
        game.events.emit('sound', { world, at: middleOfBlock(at), name: SOUND })
        game.events.emit('particles', {
          world,
          at: [middleOfBlock(at)],
          name: 'happy_villager',
          count: 15,
          spread: 0.4,
        })
      }
      return isFed
    },
  })
}

function feed(game: Game, player: Player, slot: number, block: PlacedBlock): boolean {
  const wanted = fertilised(block, game.random)
  if (!wanted || !spend(game, player, slot, block)) return false
  const cause = { action: 'sprout', by: player.uuid }
  setShoots(game, block.world, permittedShoots(game, block, wanted, cause), cause)
  return true
}

function copyFlower(game: Game, player: Player, slot: number, block: PlacedBlock): boolean {
  if (!spend(game, player, slot, block)) return false
  spillFromBlock(game, block.world, block.at, [{ item: blockName(block.state), count: 1 }])
  return true
}

/** Returns whether they may work on the block, and have paid. */
function spend(game: Game, player: Player, slot: number, { world, at, state }: PlacedBlock): boolean {
  const { inventory } = player
  const stack = inventory.slots[slot]
  // A listener may have taken the item away, or changed the block.
  if (!mayBuild(game, player, at) || inventory.slots[slot] !== stack || world.blockHolding(at) !== state) return false
  if (player.mode !== 'creative') inventory.useOne(slot)
  return true
}
