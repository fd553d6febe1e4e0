import { cpSync, mkdirSync, readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { snapshot } from '../../../src/engine/presence'
import { blockName } from '../../../src/minecraft/block-states'
import { SCHEMA_VERSION } from '../../../src/plugin/store/database'
import { WorldStore } from '../../../src/plugin/store/world-store'
import { scratchFolder } from '../../support/folders'
import { ADA, OLD_WORLDS, editedCopyOf, oldWorld, query } from '../../support/saved-worlds'
import { Stage, carried } from '../../support/stage'

const SCHEMAS = Array.from({ length: SCHEMA_VERSION }, (_, index) => index + 1)

const stageOn = (schema) => new Stage(undefined, (folder) => oldWorld(schema, folder))
const joinAda = (stage) => stage.join('Ada', { isOperator: false, uuid: ADA })

test('there is a saved world of each schema version', () => {
  expect(new Set(readdirSync(OLD_WORLDS))).toEqual(new Set(SCHEMAS.map((schema) => `schema-${schema}.db`)))
  expect(SCHEMAS.flatMap((schema) => query(oldWorld(schema), 'PRAGMA world.user_version'))).toEqual(SCHEMAS)
})

test.each(SCHEMAS)('every value that schema %d saved is in the running game, and in its next save', async (schema) => {
  const stage = stageOn(schema)
  const [player, state, access] = ['players', "documents WHERE name = 'state'", "documents WHERE name = 'access'"].map(
    (rows) => JSON.parse(query(oldWorld(schema), `SELECT json FROM ${rows}`)[0]),
  )
  // It becomes each winner's own wait, as the guardians' tests show.
  delete state.guardianReturns
  for (let opening = 0; opening < 2; opening++) {
    const ada = await stage.join('Ada', { isOperator: false, isNew: true, uuid: ADA })
    expect(snapshot(stage.game, ada.player)).toMatchObject(player)
    expect([stage.game.state, stage.server.access.saved]).toMatchObject([state, access])
    stage.restart()
  }
})

test.each(SCHEMAS)('schema %d opens whole, and again after it was saved anew', async (schema) => {
  const stage = stageOn(schema)
  for (let opening = 0; opening < 2; opening++) {
    const ada = await joinAda(stage)
    const { game, server } = stage
    expect(carried(ada)).toMatchObject({ mire_waders: 1, leather: 20 })
    expect(ada.player.team[0]).toMatchObject({ line: 'mossling', level: 12 })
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

test('what was built, stored and won under schema 2 works', async () => {
  const stage = stageOn(2)
  const ada = await joinAda(stage)
  const { game, server } = stage
  const row = [32, 33, 34, 36].map((x) => ({ x, y: 71, z: 11 }))
  const built = [...row, { x: 36, y: 72, z: 11 }].map((at) => blockName(game.island.blockHolding(at)))
  expect(built).toEqual(['chest', 'furnace', 'red_bed', 'oak_planks', 'torch'])
  const heldIn = (at) =>
    game.island.containers.at(at).slots.flatMap((stack) => (stack ? `${stack.count} ${stack.item}` : []))
  expect(heldIn(row[0])).toEqual(['7 orb', '3 diamond'])
  expect(heldIn(row[1])).toEqual(['7 raw_iron', '1 coal', '1 iron_ingot'])
  stage.tick(53)
  expect(heldIn(row[1])).toEqual(['6 raw_iron', '1 coal', '2 iron_ingot'])

  await stage.say(ada, '/cs mail')
  expect(carried(ada)).toEqual({ mire_waders: 1, leather: 20, fur_hood: 1, goat_fur: 5 })
  expect((await stage.say(ada, '/cs guardians'))[0]).toMatch(/^Button Isle: .* back in 4h ?59m/)
  expect(['Bob', 'Eve'].map((name) => server.refusalOf({ name, uuid: name }))).toEqual([
    undefined,
    "You are not on this server's whitelist",
  ])
  await stage.say(ada, '/kill')
  ada.send('client_command', { actionId: 'perform_respawn' })
  await stage.settle()
  expect(ada.player.position).toMatchObject({ x: 34.5, z: 12.5 })
})

test('a player whose creature was saved with endless health opens again', async () => {
  const spoilt = editedCopyOf(oldWorld(2), "UPDATE players SET json = json_set(json, '$.team[0].health', NULL)")
  const ada = await joinAda(new Stage(undefined, (folder) => cpSync(spoilt, folder, { recursive: true })))
  expect(ada.player.team[0]).toMatchObject({ line: 'mossling', level: 12, health: 1 })
})

test.each([
  ['3a62', false],
  ['4a62', true],
])('an old world with a UUID like %s had its accounts checked: %s', (group, checksAccounts) => {
  const store = WorldStore.claim(
    editedCopyOf(oldWorld(2), `UPDATE players SET uuid = replace(uuid, '3a62', '${group}')`),
  )
  expect(store.loadSetup()).toEqual({ checksAccounts })
  store.close()
})

test('a look at an older world leaves it byte for byte as it was', () => {
  const [original, folder] = [join(OLD_WORLDS, 'schema-1.db'), oldWorld(1)]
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
