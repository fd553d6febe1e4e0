import { rungsOf } from '../../../../src/content/raids/ladder'
import { blockState } from '../../../../src/minecraft/block-states'
import { gateBlocks } from '../../../../src/world/dungeon/blocks/fixtures'
import { unreachableIn } from '../../../../src/world/dungeon/blocks/proof'
import { changed } from '../../../../src/world/dungeon/blocks/walk'
import { FEET_Y } from '../../../../src/world/dungeon/floor'
import { boxAround, isOnRing, tilesIn } from '../../../../src/world/dungeon/tiles'
import { build, columnsOf, raids } from './support'

test.each(['tutorial', ...rungsOf(raids)])('%j is sound on its blocks', (destination) => {
  const { floor, dungeon } = build(destination, 2024)
  expect(unreachableIn(dungeon, floor)).toEqual([])
})

describe('the proof finds', () => {
  const { floor, dungeon } = build('tutorial', 1)
  const faultsWith = (...changes) => unreachableIn(changed(dungeon, changes.flat()), floor)
  const fill = (tiles, block, from, to) =>
    tiles.flatMap(columnsOf).flatMap(({ x, z }) =>
      Array.from({ length: to - from + 1 }, (_, i) => ({
        at: { x, y: FEET_Y + from + i, z },
        state: blockState(block),
      })),
    )
  const ringRound = (tile) => tilesIn(boxAround(tile, 1)).filter((at) => isOnRing(boxAround(tile, 1), at))
  /** A piece of the south border, and the floor before it. */
  const [BORDER, BEFORE_BORDER] = [
    [11, 25],
    [11, 24],
  ]
  const ON_THE_WALL = expect.stringContaining('can get onto the wall')

  test('a chest that is walled in or fenced in, but not one behind a step', () => {
    const { at } = floor.chests[0]
    const fault = `the rare chest at ${at} cannot be reached`
    expect(faultsWith(fill(ringRound(at), 'stone', 0, 1))).toContain(fault)
    expect(faultsWith(fill(ringRound(at), 'oak_fence', 0, 0))).toContain(fault)
    expect(faultsWith(fill(ringRound(at), 'stone', 0, 0))).not.toContain(fault)
  })

  test('a chest that is missing', () => {
    const { at } = floor.chests[0]
    expect(faultsWith(fill([at], 'air', 0, 0))).toEqual([`the rare chest at ${at} cannot be reached`])
  })

  test.each([
    ['exit portal', floor.portals.find(({ kind }) => kind === 'exit').at],
    ['keykeeper', floor.enemies.find(({ role }) => role === 'keykeeper').at],
    ['loot', floor.groundLoot[0].at],
  ])('the %s under too low a roof', (name, at) => {
    expect(faultsWith(fill([at], 'stone', 1, 1))).toContain(`the ${name} at ${at} cannot be reached`)
  })

  test('a wall that can be jumped, and the way out that it gives', () => {
    expect(faultsWith(fill([BORDER], 'air', 2, 9))).toEqual([])
    expect(faultsWith(fill([BORDER], 'air', 1, 9))).toEqual([ON_THE_WALL])
    const outside = expect.stringContaining('outside the border')
    expect(faultsWith(fill([BORDER, [11, 26]], 'air', 1, 20))).toContainEqual(outside)
  })

  test('a wall that can be climbed', () => {
    expect(faultsWith(fill([BEFORE_BORDER], 'vine', 0, 5))).toContainEqual(ON_THE_WALL)
  })

  test('a low wall within a leap of a step', () => {
    expect(faultsWith(fill([BORDER], 'air', 2, 9), fill([[11, 23]], 'stone', 0, 0))).toContainEqual(ON_THE_WALL)
  })

  test('a hole in the ground', () => {
    expect(faultsWith(fill([BEFORE_BORDER], 'air', -8, 0))).toContainEqual(expect.stringContaining('can fall'))
  })

  test('a vault that is breached, or whose gate is open', () => {
    const [west, north] = floor.map.vault.box
    const fault = 'the vault can be entered while shut'
    expect(faultsWith(fill([[west, north + 1]], 'air', 0, 1))).toContain(fault)
    expect(faultsWith(gateBlocks(floor).map((at) => ({ at, state: blockState('air') })))).toEqual([fault])
  })

  test('a vault whose gate leads nowhere', () => {
    const [column, row] = floor.map.vault.gate
    const faults = faultsWith(fill([[column + 1, row]], 'stone', 0, 5))
    expect(faults).toContain(`the rare chest at 20,5 cannot be reached`)
  })
})
