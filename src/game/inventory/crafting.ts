import { leftoverOf } from '../../minecraft/recipes'
import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'
import { type Stack, withCount } from '../../engine/items/inventory'
import { give } from '../../engine/items/mail'
import { RecipeBook } from './recipe-book'
import { type Slot, type Window, gridSide, slotsOver } from '../../engine/items/window'

/** The result, and then a square grid. */
export function craftingSlots(game: Game, player: Player, side: number): Slot[] {
  const { grid } = player.inventory
  const result: Slot = {
    group: 'result',
    get stack(): Stack | undefined {
      const made = RecipeBook.of(game.content).match(grid, side)?.result
      if (!made || isMixed(grid)) return undefined
      return grid.some((stack) => stack?.found) ? { ...made, found: true } : made
    },
    take: () => useUpIngredients(game, player),
  }
  return [result, ...slotsOver(grid, 0, side * side, 'grid')]
}

export function explainMissingResult(game: Game, player: Player, window: Window): void {
  const { grid } = player.inventory
  if (isMixed(grid) && RecipeBook.of(game.content).match(grid, gridSide(window)))
    game.actionBar(player, 'A find cannot be crafted with what you brought until it is yours')
}

/** Marked as found, what came of it could cost a player what they brought. Unmarked, it would smuggle a find out. */
function isMixed(grid: readonly (Stack | undefined)[]): boolean {
  return grid.some((stack) => stack?.found) && grid.some((stack) => stack && !stack.found)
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
