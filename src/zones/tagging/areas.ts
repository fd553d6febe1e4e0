import type { Zone } from '../../content/zones-schema'
import { clamp, lerp } from '../../core/geometry'
import { CELL } from '../layout'
import type { Grid } from './grid'

/** The corners of a polygon, each as x and z. */
type Area = Zone['areas'][number]

/** The cells whose middles an area holds, as runs along a row: the first cell, and the one after the last. */
export function* cellRunsIn(area: Area, grid: Grid): Generator<[from: number, to: number]> {
  for (let first = 0; first < grid.size; first += grid.width) {
    const cellEastOf = (x: number) => first + clamp(Math.ceil((x - grid.middleX(first)) / CELL), 0, grid.width)
    const crossings = crossingsAt(area, grid.middleZ(first))
    for (let i = 0; i < crossings.length; i += 2) yield [cellEastOf(crossings[i]!), cellEastOf(crossings[i + 1]!)]
  }
}

/** Where its edges cross a line of the map, from west to east. They come in pairs, between which is the inside. */
function crossingsAt(area: Area, z: number): number[] {
  const crossings: number[] = []
  area.forEach(([x1, z1], corner) => {
    const [x2, z2] = area.at(corner - 1)!
    if (z1 <= z !== z2 <= z) crossings.push(lerp(x1, x2, (z - z1) / (z2 - z1)))
  })
  return crossings.sort((a, b) => a - b)
}
