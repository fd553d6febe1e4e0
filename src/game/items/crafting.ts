import { leftoverOf } from '../../minecraft/recipes'
import type { Game } from '../game'
import type { Player } from '../player'
import { type Stack, withCount } from './inventory'
import { give } from './mail'
import { RecipeBook } from './recipe-book'
import { type Slot, slotsOver } from './window'

/** The result, and then a square grid. */
export function craftingSlots(game: Game, player: Player, side: number): Slot[] {
  const { grid } = player.inventory
  const result: Slot = {
    group: 'result',
    get stack(): Stack | undefined {
      const made = RecipeBook.of(game.content).match(grid, side)?.result
      // Crafting is no way to smuggle a find out of a run.
      return made && grid.some((stack) => stack?.found) ? { ...made, found: true } : made
    },
    take: () => useUpIngredients(game, player),
  }
  return [result, ...slotsOver(grid, 0, side * side, 'grid')]
}

function useUpIngredients(game: Game, { uuid, inventory: { grid } }: Player): void {
  for (const [place, stack] of grid.entries()) {
    if (!stack) continue
    const item = leftoverOf(stack.item)
    const leftover = item === undefined ? undefined : { ...stack, item, count: 1 }
    grid[place] = withCount(stack, stack.count - 1) ?? leftover
    if (leftover && stack.count > 1) give(game, uuid, [leftover])
  }
}
