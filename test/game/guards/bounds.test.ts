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
import { carried, click, hit, Stage } from '../../support/stage'

const DROP_ONE = { status: 4, location: { x: 0, y: 0, z: 0 }, sequence: 0 }

test.each(['iron_sword', 'stone_axe'])('no pace of clicking does more with %s than full blows', async (weapon) => {
  const { stage, ada, hold } = await buildingSite()
  const { damage, hits_per_second } = stage.game.content.items.get(weapon).weapon
  const sheep = stage.summon('baabble', 5, [42.5, 64, 8.5])
  const blows = []
  sheep.think = () => {}
  stage.game.events.before('damage', ({ amount, cancel }) => {
    blows.push({ amount, at: stage.game.now })
    cancel()
  })
  sheep.mover.knockBack = () => {}
  hold(weapon)
  for (const pause of [1, 5, 6, 7, 10, 13, 25]) {
    for (let clicks = 0; clicks < 10; clicks++) {
      hit(ada, sheep)
      stage.tick(pause)
    }
  }
  const rates = blows.slice(1).map(({ amount, at }, i) => (amount * SECOND) / (at - blows[i].at))
  expect(Math.max(...rates) / (damage * hits_per_second)).toBeCloseTo(1, 1)
})

test('one who has 200 stacks lying about can drop no more, and loses nothing by trying', async () => {
  const { stage, ada, player, loot } = await buildingSite()
  for (let drops = 0; drops < 256; drops++) {
    player.inventory.slots[0] ??= { item: 'dirt', count: 64 }
    ada.send('block_dig', DROP_ONE)
    stage.tick()
    // Or they would land, and merge.
    for (const item of groundItemsIn(stage.game.island)) item.tick = () => {}
  }
  expect([groundItemsIn(stage.game.island).size, loot()]).toEqual([200, { dirt: 256 }])
})

test('past 2,000 stacks on the island, the oldest goes', () => {
  const { game } = new Stage()
  for (let x = 0; x < 2010; x++) spillFromBlock(game, game.island, { x, y: 64, z: 0 }, [{ item: 'dirt', count: 1 }])
  const lying = [...groundItemsIn(game.island)]
  expect([lying.length, lying[0].x]).toEqual([2000, 10.5])
})

test('a great collapse is spread over ticks, and comes to the same end', async () => {
  const { stage, dig, nameAt } = await buildingSite()
  stage.fill('dirt', [42, 64, 8])
  stage.fill('sand', [42, 65, 8], [42, 124, 8])
  dig([42, 64, 8])
  expect([64, 124].map((y) => nameAt([42, y, 8]))).toEqual(['sand', 'sand'])
  stage.tick(SECOND)
  const tower = Array.from({ length: 61 }, (_, up) => nameAt([42, 64 + up, 8]))
  expect(tower).toEqual([...Array(60).fill('sand'), 'air'])
})

test('a full box takes no catch, and neither it nor a full mailbox floods the chat', async () => {
  const stage = new Stage()
  const ada = await stage.join()
  for (const line of ['/cs give @s ultra_orb', '/cs creature @s mossling 5', '/tp @s 0 64 0 0 10'])
    await stage.say(ada, line)
  BOX.set(
    ada.player,
    Array.from({ length: MAX_CREATURES - 1 }, () => ({ ...teamOf(ada.player)[0] })),
  )
  stage.summon('baabble', 5, [0.5, 64, 4.5])
  ada.send('use_item', { hand: 0, sequence: 1 })
  stage.tick(SECOND)
  expect([ada.chat.join().includes('Your box is full'), carried(ada)]).toEqual([true, { ultra_orb: 1 }])
  expect(await stage.say(ada, '/cs box')).toHaveLength(19)

  const everything = registry.itemsArray.slice(1).map(({ name }) => ({ item: name, count: 1 }))
  MAIL.set(ada.player, everything)
  expect(await stage.say(ada, '/cs mail')).toEqual([
    expect.stringMatching(/^You collected .{9,400} and \d+ more\.$/),
    expect.stringMatching(/^Your mailbox holds .{9,400} and \d+ more\./),
  ])
  stage.leave(ada)
  expect((await stage.join()).chat).toContainEqual(expect.stringMatching(/^Your mailbox holds .{9,400} and \d+ more\./))
})

describe('invitations', () => {
  test('are not repeated by logging in anew, and only eight are open at once', async () => {
    const stage = new Stage()
    const guests = []
    for (let guest = 0; guest < 9; guest++) guests.push(await stage.join(`Guest${guest}`))
    let ada = await stage.join()
    for (const { name } of guests) await stage.say(ada, `/cs party invite ${name}`)
    expect(ada.chat.at(-1)).toBe('Wait for answers to the invitations that you have sent')
    stage.leave(ada)
    ada = await stage.join()
    expect(await stage.say(ada, '/cs party invite Guest0')).toEqual(['Guest0 is already invited'])
    stage.game.now += 2 * MINUTE
    expect(await stage.say(ada, '/cs party invite Guest8')).toEqual(['You invited Guest8.'])
  })

  test("let nobody into another leader's party", async () => {
    const stage = new Stage()
    const [ada, bob, cy] = [await stage.join(), await stage.join('Bob'), await stage.join('Cy')]
    await stage.say(bob, '/cs party invite Cy')
    await stage.say(ada, '/cs party invite Bob')
    await stage.say(bob, '/cs party accept')
    expect(await stage.say(cy, '/cs party accept')).toEqual(['You have no such invitation'])
  })
})

test('starting and leaving runs in a loop orders one build at a time, and holds nobody else up', async () => {
  const stage = new Stage()
  const [ada, bob] = [await stage.join('Ada', { isOperator: false }), await stage.join('Bob')]
  const { plan } = stage.workers
  const { promise: isLetGo, resolve: letGo } = deferred()
  const planning = jest.fn((order) => isLetGo.then(() => plan(order)))
  stage.workers.plan = planning
  for (let loops = 0; loops < 5; loops++) {
    await stage.say(ada, '/cs leave')
    await stage.say(ada, '/cs raid 0 1')
    stage.tick(2)
  }
  expect(planning).toHaveBeenCalledTimes(1)
  await stage.say(bob, '/cs raid 0 1')
  stage.tick()
  expect(planning).toHaveBeenCalledTimes(2)
  letGo()
  await stage.settle()
  await build(stage)
  expect([planning.mock.calls.length, !ada.player.world.rules.isSaved]).toEqual([3, true])
})

test('resetting a ladder that is at its start forces no save', async () => {
  const stage = new Stage()
  const ada = await stage.join()
  const forcesSave = async () => {
    await stage.say(ada, '/cs raid')
    click(ada, 26)
    await stage.settle()
    click(ada, 11)
    ada.session.inbox.drain()
    return stage.game.saves.isCommitDue
  }
  LADDER.of(ada.player).floorsCleared = 1
  expect([await forcesSave(), await forcesSave()]).toEqual([true, false])
})

test('dying, or going to bed, over and over is news to the others only now and then', async () => {
  const { stage, ada, use } = await buildingSite()
  const bob = await stage.join('Bob')
  const heard = (words) => bob.packets('system_chat').filter(({ content }) => wordsIn(content).includes(words)).length
  stage.fill('red_bed[part=head]', [42, 64, 8])
  stage.game.hour = 18_000
  for (let times = 0; times < 3; times++) {
    use([42, 64, 8])
    await stage.say(ada, '/kill')
    ada.send('client_command', { actionId: 'perform_respawn' })
    await stage.settle()
  }
  expect([heard('are in bed'), heard('was killed')]).toEqual([1, 1])
  expect(ada.chat.filter((line) => line === 'Ada was killed')).toHaveLength(3)
})

function deferred() {
  let resolve
  const promise = new Promise((given) => (resolve = given))
  return { promise, resolve }
}
