import { MINUTE, SECOND } from '../../../src/core/time'
import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { teamOf } from '../../../src/game/creatures/trainer'
import { runsIn } from '../../../src/game/runs/runs'
import { STAGE_RESULTS } from '../../../src/game/waves/saved-results'
import { plainText } from '../../../src/minecraft/text'
import { build, findsOf, slay } from '../../support/raiding'
import { carried, click, Testbed } from '../../support/testbed'
import { awaitBoss, barsShowing, BOSS, briefly, contentWith, enter, play, win } from './support'

const quick = contentWith(briefly({ creeps: [{ enemy: 'slime', start: '0s', pack: 3 }] }))
const BROUGHT = { iron_sword: 1 }
const PACKING = ['/cs give @s iron_sword']

const buttonsOf = ({ player }) =>
  player.window.slots.flatMap(({ button }) => (button ? [[button.name, ...button.lore].map(plainText)] : []))

describe('a win', () => {
  test("unlocks the stage's next difficulty and the next stage's Easy, and survives a crash with its prize", async () => {
    const testbed = new Testbed(quick)
    let bob = await testbed.join('Bob', { isOperator: false })
    expect(await testbed.say(bob, '/cs stage snowdrift_vale easy')).toEqual([
      'Snowdrift Vale (Easy) is locked. Win Crystal Mine, or find its gate',
    ])
    await enter(testbed, bob, 'crystal_mine hard')
    slay(awaitBoss(testbed, runsIn(testbed.game).of(bob.player).encounter), bob)
    testbed.tickUntil(() => bob.chat.join().includes('You won'), SECOND)
    expect(bob.chat.filter((line) => line.endsWith('unlocked.'))).toEqual([
      'Crystal Mine (Insane) is unlocked.',
      'Snowdrift Vale (Easy) is unlocked.',
    ])
    const prize = carried(bob)
    testbed.restart({ how: 'crash' })
    bob = await testbed.join('Bob', { isOperator: false })
    expect([prize.gold_ingot, carried(bob), findsOf(bob)]).toEqual([16, prize, []])
    expect(await testbed.say(bob, '/cs stage crystal_mine chaos')).toEqual([expect.stringContaining('is locked')])
    expect((await enter(testbed, bob, 'snowdrift_vale easy')).name).toBe('Snowdrift Vale (Easy)')
  })

  test('keeps the best result, and pays experience in one lump', async () => {
    const { testbed, ada, arena } = await play(quick, { before: ['/cs creature @s mossling 50'] })
    testbed.tick(SECOND)
    for (const enemy of arena.horde.enemies) slay(enemy, ada)
    await win(testbed, ada)
    const first = { ...STAGE_RESULTS.of(ada.player)['meadow/easy'] }
    expect(first).toMatchObject({ wins: 1, survived: 3 * SECOND, beaten: 4 })
    expect(ada.chat.filter((line) => line.includes(' XP'))).toHaveLength(1)
    awaitBoss(testbed, await enter(testbed, ada, 'meadow easy'))
    testbed.tick(SECOND)
    await win(testbed, ada)
    expect(STAGE_RESULTS.of(ada.player)['meadow/easy']).toEqual({ ...first, wins: 2 })
  })

  test('is still a fight after a logout, in which the wait for a medicine goes on', async () => {
    const before = ['/cs creature @s mossling 5', '/cs creature @s tuftle 5', '/cs give @s waking_salts 9']
    const { testbed, ada, arena } = await play(quick, { before })
    testbed.tick(SECOND)
    slay(arena.horde.enemies[0], ada)
    for (const creature of teamOf(ada.player)) Object.assign(creature, { health: 0, fainted: true })
    ada.send('use_item', { hand: 0, sequence: 1 })
    await testbed.settle()
    testbed.leave(ada)
    testbed.tick(40 * SECOND)
    const back = await testbed.join()
    back.send('use_item', { hand: 0, sequence: 1 })
    await testbed.settle()
    expect([back.chat.at(-1), carried(back).waking_salts]).toEqual([expect.stringMatching(/Salts in 30s/), 8])
  })

  describe('pays XP', () => {
    test.each([
      ['stop', 1],
      ['crash', 1],
      ['death', 0.2],
    ])('after a %s at %d of what was earned, and leaves none at stake', async (how, share) => {
      const { testbed, ada, arena } = await play(quick, { before: ['/cs creature @s mossling 10'] })
      testbed.tick(SECOND)
      const foes = [...arena.horde.enemies]
      for (const enemy of foes) slay(enemy, ada)
      await testbed.say(ada, how === 'death' ? '/kill' : '/save-all')
      testbed.restart({ how: how === 'crash' ? how : 'stop' })
      const [{ xp, stageXp }] = teamOf((await testbed.join()).player)
      expect(Math.abs(xp - share * foes.reduce((sum, { worth }) => sum + worth, 0))).toBeLessThanOrEqual(1)
      expect(stageXp).toBeUndefined()
    })

    async function xpFrom({ level = 10, where = 'meadow easy', isWon = true }) {
      const { testbed, ada, arena } = await play(quick, { where, before: [`/cs creature @s mossling ${level}`] })
      testbed.tick(SECOND)
      const foes = [...arena.horde.enemies]
      for (const enemy of foes) slay(enemy, ada)
      if (isWon) foes.push(awaitBoss(testbed, arena))
      await (isWon ? win(testbed, ada) : testbed.say(ada, '/cs leave'))
      const news = ada.chat.find((line) => line.includes(' XP'))
      return { news, share: Number(/\d+/.exec(news)) / foes.reduce((sum, { profile }) => sum + profile.xp, 0) }
    }

    test.each([
      ['at the rate for stages', {}, 0.45],
      ['of which a loser gets a fifth', { isWon: false }, 0.09],
      ['under level pressure', { level: 20 }, 0.225],
      ['that a harder difficulty frees of it', { level: 20, where: 'meadow hard' }, (0.45 * 20) / 24],
      ['that is less for a trainer below its level', { level: 5 }, 0.225],
    ])('%s', async (how, run, expected) => {
      const { news, share } = await xpFrom(run)
      expect(Math.abs(share / expected - 1)).toBeLessThan(run.isWon === false ? 0.1 : 0.02)
      expect(news.includes('level pressure')).toBe(how === 'under level pressure')
    })
  })

  test.each(['logout', 'stop', 'death'])("keeps the boss's loot through a %s in the pause after it", async (how) => {
    const { testbed, ada, arena } = await play(contentWith(briefly({ rules: { victory_pause: '10s' } })))
    slay(awaitBoss(testbed, arena), ada)
    testbed.tick(SECOND)
    ada.player.teleport([...groundItemsIn(arena.world)][0])
    testbed.tick(SECOND)
    const [all, finds] = [carried(ada), findsOf(ada)]
    if (how === 'logout') testbed.leave(ada)
    if (how === 'death') await testbed.say(ada, '/kill')
    testbed.restart()
    expect([finds.length > 0, carried(await testbed.join())]).toEqual([true, all])
  })

  test('of the last stage before it that can be won unlocks one that an operator switched on', async () => {
    const testbed = new Testbed(contentWith(({ stages }) => (stages.drake_mountain.available = true)))
    const bob = await testbed.join('Bob', { isOperator: false })
    expect(await testbed.say(bob, '/cs stage drake_mountain easy')).toEqual([
      expect.stringMatching(/Win Snowdrift Vale, or find its gate$/),
    ])
  })

  test("lets one leave early with the boss's loot, and is rewarded once however often one logs out", async () => {
    const { testbed, ada, arena } = await play(contentWith(briefly({ rules: { victory_pause: '10s' } })))
    slay(awaitBoss(testbed, arena), ada)
    testbed.tick(SECOND)
    const prize = carried(ada)
    testbed.leave(ada)
    const back = await testbed.join()
    testbed.tick(5)
    expect(carried(back)).toEqual(prize)
    back.player.teleport([...groundItemsIn(arena.world)][0])
    testbed.tick(SECOND)
    const had = carried(back)
    expect(findsOf(back)).not.toEqual([])
    await testbed.say(back, '/cs leave')
    expect([carried(back), findsOf(back), STAGE_RESULTS.of(back.player)['meadow/easy'].wins]).toEqual([had, [], 1])
  })

  test('whose prize cannot be given still counts, and still ends the run', async () => {
    const { testbed, ada } = await play(quick)
    jest.spyOn(ada.player.inventory, 'add').mockImplementationOnce(() => {
      throw new Error('no such item')
    })
    await win(testbed, ada)
    expect([testbed.faults.splice(0).length, runsIn(testbed.game).all.length, testbed.game.worlds.size]).toEqual([
      1, 0, 1,
    ])
    expect(STAGE_RESULTS.of(ada.player)['meadow/easy'].wins).toBe(1)
  })
})

test('an endless stage grows more dangerous, and is scored by the time survived', async () => {
  const content = contentWith(({ rules, stages: { experimental } }) => {
    rules.countdown = '0s'
    Object.assign(experimental, { available: true, creeps: [], specials: [{ ...BOSS, start: '1h' }] })
  })
  const { testbed, ada, arena } = await play(content, { where: 'experimental easy' })
  testbed.tickUntil(() => arena.machine.clock === MINUTE, 2 * MINUTE)
  expect([arena.horde.danger, arena.bars[0].title]).toEqual([expect.closeTo(1.15), 'Experimental (Easy) - 1:00'])
  await testbed.say(ada, '/kill')
  testbed.restart()
  expect(STAGE_RESULTS.of((await testbed.join()).player)).toEqual({
    'experimental/easy': { wins: 0, survived: MINUTE, beaten: 0 },
  })
})

test('the menu shows what is locked and how to unlock it, and starts what is open', async () => {
  const testbed = new Testbed()
  const bob = await testbed.join('Bob', { isOperator: false })
  const press = async (slot) => {
    click(bob, slot)
    await testbed.settle()
  }
  await testbed.say(bob, '/cs raid')
  await press(7)
  const [meadow, , snowdrift, crimson] = buttonsOf(bob)
  expect([meadow[1], meadow[5], snowdrift[1], crimson]).toEqual([
    'Easy: open',
    'Chaos: locked. Win Meadow (Insane)',
    'Easy: locked. Win Crystal Mine, or find its gate',
    ['Crimson Desolate', 'Switched off on this server'],
  ])
  await testbed.say(bob, '/cs stage')
  await press(10)
  expect(buttonsOf(bob)[4]).toEqual(expect.arrayContaining(['Meteors fall', 'Locked. Win Meadow (Insane)']))
  await press(15)
  expect(runsIn(testbed.game).all.length).toBe(0)
  await press(11)
  await build(testbed)
  expect(bob.chat).toContain('You enter Meadow (Easy)')
})

test('an operator may enter what is locked, but not what is switched off or does not exist', async () => {
  const testbed = new Testbed(contentWith(({ stages }) => (stages.crimson_desolate.available = true)))
  const ada = await testbed.join()
  const replies = []
  for (const where of ['drake_mountain easy', 'crimson_desolate chaos', 'medow easy'])
    replies.push(...(await testbed.say(ada, `/cs stage ${where}`)))
  expect(replies).toEqual([
    'Drake Mountain is switched off on this server',
    'Crimson Desolate has only easy, medium, hard',
    'Unknown stage "medow" (did you mean "meadow"?)',
  ])
  await enter(testbed, ada, 'crimson_desolate hard')
  expect((await testbed.say(ada, '/cs runs'))[1]).toBe(
    'Run 1: Crimson Desolate (Hard), countdown at 12:00, 0 enemies: Ada (playing)',
  )
})

describe('a run that is cut short', () => {
  test('at any point leaves nothing behind, and the next starts clean', async () => {
    const testbed = new Testbed(quick)
    const ada = await testbed.join()
    for (const [ticks, ending] of [
      [SECOND, '/cs leave'],
      [3.5 * SECOND, '/kill'],
      [5 * SECOND, '/cs leave'],
      [5 * SECOND, '/cs runs end 4'],
      [0, '/cs leave'],
    ]) {
      const { machine, world } = await enter(testbed, ada, 'meadow easy')
      expect([machine.clock, machine.boss === undefined, world.mobs.size]).toEqual([0, true, 0])
      testbed.tick(ticks)
      await testbed.say(ada, ending)
      testbed.tick(4 * SECOND)
      await testbed.settle()
      expect([testbed.game.worlds.size, runsIn(testbed.game).all.length, barsShowing(ada)]).toEqual([1, 0, 0])
    }
    expect(ada.packets('initialize_world_border').at(-1).newDiameter).toBeGreaterThan(1e7)
  })

  test.each(['stop', 'crash'])('by a %s leaves the player at the hub with what they brought and found', async (how) => {
    const { testbed, ada, arena } = await play(quick, { before: PACKING })
    awaitBoss(testbed, arena)
    ada.player.inventory.slots[5] = { item: 'diamond', count: 1, found: true }
    await testbed.say(ada, '/save-all')
    testbed.restart({ how })
    const back = await testbed.join()
    expect([!back.player.world.rules.isSaved, carried(back)]).toEqual([false, { ...BROUGHT, diamond: 1 }])
  })

  test('by death loses the finds in the grid, on the cursor and in the off hand', async () => {
    const { testbed, ada } = await play(quick, { before: PACKING })
    const { inventory } = ada.player
    inventory.grid[0] = inventory.cursor = inventory.slots[40] = { item: 'diamond', count: 1, found: true }
    await testbed.say(ada, '/kill')
    expect(carried(ada)).toEqual(BROUGHT)
  })

  test('by a failed build leaves the party where it was, told why, with every item', async () => {
    const testbed = new Testbed(quick)
    const ada = await testbed.join()
    await testbed.say(ada, PACKING[0])
    const { build: buildChunk } = testbed.workers
    testbed.workers.build = (order) =>
      order.floor?.arena && order.x === 1 && order.z === 1
        ? Promise.reject(new Error('the worker died'))
        : buildChunk(order)
    await enter(testbed, ada, 'meadow easy')
    expect(ada.chat.at(-1)).toBe('The stage could not be built: the worker died. You keep all that you carry.')
    expect([!ada.player.world.rules.isSaved, carried(ada), testbed.faults.splice(0).length]).toEqual([
      false,
      BROUGHT,
      1,
    ])
  })

  test('and asked for twice in the same tick gives one run', async () => {
    const { testbed, ada } = await play(quick, { before: PACKING })
    for (const command of ['cs leave', 'cs stage meadow easy', 'cs stage meadow easy'])
      ada.send('chat_command', { command })
    await testbed.settle()
    await build(testbed)
    expect([runsIn(testbed.game).all.length, testbed.game.worlds.size, carried(ada)]).toEqual([1, 2, BROUGHT])
  })
})

test('two runs of one stage at once have nothing in common', async () => {
  const { testbed, ada, arena } = await play(quick)
  const boss = awaitBoss(testbed, arena)
  const bob = await testbed.join('Bob')
  const other = await enter(testbed, bob, 'meadow easy')
  testbed.tick(SECOND)
  expect([other.machine.state, other.horde.standing, arena.machine.state]).toEqual(['battle', 3, 'boss_fight'])
  await win(testbed, bob)
  expect([boss.isAlive, STAGE_RESULTS.of(ada.player)['meadow/easy'].wins]).toEqual([true, 0])
})
