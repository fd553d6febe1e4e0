import { rmSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { loadContent } from '../../../src/game/load-content'
import { blockName } from '../../../src/minecraft/block-states'
import { biomeName } from '../../../src/minecraft/registry'
import { readChunk } from '../../../src/world/anvil/chunk-reader'
import { Tally } from '../../../src/world/anvil/tally'
import { boundsOf, chunksIn } from '../../../src/world/chunk-area'
import { Column } from '../../../src/world/chunks/column'
import { ColumnBuilder } from '../../../src/world/chunks/column-builder'
import { ImportedTerrain } from '../../../src/world/imported/imported-terrain'
import { LandFile, LandWriter, toLandChunk } from '../../../src/world/imported/land-file'
import { patchesAround } from '../../../src/world/imported/patches'
import { SEA_LEVEL } from '../../../src/world/terrain'
import { ZoneLayout } from '../../../src/zones/layout'
import { buildLayout, tagWorld } from '../../../src/zones/tagging/build-layout'
import { BuiltLand } from '../../../src/zones/tagging/sites/built-land'
import { findStart } from '../../../src/zones/tagging/sites/start'
import { scratchFolder } from '../../support/folders'
import { GROUND, chunkNbt, meadow } from '../../support/vanilla-world'

const content = loadContent()

/** The chunks lie in a row, east from the origin. A gap in the list is a hole. */
function rowOf(chunks, start = { x: 8, y: GROUND + 1, z: 8 }) {
  const writer = new LandWriter(join(scratchFolder(), 'land'))
  chunks.forEach((chunk, x) => chunk && writer.add([toLandChunk({ x, z: 0 }, readChunk(chunkNbt(chunk), new Tally()))]))
  return new ImportedTerrain(writer.finish(), start)
}

test('holes and all that is past the edge are sea', () => {
  const terrain = rowOf([{}, undefined, {}])
  const columns = new ColumnBuilder(terrain)
  const seen = [8, 24, 40, -5000, 8 + 2 ** 21].map((x) => [
    biomeName(terrain.surfaceBiomeAt(x, 8)),
    blockName(new Column(columns.build(x >> 4, 0)).blockAt(x, SEA_LEVEL, 8)),
  ])
  const [land, sea] = [
    ['plains', 'stone'],
    ['ocean', 'water'],
  ]
  expect(seen.slice(0, 4)).toEqual([land, sea, land, sea])
  expect(seen[4][0]).toBe('ocean')
})

test('light crosses the seam with the sea, both ways', () => {
  const block = (x, y, z) => (y === 70 ? 'stone' : y === 66 && x === 15 && z === 8 ? 'glowstone' : meadow(x, y))
  const columns = new ColumnBuilder(rowOf([{ block }]))
  expect(new Column(columns.build(1, 0)).blockLightAt(17, 66, 8)).toBe(13)
  expect(new Column(columns.build(0, 0)).skyLightAt(13, 68, 8)).toBe(12)
})

test('the ground leaves out trees and buildings, and the biome above it is the surface', () => {
  const block = (x, y) => (y === 70 ? ['oak_log', 'oak_leaves', 'oak_planks', 'dirt'][x & 3] : meadow(x, y))
  const terrain = rowOf([{ block, biome: (x, y) => (y < 40 ? 'lush_caves' : 'forest') }])
  expect([0, 1, 2, 3].map((x) => terrain.groundAt(x, 0))).toEqual([GROUND, GROUND, GROUND, 70])
  expect([terrain.surfaceBiomeAt(0, 0), terrain.biomeAt(0, 39, 0)].map(biomeName)).toEqual(['forest', 'lush_caves'])
})

test('a land file that is cut short or gone is named', () => {
  const { path } = rowOf([{}]).land
  truncateSync(path, statSync(path).size - 10)
  expect(() => new LandFile(path)).toThrow(`${path} is damaged`)
  rmSync(path)
  expect(() => new LandFile(path)).toThrow(`${path} is missing`)
})

describe('scattered land', () => {
  const pairAt = (far) => {
    const writer = new LandWriter(join(scratchFolder(), 'land'))
    const chunkOf = (biome) => readChunk(chunkNbt({ biome: () => biome }), new Tally())
    writer.add([toLandChunk({ x: far, z: far }, chunkOf('desert')), toLandChunk({ x: 0, z: 0 }, chunkOf('plains'))])
    return new ImportedTerrain(writer.finish(), { x: 8, y: GROUND + 1, z: 8 })
  }

  test('takes no more work or memory to tag for being far apart', () => {
    const costOf = (terrain) => {
      let reads = 0
      const { groundAt, biomeAt } = terrain
      terrain.groundAt = (...at) => (reads++, groundAt.apply(terrain, at))
      terrain.biomeAt = (...at) => (reads++, biomeAt.apply(terrain, at))
      return { cells: buildLayout(terrain, content).zones.length, reads }
    }
    const [near, far] = [costOf(pairAt(20)), costOf(pairAt(500))]
    expect(far.cells).toBe(near.cells)
    expect(far.reads).toBeLessThan(1.1 * near.reads)
  })

  test('has its zones where the land is, and sea between', () => {
    const layout = new ZoneLayout(tagWorld(pairAt(500), content), content)
    const tags = [8, 16, 4000, 7999, 8000, 8015].map((at) => layout.tagAt({ x: at, y: GROUND, z: at }, 0))
    expect(tags.map(({ zone, depth }) => `${zone.id} ${depth}`)).toEqual([
      'button_isle 0',
      'shoals -10',
      'shoals -10',
      'shoals -10',
      'sunscorch 0',
      'sunscorch 0',
    ])
  })

  test('lies in patches that hold every chunk with its margin, and never overlap', () => {
    const place = fc.integer({ min: -60, max: 60 })
    const holds = (chunks) => {
      const covered = patchesAround(chunks, 64)
        .flatMap(chunksIn)
        .map(({ x, z }) => `${x} ${z}`)
      const needed = chunks.flatMap((chunk) => chunksIn(boundsOf([chunk], 64))).map(({ x, z }) => `${x} ${z}`)
      expect(new Set([...covered, ...needed]).size).toBe(covered.length)
    }
    fc.assert(fc.property(fc.array(fc.record({ x: place, z: place }), { maxLength: 40, size: 'max' }), holds), {
      seed: 1,
      numRuns: 30,
    })
  })
})

test('a house that came with the land counts as built', () => {
  const holding = (name) => ({ block: (x, y, z) => (x === 8 && y === 65 && z === 8 ? name : meadow(x, y)) })
  const built = new BuiltLand(rowOf([holding('red_bed'), holding('oak_door'), holding('oak_log')]))
  const near = (kind) => [8, 24, 40].map((x) => built.findNear(kind, { x, y: 65, z: 8 }, 5) !== undefined)
  expect([near('homes'), near('works')]).toEqual([
    [true, false, false],
    [false, true, false],
  ])
})

describe('the start', () => {
  const startOf = (chunks, spawn?) => {
    const terrain = rowOf(chunks, spawn)
    return findStart(terrain, terrain.land.chunks, spawn !== undefined, content)
  }
  const flooded = (liquid) => ({ block: (x, y) => (y === GROUND ? liquid : meadow(x, y)) })
  const desert = { biome: () => 'desert' }

  test('is a spawn point that can be stood on, or the ground under one in the air or over one in the rock', () => {
    for (const y of [GROUND + 1, 200, 0]) {
      expect(startOf([desert, {}], { x: 3, y, z: 4 })).toEqual({ x: 3, y: GROUND + 1, z: 4 })
    }
  })

  test('keeps well away from lava', () => {
    expect(startOf([flooded('lava'), {}], { x: 8, y: GROUND + 1, z: 8 })).toEqual({ x: 20, y: GROUND + 1, z: 8 })
  })

  test("prefers the start zone's biomes, and then mild ones, where no spawn point is on the land", () => {
    const jungle = { biome: () => 'jungle' }
    expect(startOf([desert, jungle, {}]).x >> 4).toBe(2)
    expect(startOf([desert, jungle], { x: -900, y: 70, z: 0 }).x >> 4).toBe(1)
  })

  test('settles for a raft, and is nowhere in open water', () => {
    const raft = { block: (x, y, z) => (y === 70 && x === 5 && z === 6 ? 'oak_planks' : flooded('water').block(x, y)) }
    expect([startOf([raft]), startOf([flooded('water')])]).toEqual([{ x: 5, y: 71, z: 6 }, undefined])
  })
})
