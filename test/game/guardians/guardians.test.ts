import { cpSync } from 'node:fs'
import nbt from 'prismarine-nbt'
import { HOUR, MINUTE, SECOND } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { MAIL } from '../../../src/engine/items/mail'
import { fits } from '../../../src/engine/motion/collision'
import { teamOf } from '../../../src/game/creatures/trainer'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { waitOf as ticksToWait } from '../../../src/game/guardians/waits'
import { loadContent } from '../../../src/game/load-content'
import { liveGuardians } from '../../../src/plugin/web/live-state'
import { wordsIn } from '../../support/fake-client'
import { configWith } from '../../support/folders'
import { ADA, editedCopyOf, oldWorld } from '../../support/saved-worlds'
import { carried, Testbed } from '../../support/testbed'

const DROPS = { orb: 10, stone_sword: 1, water_breathing_potion: 1 }

async function approach(testbed, client, z = 68) {
  await testbed.say(client, `/tp 0 64 ${z}`)
  testbed.tick(SECOND)
  return guardiansIn(testbed.game).present[0]
}

async function meet() {
  const testbed = new Testbed()
  const ada = await testbed.join()
  return { testbed, ada, guardian: await approach(testbed, ada) }
}

const wound = (guardian, { player }, share) =>
  damage(player.game, guardian, guardian.profile.maxHealth * share, { type: 'player_attack', attacker: player })

const barsShowing = (client) =>
  client.packets('boss_bar').reduce((bars, { action }) => bars + ([1, -1][action] ?? 0), 0)

test('it appears only when a player is near, big and named, with a bar', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  expect(await approach(testbed, ada, 30)).toBeUndefined()
  const guardian = await approach(testbed, ada)
  expect(wordsIn(ada.metadata(guardian.id, 'custom_name'))).toMatch(/^Alpha \w+ Lv 12$/)
  const [scale] = ada.packets('entity_update_attributes').find(({ entityId }) => entityId === guardian.id).properties
  expect(scale.key).toBe('generic.scale')
  expect(scale.value).toBeGreaterThan(1.5)
  expect(barsShowing(ada)).toBe(1)
})

test('beating it gives its drops with a gold message, committed before either is sent', async () => {
  const { testbed, ada, guardian } = await meet()
  wound(guardian, ada, 1)
  testbed.tick()
  const messages = ada.packets('system_chat').map(({ content }) => nbt.simplify(content))
  expect(messages).toContainEqual(
    expect.objectContaining({ color: 'gold', text: expect.stringContaining('You beat Alpha') }),
  )
  expect(barsShowing(ada)).toBe(0)
  testbed.restart({ how: 'crash' })
  const back = await testbed.join()
  expect(carried(back)).toEqual(DROPS)
  expect(await approach(testbed, back)).toBeUndefined()
})

test('it is back after 5 hours of play, which an empty server and a restart do not shorten', async () => {
  const { testbed, ada, guardian } = await meet()
  wound(guardian, ada, 1)
  testbed.game.addPlaytime(5 * HOUR - MINUTE)
  testbed.leave(ada)
  testbed.tick(2 * MINUTE)
  testbed.restart()
  const back = await testbed.join()
  testbed.tick(SECOND)
  expect((await testbed.say(back, '/cs guardians'))[0]).toMatch(
    /^Button Isle: Alpha \w+ Lv 12 at 0 64 80, back in 59s$/,
  )
  expect(testbed.tickUntil(() => guardiansIn(testbed.game).present.length > 0, 2 * MINUTE) / SECOND).toBeCloseTo(
    59,
    -0.3,
  )
})

test('leaving and returning 20 times, with restarts, never makes a second one', async () => {
  const testbed = new Testbed()
  let ada = await testbed.join()
  for (let visit = 1; visit <= 20; visit++) {
    await approach(testbed, ada)
    expect(testbed.game.island.mobs.size).toBe(1)
    expect(barsShowing(ada)).toBe(1)
    await testbed.say(ada, '/cs tp jungle')
    testbed.tick(visit % 3 === 0 ? SECOND : 1)
    expect(barsShowing(ada)).toBe(0)
    if (visit % 7 !== 0) continue
    testbed.restart()
    ada = await testbed.join()
  }
})

test.each(['stop', 'crash'])('a %s in mid-fight, and then a win, gives exactly one reward', async (how) => {
  const { testbed, ada, guardian } = await meet()
  wound(guardian, ada, 0.9)
  await testbed.say(ada, '/save-all')
  testbed.restart({ how })
  const back = await testbed.join()
  const again = await approach(testbed, back)
  wound(again, back, 1)
  wound(again, back, 1)
  expect(carried(back)).toEqual(DROPS)
})

test('after a hit, a long trip, a return and a reload, it has its bar, its moves and its leash', async () => {
  const { testbed, ada, guardian: first } = await meet()
  await testbed.say(ada, '/effect give @s resistance infinite 4')
  wound(first, ada, 0.5)
  await testbed.say(ada, '/cs tp jungle')
  testbed.tick(10 * SECOND)
  expect(testbed.game.island.columnAt(first.post.spot) === undefined).toBe(true)
  const guardian = await approach(testbed, ada)
  testbed.config = configWith({ 'zones.json': ({ zones }) => (zones[0].name = 'Thimble Isle') })
  expect(await testbed.say(ada, '/cs reload')).toContain('Reloaded')

  wound(guardian, ada, 0.25)
  expect(testbed.tickUntil(() => guardian.cast, 20 * SECOND)).toBeLessThan(Infinity)
  const { health } = ada.packets('boss_bar').findLast((packet) => packet.health !== undefined)
  expect([guardiansIn(testbed.game).present.length, barsShowing(ada), health]).toEqual([1, 1, expect.closeTo(0.75, 1)])
  await testbed.say(ada, '/tp 0 64 50')
  testbed.tick(5 * SECOND)
  expect([guardian.z, guardian.health]).toEqual([80.5, guardian.profile.maxHealth])
})

test('everyone who dealt a tenth is rewarded, even if they have left or have no room', async () => {
  const { testbed, ada, guardian } = await meet()
  const [bob, cy] = [await testbed.join('Bob'), await testbed.join('Cy')]
  await testbed.say(ada, '/cs give @s stone 2304')
  wound(guardian, bob, 0.11)
  wound(guardian, cy, 0.09)
  testbed.leave(bob)
  wound(guardian, ada, 1)
  expect(carried(cy)).toEqual({})
  expect(await testbed.say(ada, '/cs mail')).toContain('Your inventory is full.')
  testbed.restart()
  const returned = await testbed.join('Bob')
  expect(returned.chat.join()).toContain('Your mailbox holds 10 Orb')
  await testbed.say(returned, '/cs mail')
  expect(carried(returned)).toEqual(DROPS)
  expect(MAIL.of(ada.player)).toHaveLength(3)
  expect(await testbed.say(returned, '/cs mail')).toEqual(['Your mailbox is empty.'])
})

test.each([
  ['a step', [1, 64, 70], [9, 64, 90]],
  ['a pillar', [0, 64, 80], [0, 90, 80]],
  ['a low roof', [-3, 65, 77], [3, 65, 83]],
  ['a great block', [-5, 64, 75], [5, 75, 85]],
])('with %s at its spot, it appears clear of it, and stays put', async (_, from, to) => {
  const testbed = new Testbed(loadContent(configWith({ 'rules.json': ({ guardians }) => (guardians.scale = 2.5) })))
  testbed.fill('stone', from, to)
  const guardian = await approach(testbed, await testbed.join(), 56)
  const { world, size, position, post } = guardian
  expect([fits(world, size, post.spot), fits(world, size, position)]).toEqual([false, true])
  testbed.tick(3 * SECOND)
  expect(guardian.position).toEqual(position)
})

test('drawn too far, it goes home, heals and forgets', async () => {
  const { testbed, ada, guardian } = await meet()
  wound(guardian, ada, 0.5)
  testbed.tick(2 * SECOND)
  expect(guardian.z).toBeLessThan(78)
  await testbed.say(ada, '/tp 0 64 50')
  testbed.tick(3 * SECOND)
  expect(guardian).toMatchObject({ z: 80.5, vitals: { health: guardian.profile.maxHealth }, target: undefined })
  expect(guardian.contributions.size).toBe(0)
})

test('it answers a player on a pillar, after a warning that gives time to move', async () => {
  const { testbed, ada, guardian } = await meet()
  testbed.fill('stone', [0, 64, 70], [0, 79, 70])
  await testbed.say(ada, '/tp 0 80 70')
  wound(guardian, ada, 0.2)
  expect(testbed.tickUntil(() => guardian.cast, MINUTE)).toBeLessThan(10 * SECOND)
  testbed.tick(SECOND)
  expect(ada.harms).toEqual([])
  expect(ada.packets('world_particles').filter(({ particle }) => particle.type === 'flame').length).toBeGreaterThan(10)
  testbed.tick(SECOND)
  expect(ada.harms).toEqual(['mob_attack'])

  testbed.tickUntil(() => guardian.cast, MINUTE)
  await testbed.say(ada, '/tp 4 80 70')
  testbed.tick(2 * SECOND)
  expect(ada.harms).toHaveLength(1)
})

test('an orb is refused, and not used up', async () => {
  const { testbed, ada } = await meet()
  await testbed.say(ada, '/cs give @s orb 3')
  await testbed.say(ada, '/tp @s 0 64 74 0 0')
  ada.send('use_item', { hand: 0, sequence: 1 })
  testbed.tick(SECOND)
  expect(ada.chat.at(-1)).toContain('cannot be caught')
  expect(carried(ada)).toEqual({ orb: 3 })
})

test('its bar goes when the player dies', async () => {
  const { testbed, ada } = await meet()
  await testbed.say(ada, '/kill')
  expect(barsShowing(ada)).toBe(0)
})

test('a challenger who hides within its leash is still in the fight', async () => {
  const { testbed, ada, guardian } = await meet()
  wound(guardian, ada, 0.5)
  // Its specials are dodged.
  guardian.continueCast = () => Boolean(guardian.cast) && !(guardian.cast = undefined)
  testbed.fill('stone', [-2, 64, 66], [2, 70, 70])
  testbed.fill('air', [0, 64, 68], [0, 65, 68])
  ada.forget()
  testbed.tick(30 * SECOND)
  jest.restoreAllMocks()
  expect([ada.harms, ada.player.isInFight]).toEqual([[], true])
})

test('one whom it beats is told how close it was, and what to try', async () => {
  const { testbed, ada, guardian } = await meet()
  wound(guardian, ada, 0.25)
  testbed.tickUntil(() => !ada.player.isAlive, MINUTE)
  expect(ada.chat.at(-1)).toMatch(/^Alpha \w+ had 75% left\.( It is weak to [a-z, ]+\.)? Step out of its circles/)
})

const waitOf = async (testbed, client, name = '') =>
  (await testbed.say(client, `/cs guardians ${name}`.trim())).find((line) => line.startsWith('Button')).split(', ')[1]

describe('while a friend keeps it busy', () => {
  async function withdraw(how) {
    const { testbed, ada, guardian } = await meet()
    const bob = await testbed.join('Bob')
    await testbed.say(bob, '/effect give @s resistance infinite 4')
    await approach(testbed, bob)
    wound(guardian, bob, 0.1)
    wound(guardian, ada, 0.5)
    if (how === 'logs out') testbed.leave(ada)
    else await testbed.say(ada, how === 'dies' ? '/kill' : '/tp 0 64 30')
    if (how === 'steps out') testbed.tick(11 * SECOND)
    ada.send('client_command', { actionId: 'perform_respawn' })
    await testbed.settle()
    return { testbed, ada: how === 'logs out' ? await testbed.join() : ada, bob, guardian }
  }

  test.each(['dies', 'logs out', 'steps out'])('one who %s and strikes again starts afresh', async (how) => {
    const { testbed, ada, guardian } = await withdraw(how)
    await testbed.say(ada, '/tp 0 64 68')
    for (let blow = 0; blow < 2; blow++) wound(guardian, ada, 0.1)
    expect(guardian.health / guardian.profile.maxHealth).toBeCloseTo(0.7)
  })

  test('one who dodges past its leash for a moment loses nothing', async () => {
    const { testbed, ada, guardian } = await withdraw('dodges')
    testbed.tick(SECOND)
    await approach(testbed, ada)
    wound(guardian, ada, 0.1)
    expect(guardian.health / guardian.profile.maxHealth).toBeCloseTo(0.3)
  })

  test('one who reconnects and leaves it to the friend gets the XP for their blows', async () => {
    const { testbed, ada, guardian } = await meet()
    await testbed.say(ada, '/cs creature @s mossling 5')
    testbed.tick(SECOND / 2)
    const bob = await testbed.join('Bob')
    await testbed.say(bob, '/tp 0 64 68')
    wound(guardian, ada, 0.5)
    testbed.leave(ada)
    const back = await testbed.join()
    wound(guardian, bob, 1)
    testbed.tick()
    expect(back.chat).toContainEqual(expect.stringMatching(/^Mossling gained \d+ XP \(for 5\d% of the work/))
  })

  test('one who dies and leaves it to the friend still wins', async () => {
    const { ada, bob, guardian } = await withdraw('dies')
    wound(guardian, bob, 0.41)
    expect([carried(ada), carried(bob)]).toEqual([DROPS, DROPS])
  })
})

describe('with a second player', () => {
  /** Ada has beaten it, and Bob has then come for his turn. */
  async function rematch() {
    const { testbed, ada, guardian: first } = await meet()
    wound(first, ada, 1)
    const bob = await testbed.join('Bob')
    for (const name of ['Ada', 'Bob']) await testbed.say(ada, `/cs creature ${name} mossling 5`)
    await approach(testbed, bob)
    expect(testbed.tickUntil(() => guardiansIn(testbed.game).present[0], MINUTE) / SECOND).toBeCloseTo(9, -0.3)
    return { testbed, ada, bob, guardian: guardiansIn(testbed.game).present[0] }
  }

  test('one who is waiting helps, earns nothing, waits no longer, and cannot take the share of the other', async () => {
    const { testbed, ada, bob, guardian } = await rematch()
    const waited = guardiansIn(testbed.game).ticksUntilBack(guardian.post, ada.player)
    wound(guardian, bob, 0.03)
    wound(guardian, ada, 5)
    expect(guardian.health / guardian.profile.maxHealth).toBeCloseTo(0.07)
    for (let blow = 0; blow < 7; blow++) wound(guardian, bob, 0.01001)
    expect([carried(ada), carried(bob)]).toEqual([DROPS, DROPS])
    expect([ada, bob].map(({ player }) => teamOf(player)[0].xp > 0)).toEqual([false, true])
    const waits = [ada, bob].map(({ player }) => guardiansIn(testbed.game).ticksUntilBack(guardian.post, player))
    expect(waits).toEqual([waited, 5 * HOUR])
    testbed.tick()
    expect(ada.chat.join()).toContain('fell with your help')
  })

  test('it leaves alone one who is waiting, and goes when nobody else is near', async () => {
    const { testbed, ada, bob, guardian } = await rematch()
    await approach(testbed, ada, 77)
    testbed.tick(5 * SECOND)
    expect([guardian.target, ada.harms]).toEqual([undefined, []])
    wound(guardian, ada, 0.5)
    await testbed.say(bob, '/cs tp jungle')
    testbed.tick(MINUTE)
    expect([guardiansIn(testbed.game).present, barsShowing(ada)]).toEqual([[], 0])
  })

  test('one who is offline at the win gets the drops and the whole wait, which only their own play shortens', async () => {
    const { testbed, ada, bob, guardian } = await rematch()
    wound(guardian, bob, 0.2)
    wound(guardian, ada, 0.2)
    testbed.leave(bob)
    testbed.tick(SECOND)
    wound(guardian, ada, 1)
    await testbed.say(ada, '/cs playtime add 5h')
    testbed.restart({ how: 'crash' })
    const back = await testbed.join('Bob')
    await testbed.say(back, '/cs mail')
    expect([carried(back), await waitOf(testbed, back)]).toEqual([DROPS, 'back in 5h 0m'])
  })

  test('one who did too little gets no XP, and no wait', async () => {
    const { testbed, bob, guardian } = await rematch()
    wound(guardian, bob, 0.09)
    wound(guardian, await testbed.join('Cy'), 1)
    expect([teamOf(bob.player)[0].xp, await waitOf(testbed, bob)]).toEqual([0, 'ready'])
  })

  test('a player is shown their own wait, and the console and the map the shortest of those online', async () => {
    const { testbed, ada, guardian } = await meet()
    const shown = () => {
      testbed.server.runConsoleLine('cs guardians')
      return [testbed.log.findLast((line) => line.startsWith('Button')).split(', ')[1], liveGuardians(testbed.game)[0]]
    }
    wound(guardian, ada, 1)
    await testbed.say(ada, '/cs playtime add 1h')
    expect(shown()).toEqual(['back in 4h 0m', { zone: 'button_isle', state: 'beaten', backIn: '4h 0m' }])
    const bob = await testbed.join('Bob')
    expect(shown()).toEqual(['ready', { zone: 'button_isle', state: 'ready' }])
    expect([await waitOf(testbed, bob), await waitOf(testbed, bob, 'Ada')]).toEqual(['ready', 'back in 4h 0m'])
    expect((await testbed.say(ada, '/cs guide button_isle')).join()).toContain('back in 4h 0m')
    expect((await testbed.say(bob, '/cs guide button_isle')).join()).not.toContain('back in')
  })

  test('a reset ends the wait of one player, or of all, even the offline', async () => {
    const { testbed, ada, bob, guardian } = await rematch()
    wound(guardian, bob, 1)
    await testbed.say(ada, '/cs guardian reset button_isle Ada')
    expect([await waitOf(testbed, ada), await waitOf(testbed, bob)]).toEqual(['ready', 'back in 5h 0m'])
    testbed.leave(bob)
    await testbed.say(ada, '/cs guardian reset button_isle')
    testbed.restart()
    expect(waitsIn(testbed, bob.uuid)).toEqual([])
  })
})

/** Those that are still running, in ticks by zone. */
function waitsIn({ game }, ...uuids) {
  const waitsOf = (uuid) => game.content.zones.map((zone) => [zone.id, ticksToWait(game, uuid, zone)])
  return uuids.flatMap(waitsOf).filter(([, ticks]) => ticks > 0)
}

describe('the one wait that older worlds kept', () => {
  const withState = (schema, key, json) =>
    editedCopyOf(
      oldWorld(schema),
      `UPDATE documents SET json = json_set(json, '$.${key}', json('${JSON.stringify(json)}')) WHERE name = 'state'`,
    )
  const testbedOn = (world) => new Testbed(undefined, (folder) => cpSync(world, folder, { recursive: true }))

  test('goes, with the time that was left, to its winner alone', async () => {
    const testbed = testbedOn(oldWorld(2))
    for (let opening = 0; opening < 2; opening++) {
      expect(waitsIn(testbed, ADA)).toEqual([['button_isle', 366_994 - 7721]])
      testbed.restart()
    }
    const [ada, bob] = [await testbed.join('Ada', { uuid: ADA }), await testbed.join('Bob')]
    expect([await waitOf(testbed, ada), await waitOf(testbed, bob)]).toEqual(['back in 4h 59m', 'ready'])
  })

  test('with no winner on record goes to the only player, and among several to nobody', () => {
    const alone = withState(1, 'guardianReturns', [['jungle', HOUR]])
    const testbed = testbedOn(alone)
    expect(waitsIn(testbed, ADA)).toEqual([['jungle', HOUR - testbed.game.playtime]])
    const shared = editedCopyOf(alone, "INSERT INTO players SELECT 'another', 'Bob', json FROM players")
    expect(waitsIn(testbedOn(shared), ADA, 'another')).toEqual([])
  })

  test.each([
    ['is for a guardian that the winner of another never beat', 2, 'jungle', HOUR],
    ['is over', 2, 'button_isle', 7721],
  ])('goes to nobody if it %s', (_, schema, zone, at) => {
    expect(waitsIn(testbedOn(withState(schema, 'guardianReturns', [[zone, at]])), ADA)).toEqual([])
  })
})

test('the list tells a zone that the world lacks from one with no place for its guardian', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const { content, layout } = testbed.game
  const [crowded, cramped] = content.zones
  const arrival = layout.data.start
  const sites = { [crowded.id]: { arrival, homesInTheWay: [arrival] }, [cramped.id]: { arrival } }
  testbed.game.reload(content, { ...layout.data, sites })
  expect((await testbed.say(ada, '/cs guardians')).slice(0, 3).map((line) => line.split(': ')[1])).toEqual([
    'no place for its guardian, since homes are in the way',
    'no place for its guardian',
    'not in this world',
  ])
})
