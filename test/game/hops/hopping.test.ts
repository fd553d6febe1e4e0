import { offset, standingIn } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { hopsIn } from '../../../src/game/hops/link'
import { sitesIn } from '../../../src/game/sites/sites'
import { BODY } from '../../../src/game/survival/body'
import { WAYSTONES, waystonesOf } from '../../../src/game/travel/waystones'
import { plainText } from '../../../src/minecraft/text'
import { gather, raid } from '../../support/raiding'
import { buildSites } from '../../support/sites'
import { click, shipped, Testbed } from '../../support/testbed'
import { labelsOf, meet, openDuel } from '../friends/support'

/** Stands in for the network. `outcome` is what the next booking gets, and `sent` lists who went where. */
function link({ game }) {
  const up = (name, players) => ({ name, players, maxPlayers: 10, isUp: true })
  const servers = [up('north', 1), up('south', 10), up('east', 9), up('west', 4), { ...up('old', 0), isUp: false }]
  const network = {
    name: 'north',
    isReachable: true,
    outcome: 'booked',
    sent: [],
    listServers: () => servers,
    book: async (server) => ({
      outcome: network.outcome,
      send: ({ name }) => network.sent.push(`${name} to ${server}`),
    }),
  }
  return (hopsIn(game).link = network)
}

async function wait(testbed, ticks) {
  for (let left = ticks; left > 0; left -= SECOND) {
    testbed.tick(SECOND)
    await Promise.resolve()
  }
  await testbed.settle()
}

test('a server on its own says that it is in no network', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  for (const line of ['/cs server', '/cs server south', '/cs party server south'])
    expect(await testbed.say(ada, line)).toEqual([expect.stringMatching(/^This server is not part of a network/)])
})

test('the servers are listed with their load, and one that is full or down offers the emptiest', async () => {
  const testbed = new Testbed()
  const network = link(testbed)
  const ada = await testbed.join('Ada', { isOperator: false })
  expect(await testbed.say(ada, '/cs server')).toEqual([
    'north: 1 of 10 players (this one)',
    'south: 10 of 10 players, full /cs server south',
    'east: 9 of 10 players /cs server east',
    'west: 4 of 10 players /cs server west',
    'old: down',
  ])
  expect(await testbed.say(ada, '/cs server suoth')).toEqual([expect.stringMatching(/did you mean "south"/)])
  expect(await testbed.say(ada, '/cs server north')).toEqual(['You are on north already'])
  network.outcome = 'full'
  expect(await testbed.say(ada, '/cs server South')).toContain(
    'The server south is full. There is room on west: /cs server west',
  )
  network.outcome = 'down'
  expect(await testbed.say(ada, '/cs server west')).toContain(
    'The server west is down. There is room on east: /cs server east',
  )
  expect(network.sent).toEqual([])
})

test('only its leader moves a party, and only if all are free', async () => {
  const { testbed, party } = await gather(shipped, ['Ada', 'Bob'])
  const [ada, bob] = party
  const network = link(testbed)
  expect(await testbed.say(bob, '/cs party server west')).toEqual(["Only your party's leader, Ada, can move it"])
  BODY.of(bob.player).burnsFor = SECOND
  expect(await testbed.say(ada, '/cs party server west')).toEqual(['Bob is burning, and cannot leave this server now'])
  BODY.of(bob.player).burnsFor = 0
  await testbed.say(ada, '/cs party server west')
  await wait(testbed, shipped.travel.party_notice)
  await testbed.say(ada, '/cs server east')
  expect(network.sent).toEqual(['Ada to west', 'Bob to west', 'Ada to east'])
  // This link moves nobody, like a proxy that does not know the name.
  await wait(testbed, 10 * SECOND)
  expect(bob.chat.at(-1)).toMatch(/proxy did not move you.*west/)
})

test('a leader takes nobody along who has not had the time to leave the party', async () => {
  const { testbed, party } = await gather(shipped, ['Ada', 'Bob', 'Cy'])
  const [ada, bob] = party
  const di = await testbed.join('Di')
  const network = link(testbed)
  const notice = "Ada's party moves to west in 10s. To stay: /cs party leave"
  await testbed.say(ada, '/cs party server west')
  expect(bob.chat.at(-1)).toBe(notice)
  await testbed.say(ada, '/cs server north')
  expect(bob.chat.at(-1)).toBe('You stay on north.')

  await testbed.say(ada, '/cs party server west')
  await wait(testbed, 8 * SECOND)
  await testbed.say(bob, '/cs party leave')
  await testbed.say(ada, '/cs party invite Di')
  await testbed.say(di, '/cs party accept')
  await wait(testbed, 3 * SECOND)
  expect([network.sent, di.chat.at(-1)]).toEqual([[], notice])
  await wait(testbed, 10 * SECOND)
  expect(network.sent).toEqual(['Ada to west', 'Cy to west', 'Di to west'])
})

test('a fall stops a hop, and a jump does not', async () => {
  const testbed = new Testbed()
  const network = link(testbed)
  const ada = await testbed.join('Ada')
  BODY.of(ada.player).fallen = 4
  expect(await testbed.say(ada, '/cs server west')).toEqual(['Ada is falling, and cannot leave this server now'])
  BODY.of(ada.player).fallen = 1.25
  await testbed.say(ada, '/cs server west')
  expect(network.sent).toEqual(['Ada to west'])
})

describe('a hop is no way out of', () => {
  test('a fight, even one that begins while the seat is booked', async () => {
    const { testbed, game, ada } = await meet()
    const network = link(testbed)
    const { book } = network
    network.book = (server) => ((ada.player.lastFoughtAt = game.now), book(server))
    for (let tries = 0; tries < 2; tries++)
      expect((await testbed.say(ada, '/cs server west')).at(-1)).toMatch(/^Ada is in a fight/)
    expect(network.sent).toEqual([])
  })

  test('a fight, by hanging up and joining another server', async () => {
    const { testbed, game, ada, bob } = await meet()
    ada.player.lastFoughtAt = game.now
    for (const client of [ada, bob]) testbed.leave(client)
    const kept = () => [ada, bob].map(({ uuid }) => game.saves.isKept(uuid))
    testbed.tick(game.content.travel.kept_after_fight - 1)
    expect(kept()).toEqual([true, false])
    testbed.tick()
    expect(kept()).toEqual([false, false])
  })

  test('a duel', async () => {
    const { testbed, ada, bob } = await meet()
    const network = link(testbed)
    openDuel(testbed, ada, bob)
    expect(await testbed.say(ada, '/cs server west')).toContain('Ada is in a duel, and cannot leave this server now')
    expect(network.sent).toEqual([])
  })

  test('a raid', async () => {
    const { testbed, ada } = await raid()
    const network = link(testbed)
    expect(await testbed.say(ada, '/cs server west')).toEqual([expect.stringMatching(/^Ada is in a raid/)])
    expect(network.sent).toEqual([])
  })
})

test('while the database is away a hop waits, until it is back, is called off, or has waited too long', async () => {
  const testbed = new Testbed()
  const network = link(testbed)
  const [ada, bob, cy] = [await testbed.join('Ada'), await testbed.join('Bob'), await testbed.join('Cy')]
  network.outcome = 'cut off'
  network.isReachable = false
  expect((await testbed.say(ada, '/cs server'))[0]).toMatch(/away for now, so this may be out of date/)
  await testbed.say(cy, '/cs server west')
  await wait(testbed, 2 * MINUTE + SECOND)
  expect(cy.chat.filter((line) => line.includes('network'))).toEqual([
    'The network is away for now. You will move to west when it is back. To stay: /cs server north',
    'The network is still away, so you stay here',
  ])
  for (const client of [ada, bob]) await testbed.say(client, '/cs server west')
  expect(await testbed.say(bob, '/cs server north')).toEqual(['You stay on north.'])
  // The other server has yet to find that the database is back.
  network.outcome = 'down'
  await wait(testbed, 3 * SECOND)
  network.outcome = 'booked'
  await wait(testbed, 2 * SECOND)
  expect(network.sent).toEqual(['Ada to west'])
})

test("the camp's waystone lists the servers, and asks a leader who goes", async () => {
  const { testbed, ada } = await gather(shipped, ['Ada', 'Bob'])
  const { kinds } = sitesIn(testbed.game)
  for (const id of kinds.keys()) if (id !== WAYSTONES.id) kinds.delete(id)
  await buildSites(testbed)
  const landing = waystonesOf(testbed.game)[0].built.marks[0].at
  ada.player.teleport(standingIn(landing))
  await testbed.settle()
  const open = async () => {
    const cursor = { cursorX: 0.5, cursorY: 1, cursorZ: 0.5 }
    ada.send('block_place', { hand: 0, location: offset(landing, 0, -1, 0), direction: 1, ...cursor, sequence: 1 })
    await testbed.settle()
  }
  const press = async (label) => {
    click(ada, labelsOf(ada).indexOf(label))
    await testbed.settle()
  }
  await open()
  expect(labelsOf(ada)).not.toContain('Other servers')
  await press('Stay here')
  const network = link(testbed)
  await open()
  await press('Other servers')
  expect(ada.player.window.slots.slice(0, 5).map(({ button }) => plainText(button.lore[0]))).toEqual([
    '1 of 10 players',
    '10 of 10 players, full',
    '9 of 10 players',
    '4 of 10 players',
    'down',
  ])
  await press('west')
  await press('Take your party')
  await wait(testbed, shipped.travel.party_notice)
  expect(network.sent).toEqual(['Ada to west', 'Bob to west'])
})
