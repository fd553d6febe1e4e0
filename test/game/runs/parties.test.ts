import { MINUTE } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { groundItemsIn, throwAway } from '../../../src/engine/items/ground-item'
import { MAIL } from '../../../src/engine/items/mail'
import { changeUuid } from '../../../src/engine/presence'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { noteWin } from '../../../src/game/guardians/waits'
import { LADDER } from '../../../src/game/raids/ladder'
import { partiesIn } from '../../../src/game/runs/parties'
import { runsIn } from '../../../src/game/runs/runs'
import { build, expectAtHub, findsOf, raid, takePortal, withRunRules } from '../../support/raiding'
import { snapshotOf } from '../../support/saved-data'
import { carried, Testbed } from '../../support/testbed'

describe('a party', () => {
  test('is formed by invitation, holds four at most, and goes where its leader picks', async () => {
    const testbed = new Testbed(withRunRules({ party_size: 2 }))
    const [ada, bob, cy] = [await testbed.join(), await testbed.join('Bob'), await testbed.join('Cy')]
    expect(await testbed.say(bob, '/cs party accept')).toEqual(['You have no such invitation'])
    for (const name of ['Bob', 'Cy']) await testbed.say(ada, `/cs party invite ${name}`)
    await testbed.say(bob, '/cs party accept Ada')
    expect(await testbed.say(cy, '/cs party accept')).toEqual(['A party holds 2 at most'])
    expect(await testbed.say(bob, '/cs raid 0 1')).toEqual(["Your party's leader, Ada, picks the floor"])
    expect(await testbed.say(bob, '/cs party kick Ada')).toEqual(['You do not lead Ada'])
    await testbed.say(ada, '/cs party kick Bob')
    expect(partiesIn(testbed.game).of(ada.player)).toEqual([ada.player])
    testbed.tick(2 * MINUTE)
    expect(await testbed.say(cy, '/cs party accept')).toEqual(['You have no such invitation'])
  })

  test('credits each who descends a floor that was open to them, while the dead watch', async () => {
    const {
      testbed,
      party: [ada, bob, cy],
      run,
      floor,
    } = await raid({ names: ['Ada', 'Bob', 'Cy'] })
    LADDER.of(ada.player).floorsCleared = LADDER.of(cy.player).floorsCleared = 1
    await testbed.say(cy, '/kill')
    cy.send('client_command', { actionId: 'perform_respawn' })
    await takePortal(testbed, ada, 'descent')
    expect([ada, bob, cy].map(({ player }) => player.world === floor.world && player.mode)).toEqual([
      'spectator',
      'adventure',
      'spectator',
    ])
    await takePortal(testbed, bob, 'descent')
    expect([ada, bob, cy].map(({ player }) => LADDER.of(player).floorsCleared)).toEqual([2, 0, 1])
    expect([...run.encounter.world.players].map(({ name }) => name)).toEqual(['Ada', 'Bob', 'Cy'])
    expect([ada, cy].map(({ player }) => player.mode)).toEqual(['adventure', 'spectator'])
    for (const client of [ada, bob]) await testbed.say(client, '/cs leave')
    testbed.tick()
    expectAtHub(testbed, cy)
  })
})

describe('one who is out of the party', () => {
  const DIAMOND = { item: 'diamond', count: 1, found: true }

  /** Ada has taken the descent, and Bob stands idle with a find. */
  async function stalled(options = {}) {
    const { testbed, party, ada, floor } = await raid({ names: ['Ada', 'Bob'], ...options })
    party[1].player.inventory.slots[0] = DIAMOND
    await takePortal(testbed, ada, 'descent')
    const floorOf = ({ player }) => runsIn(testbed.game).of(player)?.encounter?.name
    return { testbed, ada, bob: party[1], cy: party[2], floor, floorOf }
  }

  test.each([
    ['kicked', ({ testbed, ada }) => testbed.say(ada, '/cs party kick bob')],
    ['gone of their own will', ({ testbed, bob }) => testbed.say(bob, '/cs party leave')],
  ])('%s, holds nobody up, and plays on with their finds', async (_, part) => {
    const scene = await stalled()
    const { testbed, ada, bob, floor, floorOf } = scene
    await part(scene)
    testbed.tick()
    await build(testbed)
    expect([ada, bob].map(floorOf)).toEqual(['Mossgrown Wilds 3', 'Mossgrown Wilds 2'])
    expect([ada.player.mode, [...floor.world.players].length]).toEqual(['adventure', 1])
    expect(findsOf(bob)).toContainEqual(DIAMOND)
    await takePortal(testbed, bob, 'descent')
    expect([floorOf(bob), bob.player.inventory.slots[0]]).toEqual(['Mossgrown Wilds 3', { item: 'diamond', count: 1 }])
    expect(testbed.game.worlds.size).toBe(3)
  })

  test('can be kicked while offline, and carries nothing out by it', async () => {
    const { testbed, ada, bob, floorOf } = await stalled()
    testbed.leave(bob)
    await testbed.say(ada, '/cs party kick Bob')
    testbed.tick()
    await build(testbed)
    const back = await testbed.join('Bob')
    expect([ada, back].map(floorOf)).toEqual(['Mossgrown Wilds 3', 'Mossgrown Wilds 2'])
    await testbed.say(back, '/cs leave')
    expect(carried(back)).toEqual({})
  })

  test('leaves the others waiting for each other, even through a dropped connection', async () => {
    const { testbed, ada, cy, floorOf } = await stalled({ names: ['Ada', 'Bob', 'Cy'] })
    testbed.leave(cy)
    await testbed.say(ada, '/cs party kick Bob')
    await build(testbed)
    expect(floorOf(ada)).toBe('Mossgrown Wilds 2')
    const back = await testbed.join('Cy')
    await takePortal(testbed, back, 'descent')
    expect([floorOf(ada), back.player.world === ada.player.world]).toEqual(['Mossgrown Wilds 3', true])
  })

  test('is waited for again once they are back in it', async () => {
    const { testbed, ada, party } = await raid({ names: ['Ada', 'Bob'] })
    for (const line of ['/cs party kick Bob', '/cs party invite Bob']) await testbed.say(ada, line)
    await testbed.say(party[1], '/cs party accept')
    await takePortal(testbed, ada, 'descent')
    expect(ada.chat.at(-1)).toContain('once Bob can come')
  })

  test('goes home if they were only waiting, and is not taken into a run that is queued', async () => {
    const { testbed, ada } = await stalled({ content: withRunRules({ most_instances: 1 }) })
    await testbed.say(ada, '/cs party leave')
    expectAtHub(testbed, ada)
    const cy = await testbed.join('Cy')
    await testbed.say(ada, '/cs party invite Cy')
    await testbed.say(cy, '/cs party accept')
    for (const line of ['/cs raid 0 1', '/cs party kick Cy']) await testbed.say(ada, line)
    expect([ada, cy].map(({ player }) => runsIn(testbed.game).of(player)?.phase)).toEqual(['queued', undefined])
  })
})

test('one whose UUID changes keeps their place in a run and a party, and all else that the world holds for them', async () => {
  const { testbed, party, ada, run, floor } = await raid({ names: ['Ada', 'Bob'] })
  const { game } = testbed
  const cy = await testbed.join('Cy')
  await testbed.say(ada, '/cs party invite Cy')
  noteWin(game, ada.uuid, guardiansIn(game).posts[0].zone)
  MAIL.set(ada.player, [{ item: 'diamond', count: 2 }])
  throwAway(game, ada.player, { item: 'string', count: 1, found: true })
  damage(testbed.game, floor.enemies[0], 0.1, { type: 'player_attack', attacker: ada.player })
  expect(() => changeUuid(game, ada.uuid, 'new')).toThrow('online')
  testbed.leave(ada)

  const [uuid, before] = ['11111111-2222-4333-8444-555555555555', snapshotOf(testbed, ada)]
  changeUuid(game, ada.uuid, uuid)
  expect(snapshotOf(testbed, { uuid })).toEqual(before)
  expect(before.player).toMatchObject({ keepsFinds: true, mail: [{ count: 2 }], wins: [{}] })
  expect(testbed.store.loadPlayerData(ada.uuid).size).toBe(0)
  expect([[...groundItemsIn(floor.world)].at(-1).thrower, ...floor.enemies[0].contributions.keys()]).toEqual([
    uuid,
    uuid,
  ])
  const back = await testbed.join('Ada', { uuid })
  await testbed.say(cy, '/cs party accept')
  expect([runsIn(game).of(back.player) === run, back.player.world === floor.world]).toEqual([true, true])
  expect(
    partiesIn(game)
      .of(party[1].player)
      .map(({ name }) => name),
  ).toEqual(['Ada', 'Bob', 'Cy'])
})
