import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { fitBorder } from '../../../src/plugin/fit-border'
import { holdWallClock, joinAs, run } from '../../support/roles'
import { carried, click, Stage } from '../../support/stage'

afterEach(() => jest.restoreAllMocks())

async function suspect() {
  const stage = new Stage()
  const [ada, bob] = [await stage.join(), await joinAs(stage, 'member', 'Bob')]
  for (const line of ['/give Bob diamond 100', '/give Bob minecraft:stone 5', '/tp Bob 20 64 3'])
    await stage.say(ada, line)
  return { stage, ada, bob }
}

test('/clear counts, takes some or takes all, from the cursor too', async () => {
  const { stage, ada, bob } = await suspect()
  click(bob, 36)
  stage.tick()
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
  const { stage, ada, bob } = await suspect()
  stage.leave(bob)
  stage.server.save()
  fitBorder(stage.game, stage.store)
  await stage.say(ada, '/tp bob')
  expect(ada.player.position).toEqual({ x: 20.5, y: 64, z: 3.5 })
  expect(run(ada, '/tp Bob 200000 64 0')[0]).toContain('past the world border')
  expect(await stage.say(ada, '/tp Bob -7 64 2')).toEqual(['Teleported Bob (offline) to -7 64 2'])
  for (const line of ['/clear Bob diamond 99', '/give Bob orb 2']) await stage.say(ada, line)
  stage.restart({ how: 'crash' })
  const back = await joinAs(stage, 'member', 'Bob')
  expect(back.player.position).toEqual({ x: -6.5, y: 64, z: 2.5 })
  run(back, '/cs mail')
  expect(carried(back)).toEqual({ diamond: 1, stone: 5, orb: 2 })
})

test('/seen tells of someone who is offline', async () => {
  const wait = holdWallClock()
  const { stage, ada, bob } = await suspect()
  stage.leave(bob)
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
  const { stage, bob } = await suspect()
  const mo = await joinAs(stage, 'moderator', 'Mo')
  if (presence === 'offline') stage.leave(bob)
  expect(await stage.say(mo, '/invsee Bob')).toContain("Bob's mailbox holds nothing")
  expect(
    mo
      .packets('window_items')
      .at(-1)
      .items.slice(26, 31)
      .map(({ itemCount }) => itemCount),
  ).toEqual([0, 64, 36, 5, 0])
  for (let mode = 0; mode <= 6; mode++) for (const button of [0, 1, 2]) click(mo, 27, { mode, button })
  await stage.settle()
  expect([carried(mo), [...groundItemsIn(stage.game.island)]]).toEqual([{}, []])
  stage.server.runConsoleLine('invsee Bob')
  expect(stage.log.at(-2)).toBe('Bob carries 100 Diamond, 5 Stone')
})
