import { blockOf, offset, standingIn } from '../../../src/core/geometry'
import { SECOND } from '../../../src/core/time'
import { siteAt, sitesIn } from '../../../src/game/sites/sites'
import { hasFound, WAYSTONES, waystonesOf } from '../../../src/game/travel/waystones'
import { buildSites } from '../../support/sites'
import { click, Testbed } from '../../support/testbed'

async function goTo(testbed, client, at) {
  client.player.teleport(standingIn(at))
  await testbed.settle()
  await buildSites(testbed)
}

const stoneOf = ({ game }, zone) => waystonesOf(game).find((site) => site.zone === zone)

async function walkTo(testbed, client, zone) {
  await goTo(testbed, client, stoneOf(testbed, zone).at)
  await goTo(testbed, client, stoneOf(testbed, zone).at)
  testbed.tick(SECOND)
}

/** Right-clicks the waystone of one zone, and presses the button of another. */
async function travel(testbed, client, from, to, meanwhile = () => {}) {
  const landing = stoneOf(testbed, from).built.marks[0].at
  await goTo(testbed, client, landing)
  client.send('block_place', {
    hand: 0,
    location: offset(landing, 0, -1, 0),
    direction: 1,
    cursorX: 0.5,
    cursorY: 1,
    cursorZ: 0.5,
    sequence: 1,
  })
  await testbed.settle()
  meanwhile()
  click(
    client,
    waystonesOf(testbed.game).findIndex((site) => site.zone === to),
  )
  await testbed.settle()
  return testbed.game.locatePlayer(client.player).zone.id
}

async function start() {
  const testbed = new Testbed()
  const { kinds } = sitesIn(testbed.game)
  for (const id of kinds.keys()) if (id !== WAYSTONES.id) kinds.delete(id)
  const ada = await testbed.join()
  await buildSites(testbed)
  await walkTo(testbed, ada, 'jungle')
  return { testbed, ada, home: testbed.game.content.start_zone }
}

test('each zone has one, and a player travels only to those that they have found, also after a kill', async () => {
  const { testbed, home } = await start()
  expect(
    waystonesOf(testbed.game)
      .map(({ zone }) => zone)
      .sort(),
  ).toEqual(testbed.game.content.zones.map(({ id }) => id).sort())
  testbed.restart({ how: 'crash' })
  const [ada, bob] = [await testbed.join('Ada'), await testbed.join('Bob')]

  expect(await travel(testbed, bob, home, 'jungle')).toBe(home)
  expect(await travel(testbed, ada, home, 'jungle')).toBe('jungle')
  expect(siteAt(testbed.game, blockOf(ada.player))).toEqual(stoneOf(testbed, 'jungle'))
  expect(await testbed.say(bob, '/cs waystones')).toContainEqual(
    expect.stringMatching(/^Jungle: at .*, not yet found$/),
  )
})

test('nobody travels twice in a moment, in a fight, or after walking off with the menu open', async () => {
  const { testbed, ada, home } = await start()
  const { player } = ada
  expect(await travel(testbed, ada, 'jungle', home)).toBe(home)
  expect(await travel(testbed, ada, home, 'jungle')).toBe(home)
  expect(ada.chat.at(-1)).toMatch(/^You can travel again in/)

  testbed.tick(testbed.game.content.travel.waystone.wait)
  expect(await travel(testbed, ada, home, 'jungle', () => player.moveTo(offset(player, 0, 0, 20)))).toBe(home)
  expect(ada.chat.at(-1)).toBe('You have left the waystone')
  expect(await travel(testbed, ada, home, 'jungle', () => (player.lastFoughtAt = testbed.game.now))).toBe(home)
  expect(ada.chat.at(-1)).toBe('You cannot travel in a fight')
})

test('a click at a waystone opens nothing in a fight, and finds nothing from another zone', async () => {
  const { testbed, ada, home } = await start()
  const { game } = testbed
  const stone = stoneOf(testbed, 'jungle')
  const clickAs = ({ player }) => game.events.ask('blockClick', { player, at: stone.built.marks[0].at })
  ada.player.lastFoughtAt = game.now
  expect([clickAs(ada), ada.player.window]).toEqual([undefined, undefined])

  const bob = await testbed.join('Bob')
  clickAs(bob)
  expect([game.locatePlayer(bob.player).zone.id, hasFound(bob.player, stone)]).toEqual([home, false])
})

test('a spectator finds nothing', async () => {
  const { testbed } = await start()
  const bob = await testbed.join('Bob')
  await testbed.say(bob, '/gamemode spectator')
  await walkTo(testbed, bob, 'jungle')
  expect(hasFound(bob.player, stoneOf(testbed, 'jungle'))).toBe(false)
})
