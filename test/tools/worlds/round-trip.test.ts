import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { byte, comp, int, list, string } from 'prismarine-nbt'
import { Saves } from '../../../src/engine/saving/saves'
import { WORLD_STATE } from '../../../src/engine/saving/world-state'
import { SIGNS } from '../../../src/game/signs/saved-signs'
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

test('a chest and a sign go through import, export and import, and nothing is renamed or deleted while open', async () => {
  const at = { x: -14, y: 65, z: 33 }
  const Items = list(comp([{ Slot: byte(0), id: string('minecraft:diamond'), count: int(3) }]))
  const chest = { x: int(at.x), y: int(at.y), z: int(at.z), Items }
  const sign = { x: int(at.x), y: int(at.y + 1), z: int(at.z), Text2: string('{"text":"Gems \\"here\\""}') }
  const nbt = chunkNbt({
    block: (x, y, z) => (x === 2 && z === 1 && { 65: 'chest', 66: 'oak_sign' }[y]) || meadow(x, y),
    tags: { block_entities: list(comp([chest, sign])) },
  })
  const [first, out, second] = ['first', 'out', 'second'].map((name) => join(scratchFolder(), name))
  const config = configWith({})
  await run('import', vanillaWorld([{ x: -1, z: 2, nbt }]), '--world', first, '--build-nothing')
  await run('export', '--world', first, out)
  const { stdout } = await run('import', out, '--world', second, '--config', config)
  expect(stdout).toContain('chests, barrels and furnaces: 1')

  const store = WorldStore.inspect(second)
  const [containers, setup] = [store.loadContainers(), store.loadSetup()]
  const signs = new Saves(store).table(SIGNS)
  store.close()
  expect(containers).toEqual([{ at, saved: { slots: [{ item: 'diamond', count: 3 }, ...Array(26).fill(null)] } }])
  expect(signs.get('-14 66 33').sign.front.lines).toEqual(['', 'Gems "here"', '', ''])
  expect(setup.config).toBe(config)
  expect([first, second].map(buildsIn)).toEqual([false, true])
})
