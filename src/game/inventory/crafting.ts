import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { type Stack, withCount } from '../../engine/items/inventory'
import { handOver } from '../../engine/items/mail'
import { gridSide, type Slot, slotsOver, type Window } from '../../engine/items/window'
import { leftoverOf } from '../../minecraft/recipes'
import { RecipeBook } from './recipe-book'

declare module '../../engine/events' {
  interface GameEvents {
    itemCrafted: { player: Player; stack: Stack }
  }
}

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
    take() {
      const { stack } = result
      useUpIngredients(game, player)
      if (stack) game.events.emit('itemCrafted', { player, stack })
    },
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

function useUpIngredients(game: Game, player: Player): void {
  const { grid } = player.inventory
  for (const [place, stack] of grid.entries()) {
    if (!stack) continue
    const item = leftoverOf(stack.item)
    const leftover = item === undefined ? undefined : { ...stack, item, count: 1 }
    grid[place] = withCount(stack, stack.count - 1) ?? leftover
    if (leftover && stack.count > 1) handOver(game, player, [leftover])
  }
}
