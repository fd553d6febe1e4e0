import { copyFileSync, mkdirSync, readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { blockName } from '../../../src/minecraft/block-states'
import { WorldStore } from '../../../src/plugin/store/world-store'
import { scratchFolder } from '../../support/folders'
import { Stage, carried } from '../../support/stage'

// Each file is a world as a release saved it, cut down to the chunk at the start. They never change.

const WORLDS = join(__dirname, 'worlds')
const ADA = 'c1fc4352-1f35-3a62-8dff-272e3ff117d1'

test.each(readdirSync(WORLDS))('%s opens whole, and again after it was saved anew', async (file) => {
  const stage = new Stage(undefined, (folder) => copyFileSync(join(WORLDS, file), join(folder, 'world.db')))
  for (let opening = 0; opening < 2; opening++) {
    const ada = await stage.join('Ada', { isOperator: false, uuid: ADA })
    const { game, server } = stage
    expect(carried(ada)).toEqual({ mire_waders: 1, leather: 20 })
    expect(ada.player.team).toMatchObject([{ line: 'mossling', level: 12 }])
    expect([ada.player.position, ada.player.hunger.food, ada.player.effectLevel('night_vision')]).toEqual([
      { x: 0.5, y: 69, z: 0.5 },
      20,
      1,
    ])
    expect([game.hour, blockName(game.island.blockAt(7, 70, 5))]).toEqual([14_000, 'lodestone'])
    expect([server.access.isOperator(ada), server.refusalOf({ name: 'Mallory', uuid: '' })]).toEqual([
      true,
      expect.stringContaining('banned'),
    ])
    stage.restart()
  }
})

test('a look at an older world leaves it byte for byte as it was', () => {
  const [original, folder] = [join(WORLDS, 'schema-1.db'), scratchFolder()]
  copyFileSync(original, join(folder, 'world.db'))
  const store = WorldStore.inspect(folder)
  expect([store.seed, store.loadContainers()]).toEqual([1, []])
  store.close()
  expect(readFileSync(join(folder, 'world.db')).equals(readFileSync(original))).toBe(true)
})

test('a backup that was cut short is not taken for an empty folder', () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, '.unfinished-1'))
  expect(() => WorldStore.claim(folder)).toThrow('cut short')
})
