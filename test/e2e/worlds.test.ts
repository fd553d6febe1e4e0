import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, readdirSync, statSync, truncateSync, watch, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { int, simplify, string } from 'prismarine-nbt'
import { Anvil, level } from 'prismarine-provider-anvil'
import { Vec3 } from 'vec3'
import { blockState } from '../../src/minecraft/block-states'
import { biomeId } from '../../src/minecraft/registry'
import { WorldStore } from '../../src/plugin/store/world-store'
import { ServerProcess } from '../../src/testing/harness/server-process'
import { Tester } from '../../src/testing/harness/tester'
import { Column } from '../../src/world/chunks/column'
import { ColumnBuilder } from '../../src/world/chunks/column-builder'
import { encodeColumn } from '../../src/world/chunks/column-codec'
import { LandFile } from '../../src/world/imported/land-file'
import { Island } from '../../src/world/island/island'
import { CLI, runCli } from '../support/cli'
import { configWith, scratchFolder, shippedText } from '../support/folders'
import { chunkNbt, GROUND, meadow, spawnTags, square, vanillaWorld } from '../support/vanilla-world'

const newFolder = () => join(scratchFolder(), 'world')
const landOf = (world) => new LandFile(join(world, 'imported.land'))
const plain = chunkNbt()

function fingerprint(folder) {
  return readdirSync(folder, { recursive: true }).map((name) => {
    const stat = statSync(join(folder, name))
    return [name, stat.mtimeMs, stat.isFile() && readFileSync(join(folder, name), 'base64')]
  })
}

describe('an imported world', () => {
  const extras = { '1 65 1': 'grass', '2 65 1': 'chest[facing=east]', '3 65 1': 'glowstone' }
  const home = chunkNbt({ block: (x, y, z) => extras[`${x} ${y} ${z}`] ?? meadow(x, y) })
  const source = vanillaWorld(
    [
      ...square(-2, 2, plain).map((chunk) => (chunk.x === 0 && chunk.z === 0 ? { ...chunk, nbt: home } : chunk)),
      { x: 3, z: 0, nbt: chunkNbt({ tags: { Status: string('minecraft:biomes') } }) },
      { x: 40, z: 0, nbt: chunkNbt({ biome: () => 'desert' }) },
    ],
    spawnTags(8, GROUND + 1, 8),
  )
  writeFileSync(join(source, 'region/r.900.900.mca'), '')
  const before = fingerprint(source)
  const world = newFolder()
  let imported
  beforeAll(async () => (imported = await runCli(['import', source, '--world', world])))

  test('is reported on, and its source is as it was', () => {
    expect(imported).toMatchObject({ code: 0, stderr: '' })
    const parts = ['Imported 26 finished', 'grass -> short_grass: 1', 'unfinished chunks: 1', 'entities', 'at 8 65 8']
    for (const part of parts) expect(imported.stdout).toContain(part)
    expect(fingerprint(source)).toEqual(before)
  })

  test('is tagged by the same rules', async () => {
    const { stdout } = await runCli(['zone', '--world', world, '--json'], '8 65 8\n56 65 8\n648 65 8\n90000 65 0\n')
    expect(stdout.trim().split('\n').map(JSON.parse)).toMatchObject([
      { biome: 'plains', zone: 'button_isle' },
      { biome: 'ocean', zone: 'shoals' },
      { biome: 'desert', zone: 'sunscorch' },
      { biome: 'ocean', zone: 'shoals' },
    ])
  })

  test('is exported with what players changed, for another library and for import', async () => {
    const [played, out, again] = [newFolder(), newFolder(), newFolder()]
    await runCli(['backup', '--world', world, played])
    const store = WorldStore.claim(played)
    const changed = new Column(new ColumnBuilder({ chunkAt: () => landOf(world).chunkAt(-1, -1) }).build(0, 0))
    changed.setBlock(5, 70, 5, blockState('gold_block'))
    const slots = [null, { item: 'diamond', count: 3 }, { item: 'mire_waders', count: 1 }, ...Array(24).fill(null)]
    store.save({
      chunks: [{ x: -1, z: -1, data: encodeColumn(changed.data) }],
      containers: [{ at: { x: 2, y: 65, z: 1 }, saved: { slots } }],
    })
    store.close()
    expect((await runCli(['export', '--world', played, out])).stdout).toMatch(
      /^Exported 26 chunks.*\n.*own items.*: 1\n/,
    )

    const anvil = new (Anvil('1.21.1'))(join(out, 'region'))
    const [middle, corner, far] = [await anvil.load(0, 0), await anvil.load(-1, -1), await anvil.load(40, 0)]
    const raw = simplify(await anvil.loadRaw(0, 0))
    await anvil.close()
    expect(middle.getBlockStateId(new Vec3(2, 65, 1))).toBe(blockState('chest[facing=east]'))
    expect(corner.getBlock(new Vec3(5, 70, 5)).name).toBe('gold_block')
    expect(far.getBiome(new Vec3(0, 70, 0))).toBe(biomeId('desert'))
    const waders = { Slot: 2, components: { 'minecraft:custom_data': { cobblesurvival: 'mire_waders' } } }
    expect(raw.block_entities).toMatchObject([
      { id: 'minecraft:chest', x: 2, y: 65, z: 1, Items: [{ Slot: 1, id: 'minecraft:diamond', count: 3 }, waders] },
    ])
    // That library scrambles light, and drops heightmaps.
    const { BlockLight, SkyLight } = raw.sections.find(({ Y }) => Y === 4)
    const besideLamp = (256 + 16 + 4) / 2
    expect([BlockLight[besideLamp] & 255, SkyLight[besideLamp] & 255, SkyLight[0]]).toEqual([0xde, 0xff, 0])
    expect(raw.Heightmaps.MOTION_BLOCKING[0][1] & 511).toBe(GROUND + 1 + 64)
    expect(await level.readLevel(join(out, 'level.dat'))).toMatchObject({ DataVersion: 3955, SpawnX: 8, SpawnY: 65 })

    expect((await runCli(['import', out, '--world', again])).stdout).toContain("at the world's spawn point")
    const blocksOf = (folder) => Buffer.from(landOf(folder).chunkAt(0, 0).blocks.buffer)
    expect(blocksOf(again).equals(blocksOf(world))).toBe(true)
    const back = WorldStore.inspect(again)
    expect(back.loadContainers()).toEqual([{ at: { x: 2, y: 65, z: 1 }, saved: { slots } }])
    back.close()
  })

  test('is played, tagged again and backed up while it is served, and the backup is served too', async () => {
    const [config, copy] = [configWith({}), newFolder()]
    const server = await ServerProcess.start({ world, config, cli: CLI, operators: ['Ada'] })
    try {
      const ada = await Tester.join(server.port, 'Ada')
      expect((await ada.blockAt({ x: 3, y: 65, z: 1 })).name).toBe('glowstone')
      await ada.closeMenu()
      await ada.give('diamond')
      writeFileSync(
        join(config, 'zones.json'),
        shippedText('zones.json').replace('"sunflower_plains"', '"nether_wastes"'),
      )
      await server.command('cs reload', /Tagged the world again/)
      await server.command('save-all', /Saved/)
      expect((await runCli(['backup', '--world', world, copy])).stdout).toContain('players: 1')
      await ada.leave()
      expect(server.faults).toEqual([])
    } finally {
      await server.close()
    }
    const restored = await ServerProcess.start({ world: copy, config, cli: CLI, operators: ['Ada'] })
    try {
      const ada = await Tester.join(restored.port, 'Ada')
      await ada.closeMenu()
      await ada.settle()
      expect(ada.count('diamond')).toBe(1)
      await ada.leave()
    } finally {
      await restored.close()
    }
  })

  test('is never overwritten, and is never put inside its source', async () => {
    const results = await Promise.all([
      runCli(['import', source, '--world', world]),
      runCli(['import', source, '--world', join(source, 'ours')]),
    ])
    expect(results).toMatchObject([
      { code: 1, stderr: expect.stringContaining('already in use') },
      { code: 1, stderr: expect.stringContaining('never writes to') },
    ])
    expect(fingerprint(source)).toEqual(before)
  })
})

describe('an import that cannot be done', () => {
  const home = { x: 0, z: 0, nbt: plain }
  const cutShort = vanillaWorld([home, { x: 1, z: 0, nbt: plain }])
  truncateSync(join(cutShort, 'region/r.0.0.mca'), 3 * 4096 + 20)
  const wide = vanillaWorld([home, { x: 600, z: 0, nbt: plain }])

  test.each([
    [/r\.0\.0\.mca: chunk 1 0 is damaged: the file ends in the middle of it/, cutShort],
    [
      /r\.0\.0\.mca: chunk 0 0 .* older than 1\.18/,
      vanillaWorld([{ ...home, nbt: chunkNbt({ tags: { DataVersion: int(2730) } }) }]),
    ],
    [/r\.18\.0\.mca, the world spans 9616 by 16 blocks, and the limit is 8192/, wide],
  ])('gets one line, and leaves nothing: %s', async (message, source) => {
    const world = newFolder()
    const { code, stderr } = await runCli(['import', source, '--world', world])
    expect([code, stderr.trim().split('\n'), existsSync(world)]).toEqual([1, [expect.stringMatching(message)], false])
  })

  test('can be done in part', async () => {
    const worlds = [newFolder(), newFolder()]
    const [skipping] = await Promise.all([
      runCli(['import', cutShort, '--world', worlds[0], '--skip-unreadable']),
      runCli(['import', wide, '--world', worlds[1], '--radius', '100', '--center=9600,-20']),
    ])
    expect(skipping.stdout).toMatch(/damaged chunks in .*r\.0\.0\.mca: 1/)
    expect(worlds.map((world) => landOf(world).chunks)).toEqual([[{ x: 0, z: 0 }], [{ x: 600, z: 0 }]])
  })

  test('leaves nothing when it is interrupted', async () => {
    const world = scratchFolder()
    const watcher = watch(world)
    const child = spawn(process.execPath, [CLI, 'import', vanillaWorld(square(0, 15, plain)), '--world', world])
    await once(watcher, 'change')
    watcher.close()
    child.kill('SIGINT')
    expect([await once(child, 'exit'), readdirSync(world)]).toEqual([[null, 'SIGINT'], []])
  })
})

test('pregen builds what the server would, resumes, and never touches a stored chunk', async () => {
  const world = newFolder()
  const columns = new ColumnBuilder(new Island(1))
  const foreign = encodeColumn(columns.build(1, 1))
  const store = WorldStore.claim(world, 1)
  store.addChunks([{ x: 0, z: 0, data: foreign }])
  expect((await runCli(['pregen', '--world', world])).stderr).toContain('Another server is running')
  store.close()
  expect((await runCli(['pregen', '--world', world, '--radius', '16'])).stdout).toContain('Built 8 chunks, and kept 1')
  const after = WorldStore.inspect(world)
  expect(foreign.equals(after.loadChunk(0, 0))).toBe(true)
  expect(encodeColumn(columns.build(-1, 1)).equals(after.loadChunk(-1, 1))).toBe(true)
  after.close()
})
