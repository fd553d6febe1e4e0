import { SECOND } from '../../../src/core/time'
import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { fitBorder } from '../../../src/plugin/fit-border'
import { holdWallClock, joinAs, run } from '../../support/roles'
import { carried, click, Testbed } from '../../support/testbed'

afterEach(() => jest.restoreAllMocks())

async function suspect() {
  const testbed = new Testbed()
  const [ada, bob] = [await testbed.join(), await joinAs(testbed, 'member', 'Bob')]
  for (const line of ['/give Bob diamond 100', '/give Bob minecraft:stone 5', '/tp Bob 20 64 3'])
    await testbed.say(ada, line)
  return { testbed, ada, bob }
}

test('/clear counts, takes some or takes all, from the cursor too', async () => {
  const { testbed, ada, bob } = await suspect()
  click(bob, 36)
  testbed.tick()
  expect(bob.player.inventory.cursor).toEqual({ item: 'diamond', count: 64 })
  expect(run(ada, '/clear Bob diamond 0')).toEqual(['Found 100 items on Bob'])
  expect([run(ada, '/clear Bob diamond 70'), carried(bob)]).toEqual([
    ['Removed 70 items from Bob'],
    { diamond: 30, stone: 5 },
  ])
  expect([run(ada, '/clear Bob'), carried(bob)]).toEqual([['Removed 35 items from Bob'], {}])
  expect(run(ada, '/clear')).toEqual(['No items were found on Ada'])
})

test('an offline player is moved, cleared and given to, and a crash takes none of it back', async () => {
  const { testbed, ada, bob } = await suspect()
  testbed.leave(bob)
  testbed.server.save()
  fitBorder(testbed.game, testbed.store)
  await testbed.say(ada, '/tp bob')
  expect(ada.player.position).toEqual({ x: 20.5, y: 64, z: 3.5 })
  expect(run(ada, '/tp Bob 200000 64 0')[0]).toContain('past the world border')
  expect(await testbed.say(ada, '/tp Bob -7 64 2')).toEqual(['Teleported Bob (offline) to -7 64 2'])
  for (const line of ['/clear Bob diamond 99', '/give Bob orb 2']) await testbed.say(ada, line)
  testbed.restart({ how: 'crash' })
  const back = await joinAs(testbed, 'member', 'Bob')
  expect(back.player.position).toEqual({ x: -6.5, y: 64, z: 2.5 })
  run(back, '/cs mail')
  expect(carried(back)).toEqual({ diamond: 1, stone: 5, orb: 2 })
})

test('/seen tells of someone who is offline', async () => {
  const wait = holdWallClock()
  const { testbed, ada, bob } = await suspect()
  testbed.leave(bob)
  wait(90)
  run(ada, '/mute Bob 1h rude')
  expect(run(ada, '/seen bob')).toEqual([
    expect.stringMatching(/^Bob: member, last seen 1h 30m ago, has played \d/),
    'At 20 64 3 /tp Bob',
    'Address: 127.0.0.1',
    'Muted by Ada for 1h 0m: rude',
  ])
  expect(run(ada, '/seen Nobody')).toEqual(['Nobody called Nobody has played here'])
})

test.each(['online', 'offline'])('/invsee shows the items of someone %s, and no click takes one', async (presence) => {
  const { testbed, bob } = await suspect()
  const mo = await joinAs(testbed, 'moderator', 'Mo')
  if (presence === 'offline') testbed.leave(bob)
  expect(await testbed.say(mo, '/invsee Bob')).toContain("Bob's mailbox holds nothing")
  expect(
    mo
      .packets('window_items')
      .at(-1)
      .items.slice(26, 31)
      .map(({ itemCount }) => itemCount),
  ).toEqual([0, 64, 36, 5, 0])
  for (let mode = 0; mode <= 6; mode++) for (const button of [0, 1, 2]) click(mo, 27, { mode, button })
  // A menu takes only two clicks in a tick.
  testbed.tick(SECOND)
  await testbed.settle()
  expect([carried(mo), [...groundItemsIn(testbed.game.island)]]).toEqual([{}, []])
  testbed.server.runConsoleLine('invsee Bob')
  expect(testbed.log.at(-2)).toBe('Bob carries 100 Diamond, 5 Stone')
})
