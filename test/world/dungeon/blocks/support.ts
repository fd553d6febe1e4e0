import { loadContent } from '../../../../src/game/load-content'
import { blockName } from '../../../../src/minecraft/block-states'
import { Dungeon } from '../../../../src/world/dungeon/blocks/dungeon'
import { FEET_Y } from '../../../../src/world/dungeon/floor'
import { planFloor } from '../../../../src/world/dungeon/plan-floor'

export const { raids } = loadContent()

export function build(destination, seed, content = raids) {
  const floor = planFloor(content, destination, seed)
  return { floor, dungeon: new Dungeon(content, floor) }
}

export const columnsOf = ([column, row]) =>
  [0, 1, 2, 3].map((i) => ({ x: column * 2 + (i & 1), z: row * 2 + (i >> 1) }))

/** The states over a tile, from one height to another. Height 0 is the feet's. */
export function statesOver(dungeon, tile, from, to = from) {
  const states = []
  for (const { x, z } of columnsOf(tile)) {
    for (let up = from; up <= to; up++) states.push(dungeon.blockAt(x, FEET_Y + up, z))
  }
  return states
}

export const namesOver = (dungeon, tiles, from, to = from) =>
  new Set(tiles.flatMap((tile) => statesOver(dungeon, tile, from, to).map(blockName)))
