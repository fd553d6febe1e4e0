import { formatBlock } from '../../../core/geometry'
import { blockName } from '../../../minecraft/block-states'
import { type Floor, type Tile, WALL, chestBlockOf, middleOf } from '../floor'
import { SIDES, contains, markAt, padded, tilesIn } from '../tiles'
import { eachColumnOf } from './columns'
import { gateBlocks } from './fixtures'
import { type Blocks, Walk } from './walk'

interface Goal {
  readonly at: Tile
  readonly name: string
  readonly isMet: () => boolean
}

/** What keeps a floor from being played as planned, found by walking its blocks. A sound floor gives nothing. */
export function unreachableIn(dungeon: Blocks, floor: Floor): string[] {
  const walk = new Walk(dungeon, middleOf(floor.start))
  const goals = goalsOf(dungeon, floor, walk)
  const inside = floor.map.vault && padded(floor.map.vault.box, -1)
  const missed = (inVault: boolean) =>
    goals
      .filter(({ at, isMet }) => (!!inside && contains(inside, at)) === inVault && !isMet())
      .map(({ at, name }) => `the ${name} at ${at.join()} cannot be reached`)

  const faults = missed(false)
  if (inside && tilesIn(inside).some((tile) => touches(walk, tile))) faults.push('the vault can be entered while shut')
  walk.open(gateBlocks(floor))
  return [...faults, ...missed(true), ...escapesIn(walk, floor)]
}

function goalsOf(dungeon: Blocks, floor: Floor, walk: Walk): Goal[] {
  const canOpenChest = (tile: Tile) => {
    const { x, y, z } = chestBlockOf(tile)
    const isBeside = SIDES.some(([dx, dz]) => walk.reachesOnTheLevel(x + dx, z + dz))
    return isBeside && blockName(dungeon.blockAt(x, y, z)) === 'chest'
  }
  const standIn = (at: Tile, name: string): Goal => ({ at, name, isMet: () => covers(walk, at) })
  return [
    ...floor.chests.map(({ at, rarity }) => ({ at, name: `${rarity} chest`, isMet: () => canOpenChest(at) })),
    ...floor.portals.map(({ at, kind }) => standIn(at, `${kind} portal`)),
    ...floor.groundLoot.map(({ at }) => standIn(at, 'loot')),
    ...floor.enemies.map(({ at, role }) => standIn(at, role)),
  ]
}

function escapesIn(walk: Walk, { map: { tiles } }: Floor): string[] {
  const last = tiles.length - 1
  const wall = tilesIn([0, 0, last, last]).find((tile) => markAt(tiles, tile) === WALL && touches(walk, tile))
  // A leap carries two tiles, so whoever gets over the border lands within that.
  const beyond = [
    ...tilesIn([-2, -2, last + 2, -1]),
    ...tilesIn([-2, last + 1, last + 2, last + 2]),
    ...tilesIn([-2, 0, -1, last]),
    ...tilesIn([last + 1, 0, last + 2, last]),
  ].find((tile) => touches(walk, tile))
  return [
    ...(wall ? [`a player can get onto the wall at ${wall.join()}`] : []),
    ...(beyond ? [`a player can get outside the border at ${beyond.join()}`] : []),
    ...(walk.pit ? [`a player can fall down the shaft at ${formatBlock(walk.pit)}`] : []),
  ]
}

function touches(walk: Walk, tile: Tile): boolean {
  let isTouched = false
  eachColumnOf(tile, (x, z) => (isTouched ||= walk.reaches(x, z)))
  return isTouched
}

function covers(walk: Walk, tile: Tile): boolean {
  let isCovered = true
  eachColumnOf(tile, (x, z) => (isCovered &&= walk.reachesOnTheLevel(x, z)))
  return isCovered
}
