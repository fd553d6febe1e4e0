import { MINUTE, SECOND } from '../../../src/core/time'
import { groundItemsIn, spillFromBlock } from '../../../src/engine/items/ground-item'
import { MAIL } from '../../../src/engine/items/mail'
import { MAX_CREATURES } from '../../../src/game/creatures/team'
import { BOX, teamOf } from '../../../src/game/creatures/trainer'
import { LADDER } from '../../../src/game/raids/ladder'
import { registry } from '../../../src/minecraft/registry'
import { buildingSite } from '../../support/building'
import { wordsIn } from '../../support/fake-client'
import { build } from '../../support/raiding'
import { carried, click, hit, Testbed } from '../../support/testbed'

const DROP_ONE = { status: 4, location: { x: 0, y: 0, z: 0 }, sequence: 0 }

test.each(['iron_sword', 'stone_axe'])('no pace of clicking does more with %s than full blows', async (weapon) => {
  const { testbed, ada, hold } = await buildingSite()
  const { damage, hits_per_second } = testbed.game.content.items.get(weapon).weapon
  const sheep = testbed.summon('baabble', 5, [42.5, 64, 8.5])
  const blows = []
  sheep.think = () => {}
  testbed.game.events.before('damage', ({ amount, cancel }) => {
    blows.push({ amount, at: testbed.game.now })
    cancel()
  })
  sheep.mover.knockBack = () => {}
  hold(weapon)
  for (const pause of [1, 5, 6, 7, 10, 13, 25]) {
    for (let clicks = 0; clicks < 10; clicks++) {
      hit(ada, sheep)
      testbed.tick(pause)
    }
  }
  const rates = blows.slice(1).map(({ amount, at }, i) => (amount * SECOND) / (at - blows[i].at))
  expect(Math.max(...rates) / (damage * hits_per_second)).toBeCloseTo(1, 1)
})

test('one who has 200 stacks lying about can drop no more, and loses nothing by trying', async () => {
  const { testbed, ada, player, loot } = await buildingSite()
  for (let drops = 0; drops < 256; drops++) {
    player.inventory.slots[0] ??= { item: 'dirt', count: 64 }
    ada.send('block_dig', DROP_ONE)
    testbed.tick()
    // Or they would land, and merge.
    for (const item of groundItemsIn(testbed.game.island)) item.tick = () => {}
  }
  expect([groundItemsIn(testbed.game.island).size, loot()]).toEqual([200, { dirt: 256 }])
})

test('past 2,000 stacks on the island, the oldest goes', () => {
  const { game } = new Testbed()
  for (let x = 0; x < 2010; x++) spillFromBlock(game, game.island, { x, y: 64, z: 0 }, [{ item: 'dirt', count: 1 }])
  const lying = [...groundItemsIn(game.island)]
  expect([lying.length, lying[0].x]).toEqual([2000, 10.5])
})

test("one player's mess destroys nothing of another's", () => {
  const { game } = new Testbed()
  const drop = (x, item, by) =>
    Object.assign(spillFromBlock(game, game.island, { x, y: 64, z: 0 }, [{ item, count: 1 }])[0], { origin: { by } })
  const diamond = drop(0, 'diamond', 'ada')
  for (let x = 1; x < 2010; x++) drop(x, 'dirt', 'bob')
  const lying = [...groundItemsIn(game.island)]
  expect([lying.length, lying[0] === diamond, lying[1].x]).toEqual([2000, true, 11.5])
})

test('at the limit, a spill destroys none of its own stacks', () => {
  const { game } = new Testbed()
  const drop = (x, stacks) => spillFromBlock(game, game.island, { x, y: 64, z: 0 }, stacks)
  for (let x = 0; x < 2000; x++) drop(x, [{ item: 'dirt', count: 1 }])[0].origin = { by: `player ${x % 200}` }
  const spilled = drop(0, Array(27).fill({ item: 'diamond', count: 1 }))
  expect([...groundItemsIn(game.island)].slice(2000 - 27).map(({ id }) => id)).toEqual(spilled.map(({ id }) => id))
})

test('a great collapse is spread over ticks, and comes to the same end', async () => {
  const { testbed, dig, nameAt } = await buildingSite()
  testbed.fill('dirt', [42, 64, 8])
  testbed.fill('sand', [42, 65, 8], [42, 124, 8])
  dig([42, 64, 8])
  testbed.tick(SECOND)
  expect([64, 124].map((y) => nameAt([42, y, 8]))).toEqual(['sand', 'sand'])
  testbed.tick(10 * SECOND)
  const tower = Array.from({ length: 61 }, (_, up) => nameAt([42, 64 + up, 8]))
  expect(tower).toEqual([...Array(60).fill('sand'), 'air'])
})

test('a full box takes no catch, and neither it nor a full mailbox floods the chat', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  for (const line of ['/cs give @s ultra_orb', '/cs creature @s mossling 5', '/tp @s 0 64 0 0 10'])
    await testbed.say(ada, line)
  BOX.set(
    ada.player,
    Array.from({ length: MAX_CREATURES - 1 }, () => ({ ...teamOf(ada.player)[0] })),
  )
  testbed.summon('baabble', 5, [0.5, 64, 4.5])
  ada.send('use_item', { hand: 0, sequence: 1 })
  testbed.tick(SECOND)
  expect([ada.chat.join().includes('Your box is full'), carried(ada)]).toEqual([true, { ultra_orb: 1 }])
  expect(await testbed.say(ada, '/cs box')).toHaveLength(19)

  const everything = registry.itemsArray.slice(1).map(({ name }) => ({ item: name, count: 1 }))
  MAIL.set(ada.player, everything)
  expect(await testbed.say(ada, '/cs mail')).toEqual([
    expect.stringMatching(/^You collected .{9,400} and \d+ more\.$/),
    expect.stringMatching(/^Your mailbox holds .{9,400} and \d+ more\./),
  ])
  testbed.leave(ada)
  expect((await testbed.join()).chat).toContainEqual(
    expect.stringMatching(/^Your mailbox holds .{9,400} and \d+ more\./),
  )
})

describe('invitations', () => {
  test('are not repeated by logging in anew, and only eight are open at once', async () => {
    const testbed = new Testbed()
    const guests = []
    for (let guest = 0; guest < 9; guest++) guests.push(await testbed.join(`Guest${guest}`))
    let ada = await testbed.join()
    for (const { name } of guests) await testbed.say(ada, `/cs party invite ${name}`)
    expect(ada.chat.at(-1)).toBe('Wait for answers to the invitations that you have sent')
    testbed.leave(ada)
    ada = await testbed.join()
    expect(await testbed.say(ada, '/cs party invite Guest0')).toEqual(['Guest0 is already invited'])
    testbed.game.now += 2 * MINUTE
    testbed.tick()
    expect(await testbed.say(ada, '/cs party invite Guest8')).toEqual(['You invited Guest8.'])
  })

  test("let nobody into another leader's party", async () => {
    const testbed = new Testbed()
    const [ada, bob, cy] = [await testbed.join(), await testbed.join('Bob'), await testbed.join('Cy')]
    await testbed.say(bob, '/cs party invite Cy')
    await testbed.say(ada, '/cs party invite Bob')
    await testbed.say(bob, '/cs party accept')
    expect(await testbed.say(cy, '/cs party accept')).toEqual(['You have no such invitation'])
  })
})

test('starting and leaving runs in a loop orders one build at a time, and holds nobody else up', async () => {
  const testbed = new Testbed()
  const [ada, bob] = [await testbed.join('Ada', { isOperator: false }), await testbed.join('Bob')]
  const { plan } = testbed.workers
  const { promise: isLetGo, resolve: letGo } = deferred()
  const planning = jest.fn((order) => isLetGo.then(() => plan(order)))
  testbed.workers.plan = planning
  for (let loops = 0; loops < 5; loops++) {
    await testbed.say(ada, '/cs leave')
    await testbed.say(ada, '/cs raid 0 1')
    testbed.tick(2)
  }
  expect(planning).toHaveBeenCalledTimes(1)
  await testbed.say(bob, '/cs raid 0 1')
  testbed.tick()
  expect(planning).toHaveBeenCalledTimes(2)
  letGo()
  await testbed.settle()
  await build(testbed)
  expect([planning.mock.calls.length, !ada.player.world.rules.isSaved]).toEqual([3, true])
})

test('resetting a ladder that is at its start forces no save', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const forcesSave = async () => {
    await testbed.say(ada, '/cs raid')
    click(ada, 26)
    await testbed.settle()
    click(ada, 11)
    ada.session.inbox.drain()
    return testbed.game.saves.isCommitDue
  }
  LADDER.of(ada.player).floorsCleared = 1
  expect([await forcesSave(), await forcesSave()]).toEqual([true, false])
})

test('dying, or going to bed, over and over is news to the others only now and then', async () => {
  const { testbed, ada, use } = await buildingSite()
  const bob = await testbed.join('Bob')
  const heard = (words) => bob.packets('system_chat').filter(({ content }) => wordsIn(content).includes(words)).length
  testbed.fill('red_bed[part=head]', [42, 64, 8])
  testbed.game.hour = 18_000
  for (let times = 0; times < 3; times++) {
    use([42, 64, 8])
    await testbed.say(ada, '/kill')
    ada.send('client_command', { actionId: 'perform_respawn' })
    await testbed.settle()
  }
  expect([heard('are in bed'), heard('was killed')]).toEqual([1, 1])
  expect(ada.chat.filter((line) => line === 'Ada was killed')).toHaveLength(3)
})

function deferred() {
  let resolve
  const promise = new Promise((given) => (resolve = given))
  return { promise, resolve }
}
