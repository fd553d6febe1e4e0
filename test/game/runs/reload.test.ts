import { SECOND } from '../../../src/core/time'
import { runsIn } from '../../../src/game/runs/runs'
import { blockName } from '../../../src/minecraft/block-states'
import { configWith, shippedText } from '../../support/folders'
import { build, findsOf, loot, raid, slay, takePortal } from '../../support/raiding'
import { carried, Testbed } from '../../support/testbed'
import { awaitBoss, barsShowing, briefly, contentWith, enter, play, win } from '../waves/support'

async function reload(testbed, client, files) {
  testbed.config = configWith(files)
  const before = testbed.game.content
  await testbed.say(client, '/cs reload')
  expect(testbed.game.content === before).toBe(false)
}

/** Nothing is left under the old ids. */
const renaming = (file, ...ids) =>
  shippedText(file).replace(new RegExp(`"(${ids.join('|')})"(?![^\n]*"scale")`, 'g'), '"new_$1"')
const paveWithGold = ({ biomes }) => (biomes[0].tile_set.grounds = { gold_block: 1 })
const seesGold = ({ player: { world, x, y, z } }) =>
  [-6, 6].some((step) => blockName(world.blockAt(x + step, y - 1, z + step)) === 'gold_block')

describe('after a reload', () => {
  test('a stage keeps the schedule, enemies and prize that it started with, and the next run has the new', async () => {
    const before = briefly({ creeps: [{ enemy: 'slime', start: '2s' }] })
    const { testbed, ada, arena } = await play(contentWith(before))
    await reload(testbed, ada, {
      'waves.json': (file) => {
        briefly({ specials: [{ as: 'boss', enemy: 'drake', start: '0s' }] })(file)
        file.stages = { crystal_mine: file.stages.crystal_mine }
        file.enemies = { drake: file.enemies.drake }
      },
    })
    testbed.tick(2.5 * SECOND)
    expect(arena.horde.enemies.map(({ name }) => name)).toEqual(['Slime'])
    const boss = awaitBoss(testbed, arena)
    await reload(testbed, ada, { 'waves.json': briefly({ specials: [{ as: 'boss', enemy: 'drake', start: '0s' }] }) })
    testbed.tickUntil(() => boss.move, 10 * SECOND)
    expect([boss.name, boss.move.name, barsShowing(ada)]).toEqual(['The Bramble Giant', 'Stomp', 2])
    await win(testbed, ada)
    expect(carried(ada).iron_ingot).toBeGreaterThanOrEqual(4)
    expect(awaitBoss(testbed, await enter(testbed, ada, 'meadow easy')).name).toBe('The Three-Headed Drake')
  })

  test('a raid whose floor is gone is called off with its finds kept, and one in the queue too', async () => {
    const { testbed, ada } = await raid({ floor: '0 5 7' })
    const finds = await loot(testbed, ada)
    const bob = await testbed.join('Bob')
    await testbed.say(bob, '/cs raid 0 5')
    await reload(testbed, ada, { 'raids.json': ({ ladder }) => ladder.sizes[0].pop() })
    await build(testbed)
    for (const { chat } of [ada, bob])
      expect(chat).toContain('Mossgrown Wilds 5 no longer exists. You keep all that you carry.')
    expect([testbed.game.worlds.size, findsOf(ada), Object.keys(carried(ada)).sort()]).toEqual([
      1,
      [],
      [...new Set(finds.map(({ item }) => item))].sort(),
    ])
  })

  test('a raid plays on though its enemies and items are gone, even one that was still being built', async () => {
    const { testbed, ada, floor } = await raid({
      floor: '0 1 7',
      isLive: true,
      before: ['/effect give @s resistance 99 4'],
    })
    const bob = await testbed.join('Bob')
    await testbed.say(bob, '/cs raid 0 1 7')
    testbed.tick()
    const items = ['healing_draught', 'delvers_\\w+']
    await reload(testbed, ada, {
      'raids.json': renaming('raids.json', 'goblin', 'hound', 'emberball', ...items),
      'items.json': renaming('items.json', ...items),
    })
    await build(testbed)
    expect(runsIn(testbed.game).of(bob.player).encounter.descentGuard.breed.id).toBe('hound')
    ada.player.teleport(floor.descentGuard)
    testbed.tick(3 * SECOND)
    for (const enemy of floor.enemies) slay(enemy, ada)
    await loot(testbed, ada)
    await takePortal(testbed, ada, 'descent')
    expect(runsIn(testbed.game).of(ada.player).encounter.descentGuard.breed.id).toBe('new_hound')
    expect(Object.keys(carried(ada)).filter((item) => !testbed.game.content.items.has(item))).not.toEqual([])
  })

  test('a floor that was begun is finished from the old content, and a new one is built from the new', async () => {
    const testbed = new Testbed()
    const [ada, bob] = [await testbed.join(), await testbed.join('Bob')]
    const { plan } = testbed.workers
    let resume
    testbed.workers.plan = (order) => new Promise((resolve) => (resume = () => resolve(plan(order))))
    await testbed.say(ada, '/cs raid 0 1 7')
    testbed.tick()
    await reload(testbed, ada, { 'raids.json': paveWithGold })
    resume()
    testbed.workers.plan = plan
    await testbed.say(bob, '/cs raid 0 1 7')
    await build(testbed)
    expect([ada, bob].map(({ player }) => !player.world.rules.isSaved)).toEqual([true, true])
    expect([ada, bob].map(seesGold)).toEqual([false, true])
  })
})

test('a run that is being played goes on, though a reload leaves room for fewer', async () => {
  const testbed = new Testbed()
  const [ada, bob] = [await testbed.join(), await testbed.join('Bob')]
  for (const client of [ada, bob]) await enter(testbed, client, 'meadow easy')
  await reload(testbed, ada, { 'raids.json': ({ runs }) => (runs.most_instances = 1) })
  const { machine } = runsIn(testbed.game).of(bob.player).encounter
  const before = machine.clock
  testbed.tick(10 * SECOND)
  expect(machine.clock).toBeGreaterThan(before)
})
