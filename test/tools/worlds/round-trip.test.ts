import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { byte, comp, int, list, string } from 'prismarine-nbt'
import { WORLD_STATE } from '../../../src/engine/saving/world-state'
import { WorldStore } from '../../../src/plugin/store/world-store'
import { CLI } from '../../support/cli'
import { configWith, scratchFolder } from '../../support/folders'
import { chunkNbt, meadow, vanillaWorld } from '../../support/vanilla-world'

const run = (...args) =>
  promisify(execFile)(process.execPath, [
    '--require',
    require.resolve('../../support/refuse-open-files.cjs'),
    CLI,
    ...args,
  ])

function buildsIn(world) {
  const store = WorldStore.inspect(world)
  const { gamerules } = store.read(WORLD_STATE)
  store.close()
  return gamerules.generateStructures
}

test('a chest goes through import, export and import, and nothing is renamed or deleted while open', async () => {
  const at = { x: -14, y: 65, z: 33 }
  const Items = list(comp([{ Slot: byte(0), id: string('minecraft:diamond'), count: int(3) }]))
  const nbt = chunkNbt({
    block: (x, y, z) => (x === 2 && y === 65 && z === 1 ? 'chest' : meadow(x, y)),
    tags: { block_entities: list(comp([{ x: int(at.x), y: int(at.y), z: int(at.z), Items }])) },
  })
  const [first, out, second] = ['first', 'out', 'second'].map((name) => join(scratchFolder(), name))
  const config = configWith({})
  await run('import', vanillaWorld([{ x: -1, z: 2, nbt }]), '--world', first, '--build-nothing')
  await run('export', '--world', first, out)
  const { stdout } = await run('import', out, '--world', second, '--config', config)
  expect(stdout).toContain('chests, barrels and furnaces: 1')

  const store = WorldStore.inspect(second)
  const [containers, setup] = [store.loadContainers(), store.loadSetup()]
  store.close()
  expect(containers).toEqual([{ at, saved: { slots: [{ item: 'diamond', count: 3 }, ...Array(26).fill(null)] } }])
  expect(setup.config).toBe(config)
  expect([first, second].map(buildsIn)).toEqual([false, true])
})
