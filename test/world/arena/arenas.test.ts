import { loadContent } from '../../../src/game/load-content'
import { WIDEST_BODY } from '../../../src/content/raids/enemy-schema'
import { ARENAS } from '../../../src/content/waves/terms'
import { blockOf } from '../../../src/core/geometry'
import { fits } from '../../../src/engine/motion/collision'
import { isHarmful } from '../../../src/minecraft/block-traits'
import { registry } from '../../../src/minecraft/registry'
import { ArenaBlocks, HEADROOM } from '../../../src/world/arena/arena-blocks'
import { CENTRE, START, isOpen, planArena } from '../../../src/world/arena/plan'
import { Column } from '../../../src/world/chunks/column'
import { ColumnBuilder } from '../../../src/world/chunks/column-builder'
import { eachColumn } from '../../../src/world/dungeon/blocks/columns'
import { Walk } from '../../../src/world/dungeon/blocks/walk'
import { FEET_Y, middleOf, tileAt } from '../../../src/world/dungeon/floor'

describe.each(ARENAS)('the %s arena', (name) => {
  const [blocks, plan] = [new ArenaBlocks(name), planArena(name)]

  test('can be walked on exactly where its plan says, unharmed, with no way out or up', () => {
    const walk = new Walk(blocks, blockOf(START))
    const { minX, minZ, maxX, maxZ } = blocks.bounds
    const faults = []
    eachColumn([minX, minZ, maxX - 1, maxZ - 1], (x, z) => {
      const isHarmless = [-1, 0].every((up) => !isHarmful(blocks.blockAt(x, FEET_Y + up, z)))
      const isRight = isOpen(plan, tileAt(x, z)) ? walk.reachesOnTheLevel(x, z) && isHarmless : !walk.reaches(x, z)
      if (!isRight) faults.push([x, z])
    })
    expect([faults.slice(0, 5), walk.pit]).toEqual([[], undefined])
  })

  test('has room for the largest body at each gate, and where the boss and the party appear', () => {
    const places = [CENTRE, START, ...Object.values(plan.gates).flat().map(middleOf)]
    expect(places.filter((at) => !fits(blocks, { width: WIDEST_BODY, height: HEADROOM }, at))).toEqual([])
    expect([plan.gates.north[1], plan.gates.east[1]].map(middleOf)).toMatchObject([
      { x: CENTRE.x, z: CENTRE.z - 26 },
      { x: CENTRE.x + 26, z: CENTRE.z },
    ])
  })

  test('is lit by its own lamps', () => {
    const column = new Column(new ColumnBuilder(blocks).build(1, 1))
    const levels = []
    eachColumn([16, 16, 31, 31], (x, z) => {
      if (isOpen(plan, tileAt(x, z))) levels.push(column.blockLightAt(x, FEET_Y, z))
    })
    expect(Math.min(...levels)).toBeGreaterThanOrEqual(5)
  })
})

test('no two arenas have the same plan', () => {
  expect(new Set(ARENAS.map((name) => planArena(name).tiles.join())).size).toBe(ARENAS.length)
})

test('no shipped enemy is too tall for an arena, even as a mini-boss', () => {
  const { enemies, rules } = loadContent().waves
  const heightOf = ({ model, scale, moves }) =>
    registry.entitiesByName[model].height * scale * (moves.length > 0 ? 1 : rules.mini_boss.scale)
  expect([...enemies.values()].filter((enemy) => heightOf(enemy) > HEADROOM).map(({ id }) => id)).toEqual([])
})
