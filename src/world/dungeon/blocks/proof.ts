import { type Point, formatBlock } from '../../../core/geometry'
import { AIR, type BlockState, blockName } from '../../../minecraft/block-states'
import { type Box, FEET_Y, type Floor, TILE_SIZE, type Tile, WALL, chestBlockOf, middleOf } from '../floor'
import { SIDES, contains, markAt, padded } from '../tiles'
import { descentBlocks, gateBlocks } from './fixtures'
import { blocksOf, eachColumn, eachColumnOf, tileAt } from './site'
import { type Blocks, LEAP, Walk } from './walk'

/** What keeps a floor from being played as planned, found by walking its blocks. A sound floor gives nothing. */
export function unreachableIn(dungeon: Blocks, floor: Floor): string[] {
  const start = middleOf(floor.start)
  const openings = [...gateBlocks(floor).map((at) => ({ at, state: AIR })), ...descentBlocks(floor)]
  const shut = new Walk(dungeon, start)
  const opened = new Walk(changed(dungeon, openings), start)
  const inside = floor.map.vault && padded(floor.map.vault.box, -1)
  const isInVault = (tile: Tile) => !!inside && contains(inside, tile)
  const walksTo = (tile: Tile) => (isInVault(tile) ? [opened] : [shut, opened])
  const faults: string[] = []

  for (const { at, rarity } of floor.chests) {
    const { x, y, z } = chestBlockOf(at)
    const isBeside = (walk: Walk) => SIDES.some(([dx, dz]) => walk.reachesOnTheLevel(x + dx, z + dz))
    if (blockName(dungeon.blockAt(x, y, z)) !== 'chest') faults.push(`the ${rarity} chest at ${at.join()} is missing`)
    else if (!walksTo(at).every(isBeside)) faults.push(`the ${rarity} chest at ${at.join()} cannot be reached`)
  }

  const places = [
    ...floor.portals.map(({ at, kind }) => ({ at, name: `${kind} portal` })),
    ...floor.groundLoot.map(({ at }) => ({ at, name: 'loot' })),
    ...floor.enemies.map(({ at, role }) => ({ at, name: role })),
  ]
  for (const { at, name } of places) {
    if (!walksTo(at).every((walk) => covers(walk, at))) faults.push(`the ${name} at ${at.join()} cannot be reached`)
  }

  if (inside && firstReached(shut, blocksOf(inside), () => true))
    faults.push('the vault can be entered while it is shut')
  return [...faults, ...new Set([shut, opened].flatMap((walk) => escapesIn(walk, floor)))]
}

/** The border is wall, so nobody gets outside it without being on a wall, or over one from something raised. */
function escapesIn(walk: Walk, { map }: Floor): string[] {
  const last = map.tiles.length * TILE_SIZE - 1
  const isWall = (x: number, z: number) => markAt(map.tiles, tileAt(x, z)) === WALL
  const trespass = firstReached(walk, padded([0, 0, last, last], LEAP), isWall)
  return [
    ...(trespass ? [`a wall or the outside can be reached at ${tileAt(trespass.x, trespass.z).join()}`] : []),
    ...(walk.pit ? [`a player can fall out of the world at ${formatBlock(walk.pit)}`] : []),
  ]
}

function firstReached(walk: Walk, area: Box, counts: (x: number, z: number) => boolean): Point | undefined {
  let found: Point | undefined
  eachColumn(area, (x, z) => {
    if (!found && walk.reaches(x, z) && counts(x, z)) found = { x, y: FEET_Y, z }
  })
  return found
}

function covers(walk: Walk, tile: Tile): boolean {
  let isCovered = true
  eachColumnOf(tile, (x, z) => (isCovered &&= walk.reachesOnTheLevel(x, z)))
  return isCovered
}

/** The same blocks, but for a few. */
export function changed(blocks: Blocks, changes: readonly { at: Point; state: BlockState }[]): Blocks {
  const keyOf = (x: number, y: number, z: number) => (y << 20) + (z << 10) + x
  const states = new Map(changes.map(({ at, state }) => [keyOf(at.x, at.y, at.z), state]))
  const columns = new Set(changes.map(({ at }) => at.x))
  return {
    bounds: blocks.bounds,
    blockAt: (x, y, z) => (columns.has(x) ? states.get(keyOf(x, y, z)) : undefined) ?? blocks.blockAt(x, y, z),
  }
}
