import { createHash } from 'node:crypto'
import { AIR, blockName, propertiesOf } from '../../../src/minecraft/block-states'
import { isLava, isLeaves, isSolid, isWater } from '../../../src/minecraft/block-traits'
import { biomeName } from '../../../src/minecraft/registry'
import { Island } from '../../../src/world/island/island'
import { HEIGHT, MIN_Y, SEA_LEVEL, biomeIndex } from '../../../src/world/terrain'
import { CAVES, Explorer, SIDES, grid, seeds } from './support'

const digest = ({ blocks, biomes }) => createHash('sha1').update(blocks).update(biomes).digest('hex')
const SAMPLES = grid(72, 18)

test('a chunk depends on the seed and its position alone', () => {
  const digests = (island, places) => places.map(({ x, z }) => digest(island.chunkAt(x, z)))
  const places = [...grid(72, 24), ...grid(1, 1)]
  const forwards = digests(new Island(7), places)
  expect(digests(new Island(7), places.toReversed())).toEqual(forwards.toReversed())
  expect(digests(new Island(8), grid(1, 1)).filter((hash) => forwards.includes(hash))).toEqual([])
})

test('a chunk holds the biomes that biomeAt gives, with cave biomes at least 12 blocks under the ground', () => {
  const island = new Island(1)
  const faults = []
  for (const chunk of SAMPLES) {
    const { biomes } = island.chunkAt(chunk.x, chunk.z)
    for (let step = 0; step < 16; step++) {
      const [x, z] = [chunk.x * 16 + step, chunk.z * 16 + ((step * 5) & 15)]
      for (let y = MIN_Y; y < MIN_Y + HEIGHT; y++) {
        const biome = biomes[biomeIndex(x, y, z)]
        const isInPlace =
          biome === island.surfaceBiomeAt(x, z) || (CAVES.includes(biomeName(biome)) && y <= island.groundAt(x, z) - 12)
        if (biome !== island.biomeAt(x, y, z) || !isInPlace) faults.push({ x, y, z })
      }
    }
  }
  expect(faults).toEqual([])
})

test('past the bounds lies plain sea, level with the sea inside them', () => {
  const world = new Explorer(1)
  const { maxX } = world.island.bounds
  const bed = world.island.groundAt(maxX - 1, 0)
  for (const x of [maxX, maxX + 100, -200_000]) {
    const column = Array.from({ length: HEIGHT }, (_, i) => world.block(x, MIN_Y + i, 0))
    expect(column.findIndex((state) => !isSolid(state)) + MIN_Y).toBe(bed + 1)
    expect(column.findLastIndex((state) => state !== AIR) + MIN_Y).toBe(SEA_LEVEL)
    expect(world.biome({ x, y: -50, z: 0 })).toBe('deep_ocean')
  }
})

test.each(seeds(2))('no liquid has open space beside or under it, and no leaves decay, on seed %i', (seed) => {
  const world = new Explorer(seed)
  const faults = []
  const states = new Set()
  for (const chunk of grid(72, 13)) {
    const { blocks } = world.island.chunkAt(chunk.x, chunk.z)
    blocks.forEach((state, index) => {
      if (state === AIR) return
      states.add(state)
      if (!isWater(state) && !isLava(state)) return
      const [x, y, z] = [chunk.x * 16 + (index & 15), MIN_Y + (index >> 8), chunk.z * 16 + ((index >> 4) & 15)]
      const holds = (other) => isSolid(other) || (isLava(state) ? isLava(other) : isWater(other))
      if (!holds(blocks[index - 256]) || !SIDES.every(([dx, dz]) => holds(world.block(x + dx, y, z + dz))))
        faults.push({ x, y, z })
    })
  }
  expect(faults).toEqual([])
  expect([...states].map(blockName)).toEqual(
    expect.arrayContaining(['lava', 'kelp', 'iron_ore', 'deepslate_diamond_ore', 'jungle_leaves']),
  )
  expect([...states].filter((state) => isLeaves(state) && propertiesOf(state).persistent !== 'true')).toEqual([])
})

test('blocks change no more across a chunk border than anywhere else', () => {
  const world = new Explorer(1)
  const changes = { treetops: Array(16).fill(0), caves: Array(16).fill(0) }
  // A stretch of jungle, where crowns are widest.
  for (let x = 160; x < 320; x++) {
    for (let z = 560; z < 720; z += 2) {
      for (let y = MIN_Y; y < 120; y++) {
        if (isSolid(world.block(x, y, z)) !== isSolid(world.block(x - 1, y, z)))
          changes[y < 50 ? 'caves' : 'treetops'][x & 15]++
      }
    }
  }
  for (const [atBorder, ...within] of Object.values(changes)) {
    expect(Math.min(...within)).toBeGreaterThan(500)
    expect(atBorder).toBeLessThan(Math.max(...within) * 1.1)
  }
})

describe('a slice of seed 1', () => {
  const MARKS = [
    [/^air$/, ' '],
    [/^lava$/, '!'],
    [/^water$/, '~'],
    [/_leaves$/, '*'],
    [/_(log|wood|planks|slab|fence)$/, '='],
    [/_wool$/, 'w'],
    [/_ore$/, 'o'],
  ]
  const slice = (top, bottom, width, placeAt) => {
    const world = new Explorer(1)
    const markOf = (state) =>
      MARKS.find(([pattern]) => pattern.test(blockName(state)))?.[1] ?? (isSolid(state) ? '#' : ',')
    const row = (y) =>
      Array.from({ length: width }, (_, i) => markOf(world.block(placeAt(i).x, y, placeAt(i).z))).join('')
    return Array.from({ length: top - bottom + 1 }, (_, down) => `|${row(top - down)}|`).join('\n')
  }

  test('along the bridge', () => expect(slice(70, 52, 70, (i) => ({ x: 3, z: 100 + i }))).toMatchSnapshot())

  test('through the camp and the caves under it', () =>
    expect(slice(84, MIN_Y, 100, (i) => ({ x: i - 50, z: -5 }))).toMatchSnapshot())
})
