import type { LootRarity } from '../../content/raids/raids-schema'
import type { Game } from '../../engine/game'
import type { Stack } from '../../engine/items/inventory'
import type { World } from '../../engine/world/world'
import { capitalized, colored, type Span } from '../../minecraft/text'
import { chestBlockOf, type Tile } from '../../world/dungeon/floor'
import { Chest } from '../containers/chest'
import { containersIn } from '../containers/containers'
import { asFound } from '../runs/found-items'

/** Such as `Epic chest`, in its tier's colour. */
export function rarityLabel(game: Game, rarity: LootRarity, thing: string): Span {
  return colored(
    rarity === 'common' ? 'dark_gray' : game.content.raids.tiers[rarity].color,
    `${capitalized(rarity)} ${thing}`,
  )
}

export function stockChest(game: Game, world: World, at: Tile, rarity: LootRarity, loot: readonly Stack[]): Chest {
  const chest = new Chest(chestBlockOf(at), rarityLabel(game, rarity, 'chest'))
  const stacks = loot.flatMap((stack) => inFullStacks(asFound(stack), game.content.items.get(stack.item).stackSize))
  game.random.shuffled([...chest.slots.keys()]).forEach((slot, index) => (chest.slots[slot] = stacks[index]))
  containersIn(world).add(chest)
  return chest
}

function inFullStacks(stack: Stack, stackSize: number): Stack[] {
  const length = Math.ceil(stack.count / stackSize)
  return Array.from({ length }, (_, index) => ({
    ...stack,
    count: Math.min(stackSize, stack.count - index * stackSize),
  }))
}
