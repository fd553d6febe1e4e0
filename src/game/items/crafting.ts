import type { Recipe } from '../../content/items-schema'
import type { Stack } from './inventory'

type Grid = readonly (Stack | undefined)[]

/** What a square grid makes. A pattern may lie anywhere in it, and may be mirrored. */
export function craftingResult(grid: Grid, side: number, recipes: readonly Recipe[]): Stack | undefined {
  if (grid.every((stack) => stack === undefined)) return undefined
  const made = recipes.find(({ pattern, key }) => {
    const mirrored = pattern.map((row) => row.split('').reverse().join(''))
    return [pattern, mirrored].some((rows) => liesSomewhere(rows, key, grid, side))
  })?.result
  // Crafting is no way to smuggle a find out of a run.
  return made && grid.some((stack) => stack?.found) ? { ...made, found: true } : made
}

function liesSomewhere(rows: readonly string[], key: Recipe['key'], grid: Grid, side: number): boolean {
  for (let top = 0; top + rows.length <= side; top++) {
    for (let left = 0; left + rows[0]!.length <= side; left++) {
      const matches = grid.slice(0, side * side).every((stack, index) => {
        const letter = rows[Math.floor(index / side) - top]?.[(index % side) - left] ?? ' '
        return letter === ' ' ? stack === undefined : stack !== undefined && key[letter]!.includes(stack.item)
      })
      if (matches) return true
    }
  }
  return false
}
