import { cpSync, mkdirSync, readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ACCESS } from '../../../src/commands/access'
import { HOUR } from '../../../src/core/time'
import { planClaim } from '../../../src/game/claims/planning'
import { DAY_MS, SERVED } from '../../../src/game/claims/property'
import { containersIn } from '../../../src/game/containers/containers'
import { creaturesOf, teamOf } from '../../../src/game/creatures/trainer'
import { HUNGER } from '../../../src/game/survival/hunger'
import { blockName } from '../../../src/minecraft/block-states'
import { SCHEMA_VERSION } from '../../../src/plugin/store/migrations'
import { WorldStore } from '../../../src/plugin/store/world-store'
import { scratchFolder } from '../../support/folders'
import { snapshotOf, storedPlayer, storedWorld } from '../../support/saved-data'
import { ADA, editedCopyOf, OLD_WORLDS, oldWorld, query } from '../../support/saved-worlds'
import { carried, Testbed } from '../../support/testbed'

const SCHEMAS = Array.from({ length: SCHEMA_VERSION }, (_, index) => index + 1)

const testbedOn = (schema) => new Testbed(undefined, (folder) => oldWorld(schema, folder))
const joinAda = (testbed) => testbed.join('Ada', { isOperator: false, uuid: ADA })

test('there is a saved world of each schema version', () => {
  expect(new Set(readdirSync(OLD_WORLDS))).toEqual(new Set(SCHEMAS.map((schema) => `schema-${schema}.db`)))
  expect(SCHEMAS.flatMap((schema) => query(oldWorld(schema), 'PRAGMA world.user_version'))).toEqual(SCHEMAS)
})

test.each(SCHEMAS)('every value that schema %d saved is in the running game, and in its next save', async (schema) => {
  const testbed = testbedOn(schema)
  const { player, state, access } = valuesIn(schema)
  for (let opening = 0; opening < 2; opening++) {
    const ada = await testbed.join('Ada', { isOperator: false, isNew: true, uuid: ADA })
    expect(snapshotOf(testbed, ada)).toMatchObject({ player, world: state })
    expect(ACCESS.of(testbed.game)).toMatchObject(access)
    testbed.restart()
  }
})

function valuesIn(schema) {
  if (schema >= 3) {
    const store = WorldStore.inspect(oldWorld(schema))
    const values = { player: storedPlayer(store, ADA), state: storedWorld(store), access: store.read(ACCESS) }
    store.close()
    return JSON.parse(JSON.stringify(values))
  }
  const [player, state, access] = ['players', "documents WHERE name = 'state'", "documents WHERE name = 'access'"].map(
    (rows) => JSON.parse(query(oldWorld(schema), `SELECT json FROM ${rows}`)[0]),
  )
  const { mail = [], guardiansBeaten = [], owedFinds = [] } = state
  // The wait becomes each winner's own, as the guardians' tests show. The rest moves to the player.
  for (const key of ['guardianReturns', 'mail', 'guardiansBeaten', 'owedFinds']) delete state[key]
  const own = {
    mail: new Map(mail).get(ADA) ?? [],
    wins: (new Map(guardiansBeaten).get(ADA) ?? []).map((zone) => ({ zone })),
    keepsFinds: owedFinds.includes(ADA),
  }
  return { player: { ...player, ...own }, state, access }
}

test('each creature of an old world gets an id of its own, and keeps it', async () => {
  const twins = editedCopyOf(oldWorld(2), "UPDATE players SET json = json_set(json, '$.box', json -> 'team')")
  const testbed = new Testbed(undefined, (folder) => cpSync(twins, folder, { recursive: true }))
  const idsOfAda = async () => creaturesOf((await joinAda(testbed)).player).map(({ id }) => id)
  const ids = await idsOfAda()
  expect([ids.length > 1, new Set(ids).size]).toEqual([true, ids.length])
  testbed.restart()
  expect(await idsOfAda()).toEqual(ids)
})

test('a damaged player neither keeps an old world from opening, nor is overwritten', async () => {
  const spoilt = editedCopyOf(oldWorld(2), `UPDATE players SET json = '{"slots": ['`)
  const testbed = new Testbed(undefined, (folder) => cpSync(spoilt, folder, { recursive: true }))
  await expect(joinAda(testbed)).rejects.toThrow(`is damaged (the data "player" of player ${ADA} cannot be read`)
  testbed.server.save()
  expect(testbed.store.loadPlayerData(ADA).get('player').json).toBe('{"slots": [')
})

test('an old world whose state is damaged is refused, and keeps its schema', () => {
  const spoilt = editedCopyOf(oldWorld(2), "UPDATE documents SET json = '{' WHERE name = 'state'")
  expect(() => WorldStore.claim(spoilt)).toThrow('is damaged')
  expect(query(spoilt, 'PRAGMA world.user_version')).toEqual([2])
})

test.each(SCHEMAS)('schema %d opens whole, and again after it was saved anew', async (schema) => {
  const testbed = testbedOn(schema)
  for (let opening = 0; opening < 2; opening++) {
    const ada = await joinAda(testbed)
    const { game, server } = testbed
    expect(carried(ada)).toMatchObject({ mire_waders: 1, leather: 20 })
    expect(teamOf(ada.player)[0]).toMatchObject({ line: 'mossling', level: 12 })
    expect([ada.player.position, HUNGER.of(ada.player).food, ada.player.effectLevel('night_vision')]).toEqual([
      { x: 0.5, y: 69, z: 0.5 },
      20,
      1,
    ])
    expect([game.hour, blockName(game.island.blockAt(7, 70, 5))]).toEqual([14_000, 'lodestone'])
    expect([server.access.isOperator(ada), server.refusalOf({ name: 'Mallory', uuid: '' })]).toEqual([
      true,
      expect.stringContaining('banned'),
    ])
    testbed.restart()
  }
})

test('what was built, stored and won under schema 2 works', async () => {
  const testbed = testbedOn(2)
  const ada = await joinAda(testbed)
  const { game, server } = testbed
  const row = [32, 33, 34, 36].map((x) => ({ x, y: 71, z: 11 }))
  const built = [...row, { x: 36, y: 72, z: 11 }].map((at) => blockName(game.island.blockHolding(at)))
  expect(built).toEqual(['chest', 'furnace', 'red_bed', 'oak_planks', 'torch'])
  const heldIn = (at) =>
    containersIn(game.island)
      .at(at)
      .slots.flatMap((stack) => (stack ? `${stack.count} ${stack.item}` : []))
  expect(heldIn(row[0])).toEqual(['7 orb', '3 diamond'])
  expect(heldIn(row[1])).toEqual(['7 raw_iron', '1 coal', '1 iron_ingot'])
  testbed.tick(53)
  expect(heldIn(row[1])).toEqual(['6 raw_iron', '1 coal', '2 iron_ingot'])

  await testbed.say(ada, '/cs mail')
  expect(carried(ada)).toEqual({ mire_waders: 1, leather: 20, fur_hood: 1, goat_fur: 5 })
  expect((await testbed.say(ada, '/cs guardians'))[0]).toMatch(/^Button Isle: .* back in 4h ?59m/)
  expect(['Bob', 'Eve'].map((name) => server.refusalOf({ name, uuid: name }))).toEqual([
    undefined,
    "You are not on this server's whitelist",
  ])
  await testbed.say(ada, '/kill')
  ada.send('client_command', { actionId: 'perform_respawn' })
  await testbed.settle()
  expect(ada.player.position).toMatchObject({ x: 34.5, z: 12.5 })
})

test('an old home can be claimed only by whoever slept there, until a claim of theirs would have lapsed', async () => {
  const testbed = testbedOn(2)
  const bob = await testbed.join('Bob', { isOperator: false })
  const ada = await joinAda(testbed)
  const { game } = testbed
  bob.player.playtime = 2 * HOUR
  const planOf = ({ player }) => planClaim(game, player, { x: 33, y: 71, z: 11 }, 'asked')
  expect(planOf(bob)).toEqual({ refusal: 'This is the old home of Ada, who slept here.' })
  expect(planOf(ada)).toHaveProperty('bounds')
  SERVED.of(game).ms = game.rules.claims.lapse_after_days.others * DAY_MS
  expect(planOf(bob)).toHaveProperty('bounds')
})

test('a player whose creature was saved with endless health opens again', async () => {
  const spoilt = editedCopyOf(oldWorld(2), "UPDATE players SET json = json_set(json, '$.team[0].health', NULL)")
  const ada = await joinAda(new Testbed(undefined, (folder) => cpSync(spoilt, folder, { recursive: true })))
  expect(teamOf(ada.player)[0]).toMatchObject({ line: 'mossling', level: 12, health: 1 })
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
