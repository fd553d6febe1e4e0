import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { gunzipSync } from 'node:zlib'
import { PNG } from 'pngjs'
import { parseUncompressed, simplify } from 'prismarine-nbt'
import { loadContent } from '../../src/game/load-content'
import { AIR, blockState } from '../../src/minecraft/block-states'
import { Dungeon } from '../../src/world/dungeon/blocks/dungeon'
import { chestBlockOf, middleOf } from '../../src/world/dungeon/floor'
import { tileColor } from '../../src/world/dungeon/minimap'
import { planFloor } from '../../src/world/dungeon/plan-floor'
import { CLI, runCli } from '../support/cli'
import { configWith, scratchFolder } from '../support/folders'

const { raids, items } = loadContent()
const floor = planFloor(raids, { biome: 0, floor: 2 }, 7)
const THAT_FLOOR = '--biome 0 --floor 2 --seed 7'

const raid = (words, ...more) => runCli(['raid', ...words.split(' '), ...more])
const printed = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))

test('--json prints a line for each seed', async () => {
  const lines = printed(await raid(`${THAT_FLOOR} --count 3 --json`))
  expect(lines.map(({ seed }) => seed)).toEqual([7, 8, 9])
  expect(lines[0]).toMatchObject({
    size: 40,
    danger: 1.18,
    loot_mul: 1,
    ...floor.map,
    start: floor.start,
    chests: floor.chests,
    portals: floor.portals,
    enemies: floor.enemies.map(({ at, kind, role, health }) => ({ at, kind, role, health: Math.round(health) })),
  })
})

test("the seed is the recipe's, and -1 gives a fresh one that is shown", async () => {
  const config = configWith({ 'raids.json': ({ biomes }) => (biomes[1].seed = 42) })
  const run = async (more) => printed(await raid(`--biome 1 --floor 1 --json${more}`, '--config', config))[0]
  expect(await run('')).toMatchObject({ seed: 42, vault: null })
  const fresh = await run(' --seed -1')
  expect([-1, 42]).not.toContain(fresh.seed)
  expect(fresh.tiles).toEqual(planFloor(raids, { biome: 1, floor: 1 }, fresh.seed).map.tiles)
})

test('by default it prints a map, with a legend and the seed', async () => {
  const { stdout } = await raid('--tutorial')
  expect(stdout).toMatch(/^Training Grounds, seed \d+: 26x26 tiles.*\n\n(# .* #\n){26}\n[^]*K keykeeper/)
})

test('it stops quietly when its reader goes', async () => {
  const args = [CLI, 'raid', ...`${THAT_FLOOR} --count 1000000 --json`.split(' ')]
  const child = spawn(process.execPath, args, { timeout: 60_000 })
  child.stdout.once('data', () => child.stdout.destroy())
  expect(await Promise.all([once(child, 'exit'), text(child.stderr)])).toEqual([[0, null], ''])
})

test.each([
  ['--biome 3 --floor 1', '--biome must be a whole number from 0 to 2, not "3"'],
  ['--biome 0 --floor 1.5', '--floor must be a whole number from 1 to 5, not "1.5"'],
  ['--tutorial --count 0', '--count must be a whole number from 1 to'],
  ['--tutorial --seed abc', '--seed must be a whole number from -1 to'],
  ['--tutorial --floor 2', 'mutually exclusive'],
  ['--biome 0', 'Name a floor'],
])('raid %s gets one line and exit code 1', async (words, message) => {
  const { code, stderr } = await raid(words)
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(message)]])
})

test('--png draws each floor into a file named by its seed, and leaves the JSON clean', async () => {
  const folder = join(scratchFolder(), 'new')
  expect(printed(await raid(`${THAT_FLOOR} --count 2 --json --png`, join(folder, 'floor.png')))).toHaveLength(2)
  expect(readdirSync(folder)).toEqual(['floor-7.png', 'floor-8.png'])
  const { data } = PNG.sync.read(readFileSync(join(folder, 'floor-7.png')))
  for (const { box } of floor.map.zones) expect(data.includes(Buffer.from(tileColor(raids, floor, box)))).toBe(true)
})

test('--schem writes every block and chest as a Sponge schematic', async () => {
  const file = join(scratchFolder(), 'floor.schem')
  await raid(`${THAT_FLOOR} --schem`, file)
  const root = parseUncompressed(gunzipSync(readFileSync(file)), 'big', { noArraySizeCheck: true })
  expect(root).toMatchObject({
    name: '',
    value: { Schematic: { value: { Width: { type: 'short' }, Offset: { type: 'intArray' } } } },
  })
  const { Version, DataVersion, Width, Height, Length, Offset, Blocks } = simplify(root).Schematic
  expect([Version, DataVersion]).toEqual([3, 3955])

  const states = new Map(
    Object.entries(Blocks.Palette).map(([name, index]) => [index, blockState(name.split('minecraft:')[1])]),
  )
  const pasted = readVarints(Blocks.Data).map((index) => states.get(index))
  expect(pasted).toHaveLength(Width * Height * Length)
  const paster = middleOf(floor.start)
  const inWorld = ([x, y, z]) => ({
    x: paster.x + Offset[0] + x,
    y: paster.y + Offset[1] + y,
    z: paster.z + Offset[2] + z,
  })
  const dungeon = new Dungeon(raids, floor)
  const realAt = (i) => {
    const { x, y, z } = inWorld([i % Width, Math.floor(i / (Width * Length)), Math.floor(i / Width) % Length])
    return dungeon.blockAt(x, y, z)
  }
  expect(pasted.findIndex((state, i) => state !== realAt(i))).toBe(-1)
  expect(Array.from({ length: Width * Length }).some((_, i) => realAt(pasted.length + i) !== AIR)).toBe(false)

  const total = (stacks) => stacks.reduce((sum, { count }) => sum + count, 0)
  expect(
    Blocks.BlockEntities.map(({ Id, Pos, Data }) => [Id, inWorld(Pos), Data.Items[0].id, total(Data.Items)]),
  ).toEqual(
    floor.chests.map(({ at, loot }) => [
      'minecraft:chest',
      chestBlockOf(at),
      `minecraft:${items.get(loot[0].item).looks_like}`,
      total(loot),
    ]),
  )
})

function readVarints(bytes) {
  const values = []
  let [value, shift] = [0, 0]
  for (const byte of bytes) {
    value |= (byte & 127) << shift
    shift += 7
    if (byte & 128) continue
    values.push(value)
    value = shift = 0
  }
  return values
}
