import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { byteArray, comp, int, short } from 'prismarine-nbt'
import { ConfigFolder } from '../../../src/content/config-folder'
import { readSchematic } from '../../../src/content/landmarks/schematic'
import { offset } from '../../../src/core/geometry'
import { COUNTS } from '../../../src/game/advancements/statistics'
import { kindsFor, LANDMARKS } from '../../../src/game/landmarks/placing'
import { LOOT, structureOf } from '../../../src/game/landmarks/shapes'
import { nextWayDown } from '../../../src/game/landmarks/ways-in'
import { loadContent } from '../../../src/game/load-content'
import { landOf, sitesIn, sitesOf } from '../../../src/game/sites/sites'
import { AIR, blockState } from '../../../src/minecraft/block-states'
import { SIDES, towards } from '../../../src/minecraft/directions'
import { writeNbt } from '../../../src/minecraft/nbt'
import { Walker } from '../../../src/tools/island-proof/walker'
import { STONE, WATER } from '../../../src/world/palette'
import { cellIn } from '../../../src/world/structure'
import { configWith, scratchFolder } from '../../support/folders'
import { buildSites } from '../../support/sites'
import { carried, shipped, Testbed } from '../../support/testbed'
const { landmarks } = shipped

/** The first landmark near the start, with a player on its chest. */
async function atLandmark() {
  const testbed = new Testbed()
  const { game } = testbed
  const ada = await testbed.join()
  const plot = LANDMARKS.plots(landOf(game)).find(({ zone }) => zone.id === shipped.start_zone)
  sitesIn(game).kinds.get(LANDMARKS.id).kind = {
    id: LANDMARKS.id,
    plots: () => [{ ...plot, near: { x: 48, y: 64, z: 0 } }],
  }
  for (const id of sitesIn(game).kinds.keys()) if (id !== LANDMARKS.id) sitesIn(game).kinds.delete(id)
  await buildSites(testbed)
  game.gamerules.generateStructures = false
  const chest = sitesOf(game, LANDMARKS)[0].built.marks.find(({ name }) => name === LOOT).at
  const open = async (client) => {
    client.player.teleport(offset(chest, 0.5, 1, 0.5))
    await testbed.settle()
    client.send('block_place', { hand: 0, location: chest, direction: 1, sequence: 1 })
    await testbed.settle()
    return carried(client)
  }
  return { testbed, ada, open }
}

test('each player gets the loot once, and a kill neither takes it back nor lets them have it again', async () => {
  const { testbed, ada, open } = await atLandmark()
  const loot = await open(ada)
  expect(loot).toMatchObject({ emerald: 3, bread: 3 })
  expect(ada.player.window).toBeUndefined()
  expect(await open(ada)).toEqual(loot)
  expect(COUNTS.of(ada.player).open_chest).toBe(1)

  testbed.restart({ how: 'crash' })
  expect(await open(await testbed.join())).toEqual(loot)
  expect(await open(await testbed.join('Bob'))).toMatchObject({ emerald: 3, bread: 3 })
})

test('the tiers of loot may be in any order', () => {
  const content = loadContent(configWith({ 'landmarks.json': ({ loot }) => void loot.reverse() }))
  expect(content.landmarks.loot).toEqual(landmarks.loot)
})

test('a way in from the land that has no place for its ladder is refused', () => {
  const folder = configWith({ 'landmarks.json': ({ ways_in }) => void (ways_in.land.shape = 'henge') })
  expect(() => loadContent(folder)).toThrow(/ways_in.land: it needs a "shape" with a part of "shaft"/)
})

test('the way to a deep cave is by the nearest mark into the cave above it, and then by one there', () => {
  const { game } = new Testbed()
  const [start] = shipped.zones
  const [upper, deep] = shipped.zones.filter(({ cave }) => cave)
  const way = (zone, to, x) => ({ zone, design: to.id, near: { x, y: 64, z: 0 }, name: `${x}` })
  jest
    .spyOn(sitesIn(game), 'waiting')
    .mockReturnValue([way(start, upper, 90), way(start, upper, 30), way(upper, deep, 9)])
  const wayFrom = (zone) => nextWayDown(game, deep, zone, { x: 0, y: 64, z: 0 }).at.x
  expect([start, upper].map(wayFrom)).toEqual([30, 9])
})

test('every zone has three kinds of its own, and a zone unlike any gets the spares', () => {
  for (const zone of shipped.zones) {
    const kinds = kindsFor(shipped, zone, zone.cave ? 'cave' : 'land').filter(({ is_spare }) => !is_spare)
    expect([zone.id, kinds.length >= 3]).toEqual([zone.id, true])
  }
  const odd = { ...shipped.zones[0], id: 'odd', biomes: ['the_end'] }
  for (const ground of ['land', 'water', 'cave'])
    expect(kindsFor(shipped, odd, ground).length).toBeGreaterThanOrEqual(3)
})

test.each([...new Map([...landmarks.kinds.values()].map((kind) => [kind.shape, kind]))])(
  'one can walk to the chest of a %s',
  (_, kind) => {
    const { size, blocks, marks } = structureOf(landmarks, kind, 1)
    const blockAt = (x, y, z) => {
      if (Math.min(x, z) < -2 || x > size.x + 1 || z > size.z + 1 || y < 0) return STONE
      const state = x >= 0 && z >= 0 && x < size.x && z < size.z && y < size.y ? blocks[cellIn(size, { x, y, z })] : AIR
      return state === AIR && y === 0 ? (kind.ground === 'water' ? WATER : STONE) : state
    }
    const walker = new Walker(blockAt, { x: -1, y: kind.ground === 'water' ? 0 : 1, z: -1 })
    const chest = marks.find(({ name }) => name === LOOT).at
    expect(SIDES.some((side) => walker.reaches(towards(chest, side)))).toBe(true)
  },
)

test.each([
  [1, true],
  [2, false],
])('a walk gets over a wall %i high: %s', (height, isReached) => {
  const blockAt = (x, y, z) => (y <= 0 || Math.hypot(x, z) > 6 || (x === 0 && y <= height) ? STONE : AIR)
  expect(new Walker(blockAt, { x: -3, y: 1, z: 0 }).reaches({ x: 3, y: 1, z: 0 })).toBe(isReached)
})

describe('a schematic', () => {
  const contents = (Palette, Data) => ({
    Palette: comp(Object.fromEntries(Object.entries(Palette).map(([name, index]) => [name, int(index)]))),
    Data: byteArray(Data),
  })

  /** An index of 200 takes two bytes. */
  function schematic(
    version,
    { width = 2, palette = { 'minecraft:oak_log[axis=x]': 200, 'minecraft:chest': 1 }, data = [-56, 1, 1] } = {},
  ) {
    const head = { Version: int(version), Width: short(width), Height: short(1), Length: short(1) }
    const { Palette, Data } = contents(palette, data)
    const root =
      version === 3
        ? comp({ Schematic: comp({ ...head, Blocks: comp({ Palette, Data }) }) })
        : comp({ ...head, Palette, BlockData: Data }, 'Schematic')
    return gzipSync(writeNbt(root))
  }

  const folderWith = (bytes, file = 'hut.schem') =>
    configWith({
      'hut.schem': bytes,
      'landmarks.json': JSON.stringify({ extends: 'shipped', kinds: { hut: { name: 'Hut', schematic: file } } }),
    })

  test.each([2, 3])('of version %i becomes a kind, which a copy of the folder has too', (version) => {
    const copy = scratchFolder()
    new ConfigFolder(folderWith(schematic(version))).copyTo(copy)
    const content = loadContent(copy)
    const hut = content.landmarks.kinds.get('hut')
    const { blocks, marks } = structureOf(content.landmarks, hut, 1)
    expect([...blocks]).toEqual(['oak_log[axis=x]', 'chest'].map(blockState))
    expect(marks).toEqual([{ name: LOOT, at: { x: 1, y: 0, z: 0 } }])
    expect(kindsFor(content, content.zones[0], 'land')).toContain(hut)
  })

  test('may use the names that other versions give a block', () => {
    const bytes = schematic(2, { palette: { 'minecraft:grass': 200, 'minecraft:iron_chain[axis=x]': 1 } })
    const { blocks } = readSchematic(join(folderWith(bytes), 'hut.schem'))
    expect([...blocks]).toEqual(['short_grass', 'chain[axis=x]'].map(blockState))
  })

  test.each([
    ['is 33 by 1 blocks and 1 high. The most is 32', schematic(3, { width: 33 })],
    ['is not a Sponge schematic of version 2 or 3', schematic(1)],
    ['do not match its size', schematic(2, { data: [1] })],
    ['lacks: ', schematic(3, { palette: { 'create:cog': 1 } })],
    ['cannot be read as NBT', Buffer.from('not a schematic')],
    // One list of 16 million end tags.
    ['cannot be read as NBT', Buffer.from('0a0000 09000161 0000ffffff 00'.replaceAll(' ', ''), 'hex')],
    ['holds more than 2 MB', gzipSync(Buffer.alloc(3 * 2 ** 20))],
  ])('is refused if it %s', (cause, bytes) => {
    expect(() => readSchematic(join(folderWith(bytes), 'hut.schem'))).toThrow(cause)
  })

  test.each([
    [/landmarks.json:1:\d+ kinds.hut.schematic: gone.schem is not in the content folder/, schematic(3), 'gone.schem'],
    [/expected the name of a file beside this one/, schematic(3), '../hut.schem'],
    [/kinds.hut: it has no chest/, schematic(3, { palette: { stone: 1 }, data: [1, 1] }), 'hut.schem'],
  ])('is named in the error %s', (error, bytes, file) => {
    expect(() => loadContent(folderWith(bytes, file))).toThrow(error)
  })
})
