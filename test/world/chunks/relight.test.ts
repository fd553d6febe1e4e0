import fc from 'fast-check'
import { blockState } from '../../../src/minecraft/block-states'
import { chunksAround } from '../../../src/world/chunk-area'
import { Column } from '../../../src/world/chunks/column'
import { ColumnBuilder } from '../../../src/world/chunks/column-builder'
import { decodeColumn, encodeColumn } from '../../../src/world/chunks/column-codec'
import { Relighter } from '../../../src/world/chunks/relight'
import { nibblesOf } from '../../../src/world/chunks/section'
import { chunkKey } from '../../../src/world/terrain'
import { Sketch } from './sketch'

const BLOCKS = [
  ...['air', 'air', 'air', 'stone', 'stone', 'torch', 'glowstone', 'magma_block', 'water', 'oak_leaves'],
  ...['oak_slab[type=bottom]', 'oak_slab[type=top]', 'oak_stairs[facing=east]', 'oak_stairs[facing=west,half=top]'],
]
const ORIGIN = { x: 0, z: 0 }
const AROUND = chunksAround(ORIGIN)
const BUDGET = 8192

/** Ground to y -62, then a cave two blocks high, under a thin roof. */
const cellar = () => new Sketch().layers('stone', -64, -62).layers('stone', -59)
/** A roof 29 blocks wide, 100 over the ground. */
const hall = () => new Sketch().layers('stone', -64).fill('stone', [-6, 36, -6], [22, 36, 22])

/** Columns that are edited along with the sketch that they were built from. */
class Site {
  columns = new Map()
  saved = new Map()
  light = new Relighter(this.columns, () => undefined)

  constructor(
    readonly sketch,
    built = buildAround(sketch, 1),
  ) {
    for (const [key, data] of built) this.columns.set(key, new Column(data))
  }

  set(block, x, y, z) {
    const column = this.columns.get(chunkKey(x >> 4, z >> 4))
    if (!column) return
    this.sketch.fill(block, [x, y, z])
    column.setBlock(x, y, z, blockState(block))
    this.light.blockChanged({ x, y, z })
  }

  unload({ x, z }) {
    const column = this.columns.get(chunkKey(x, z))
    if (column)
      this.saved.set(chunkKey(x, z), encodeColumn({ ...column.data, staleLight: column.lightBacklog.sections }))
    this.columns.delete(chunkKey(x, z))
  }

  load({ x, z }) {
    if (this.columns.has(chunkKey(x, z))) return
    this.columns.set(chunkKey(x, z), new Column(decodeColumn(this.saved.get(chunkKey(x, z)))))
    this.light.columnLoaded({ x, z })
  }

  /** Returns how many cells it checked. */
  settle() {
    let checked = 0
    while (!this.light.isIdle) checked += this.light.run(BUDGET)
    return checked
  }

  /** The chunks whose light is not what lighting them afresh gives, or is still in doubt. */
  wronglyLit() {
    const afresh = new ColumnBuilder(this.sketch)
    return AROUND.filter(({ x, z }) => {
      const { data, lightBacklog } = this.columns.get(chunkKey(x, z))
      return lightBacklog.sections.length > 0 || !lightOf(data).equals(lightOf(afresh.build(x, z)))
    })
  }
}

function buildAround(sketch, radius) {
  const builder = new ColumnBuilder(sketch)
  const built = new Map()
  for (let x = -radius; x <= radius; x++)
    for (let z = -radius; z <= radius; z++) built.set(chunkKey(x, z), builder.build(x, z))
  return built
}

const lightOf = ({ sections }) =>
  Buffer.concat(sections.flatMap(({ skyLight, blockLight }) => [nibblesOf(skyLight), nibblesOf(blockLight)]))

test('whatever edits, pauses, unloads and loads come between, the light ends as lighting it afresh gives', () => {
  const between = (min, max) => fc.integer({ min, max })
  const neighbour = fc.constantFrom(ORIGIN, { x: 1, z: 0 }, { x: 0, z: -1 }, { x: 1, z: -1 })
  const step = fc.oneof(
    {
      weight: 8,
      arbitrary: fc.record({
        set: fc.tuple(fc.constantFrom(...BLOCKS), between(14, 16), between(-61, -58), between(-1, 1)),
      }),
    },
    { weight: 4, arbitrary: fc.record({ run: between(1, 600) }) },
    { weight: 1, arbitrary: fc.record({ unload: neighbour }) },
    { weight: 1, arbitrary: fc.record({ load: neighbour }) },
  )
  const untouched = buildAround(cellar(), 2)
  const before = lightOf(untouched.get(0))
  fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 40 }), (steps) => {
      const site = new Site(cellar(), untouched)
      for (const { set, run, unload, load } of steps) {
        if (set) site.set(...set)
        else if (run) expect(site.light.run(run)).toBeLessThanOrEqual(run)
        else if (unload) site.unload(unload)
        else site.load(load)
      }
      AROUND.forEach((chunk) => site.load(chunk))
      site.settle()
      expect(site.wronglyLit()).toEqual([])
    }),
    { seed: 1, numRuns: 20, endOnFailure: true },
  )
  expect(lightOf(untouched.get(0)).equals(before)).toBe(true)
})

test('an edit that changes no light costs a look at seven cells for each kind', () => {
  const site = new Site(hall().fill('oak_trapdoor[open=false]', [8, 36, 8]))
  site.set('oak_trapdoor[open=true]', 8, 36, 8)
  expect(site.settle()).toBe(14)
})

test('one who keeps toggling a skylight builds up no backlog, and holds up no torch', () => {
  const site = new Site(hall())
  const backlogs = Array.from({ length: 120 }, (_, tick) => {
    site.set(tick % 2 ? 'stone' : 'air', 8, 36, 8)
    site.light.run(1024)
    return site.light.backlog
  })
  expect(Math.min(...backlogs.slice(10))).toBeGreaterThan(0)
  expect(Math.max(...backlogs)).toBeLessThan(29 * 29 * 10)

  site.set('air', 8, 36, 8)
  site.settle()
  site.set('stone', 8, 36, 8)
  site.light.run(BUDGET)
  site.set('torch', 4, -63, 4)
  site.light.run(BUDGET)
  expect([site.columns.get(0).blockLightAt(4, -50, 4), site.light.isIdle]).toEqual([1, false])
  site.settle()
  expect(site.wronglyLit()).toEqual([])
})
