import nbt from 'prismarine-nbt'
import { distance } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { provoke } from '../../../src/game/camp/spawn-protection'
import { damageOf } from '../../../src/game/creatures/battle-rules'
import { companionOf } from '../../../src/game/creatures/companions'
import { profileOf } from '../../../src/game/creatures/profile'
import { teamOf } from '../../../src/game/creatures/trainer'
import { plainText } from '../../../src/minecraft/text'
import { wordsIn } from '../../support/fake-client'
import { carried, click, hit, shipped, Testbed, wear } from '../../support/testbed'

async function trainer(line = 'cindercub', level = 10) {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await testbed.say(ada, `/cs creature @s ${line} ${level}`)
  testbed.tick(SECOND)
  return { testbed, ada }
}

function win(testbed, client, foe) {
  hit(client, foe)
  expect(testbed.tickUntil(() => !foe.isAlive, MINUTE)).toBeLessThan(MINUTE)
  return client.chat.findLast((line) => line.includes(' XP'))
}

describe('the starter menu', () => {
  test('opens for a new player, and gives one starter and the gifts, once', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join('Ada', { isNew: true })
    const buttons = ada.packets('window_items').at(-1).items.slice(0, 27)
    expect(buttons.flatMap(({ itemCount }, slot) => (itemCount ? slot : []))).toEqual([11, 13, 15])
    click(ada, 13)
    click(ada, 11)
    await testbed.settle()
    expect(ada.player.window?.title).toBeUndefined()
    await testbed.say(ada, '/cs team')
    expect(teamOf(ada.player)).toMatchObject([{ line: 'cindercub', level: 5 }])
    expect(carried(ada)).toEqual({ orb: 10 })
    expect(ada.player.window.title).toBe('Your team (1/6)')
  })

  test('can be closed, and opened again by anyone', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join('Ada', { isNew: true, isOperator: false })
    ada.send('close_window', { windowId: 1 })
    await testbed.say(ada, '/cs team')
    expect(ada.packets('open_window')).toHaveLength(2)
  })
})

describe('XP', () => {
  test.each([
    [10, 55],
    [15, 55],
    [16, 50],
    [20, 28],
    [24, 6],
    [30, 6],
  ])('on Button Isle, a Lv %d lead gains %d for a Lv 5 of yield 55', async (level, xp) => {
    const { testbed, ada } = await trainer('cindercub', level)
    const message = win(testbed, ada, testbed.summon('mossling', 5, [2, 64, 0]))
    expect(teamOf(ada.player)[0].xp).toBe(xp)
    expect(message.includes('level pressure')).toBe(level > 15)
  })

  describe('is shared by the work done', () => {
    /** A Lv 10 Mossling is worth 110. */
    async function scene() {
      const { testbed, ada } = await trainer('cindercub')
      await testbed.say(ada, '/cs creature @s ripplet 10')
      testbed.tick(SECOND)
      const foe = testbed.summon('mossling', 10, [9, 64, 0])
      provoke(testbed.game, ada.player, foe)
      const wound = (attacker, share) =>
        damage(testbed.game, foe, foe.profile.maxHealth * share, { type: 'magic', attacker })
      const gains = ({ player }) => Object.fromEntries(teamOf(player).map(({ line, xp }) => [line, xp]))
      return { testbed, ada, wound, gains }
    }

    test('among those who take turns to lead', async () => {
      const { testbed, ada, wound, gains } = await scene()
      wound(ada.player, 0.3)
      await testbed.say(ada, '/cs lead 2')
      testbed.tick(SECOND / 4)
      wound(companionOf(ada.player), 1)
      expect(gains(ada)).toEqual({ ripplet: 33, cindercub: 77 })
    })

    test('with one that fainted', async () => {
      const { testbed, ada, wound, gains } = await scene()
      wound(companionOf(ada.player), 0.8)
      damage(testbed.game, companionOf(ada.player), 999, { type: 'magic' })
      testbed.tick(SECOND / 4)
      wound(companionOf(ada.player), 1)
      expect(gains(ada)).toEqual({ ripplet: 88, cindercub: 22 })
      expect(teamOf(ada.player)[0]).toMatchObject({ fainted: true, health: 0 })
    })

    test('between trainers, even once one has left', async () => {
      const { testbed, ada, wound, gains } = await scene()
      const bob = await testbed.join('Bob')
      await testbed.say(bob, '/cs creature @s budsnout 10')
      testbed.tick(SECOND)
      wound(ada.player, 0.9)
      testbed.leave(ada)
      wound(bob.player, 1)
      expect(gains(bob)).toEqual({ budsnout: 11 })
      testbed.tick()
      expect(bob.chat).toContain('Fernuzzle gained 11 XP (for 10% of the work)')
    })
  })

  test("pressure goes by the trainer's zone, not the foe's", async () => {
    const { testbed, ada } = await trainer('cindercub', 23)
    await testbed.say(ada, '/tp 128 64 0')
    testbed.tick(SECOND)
    expect(win(testbed, ada, testbed.summon('mossling', 5, [126.5, 64, 0.5]))).toMatch(/gained 55 XP$/)
  })

  test('Exp. Candy and commands are exempt, and levels teach moves and change the form', async () => {
    const { testbed, ada } = await trainer('cindercub', 29)
    await testbed.say(ada, '/cs give @s exp_candy 2')
    ada.send('use_item', { hand: 0, sequence: 1 })
    const said = await testbed.say(ada, '/cs xp @s 8000')
    expect(said).toEqual([
      'Scorchbrush gained 1200 XP',
      'Scorchbrush gained 8000 XP',
      'Scorchbrush grew to Lv 32!',
      'Scorchbrush became Pyrenard!',
      expect.stringMatching(/^Pyrenard learned Ring of Fire! Strikes a circle/),
    ])
    expect(carried(ada)).toEqual({ exp_candy: 1 })
  })

  test('the top level is 100, where candy is not wasted', async () => {
    const { testbed, ada } = await trainer('mossling', 99)
    await testbed.say(ada, '/cs xp @s 9999999')
    await testbed.say(ada, '/cs give @s exp_candy')
    ada.send('use_item', { hand: 0, sequence: 1 })
    testbed.tick()
    expect(teamOf(ada.player)).toMatchObject([{ level: 100, xp: 0 }])
    expect(carried(ada)).toEqual({ exp_candy: 1 })
  })

  test("wins leave the zone's signature drops", async () => {
    const { testbed, ada } = await trainer('cindercub', 40)
    for (let foes = 0; foes < 20; foes++) {
      testbed.tick(SECOND / 2)
      win(testbed, ada, testbed.summon('mossling', 2, [2, 64, 0]))
    }
    expect(Object.keys(carried(ada))).toEqual(expect.arrayContaining(['white_wool', 'leather']))
  })
})

describe('a fight', () => {
  test('never has a creature with no health', () => {
    const rules = { ...shipped.rules, growth: { ...shipped.rules.growth, health: { base: 0.4, per_level: 0 } } }
    expect(profileOf(shipped.lines.get('mossling'), 5, { ...shipped, rules }).maxHealth).toBe(1)
  })

  test('follows the type chart', () => {
    const [attacker, grass] = ['cindercub', 'mossling'].map((id) => profileOf(shipped.lines.get(id), 10, shipped))
    const by = (type) => damageOf({ type, power: 50 }, attacker, grass, shipped)
    expect(by('fire') / by('normal')).toBeCloseTo(1.6 * 1.25)
    expect(by('water') / by('normal')).toBeCloseTo(0.6)
  })

  test('draws in the lead when its trainer is attacked, and the next when it faints', async () => {
    const { testbed, ada } = await trainer('cindercub', 60)
    await testbed.say(ada, '/cs creature @s tuftle 1')
    await testbed.say(ada, '/tp 40 64 0')
    testbed.tick(SECOND)
    const foe = testbed.summon('scruffle', 14, [45, 64, 0])
    testbed.tickUntil(() => !foe.isAlive, MINUTE)
    expect(ada.harms).toContain('mob_attack')
    expect(teamOf(ada.player)).toMatchObject([{ fainted: true }, { fainted: false }])
    await testbed.say(ada, '/tp 0 64 0')
    testbed.tick(20 * SECOND)
    expect(ada.chat).toContain('Tuftle has recovered.')
  })

  test('a timid creature runs when it is half beaten, and a defensive one stays', async () => {
    const testbed = new Testbed()
    const { player } = await testbed.join()
    const [timid, defensive] = ['tuftle', 'mossling'].map((line) => testbed.summon(line, 2, [2, 64, 0]))
    for (const foe of [timid, defensive])
      damage(testbed.game, foe, foe.health - 2, { type: 'player_attack', attacker: player })
    testbed.tick(4 * SECOND)
    expect(distance(timid, player)).toBeGreaterThan(8)
    expect(distance(defensive, player)).toBeLessThan(3)
  })

  test("the server checks a trainer's reach, line and cooldown", async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    await testbed.say(ada, '/cs give @s iron_sword')
    testbed.fill('stone', [-1, 64, -1], [-1, 67, 1])
    const foes = [7, -2.5, 2].map((x) => testbed.summon('mossling', 10, [x, 64, 0.5]))
    for (const foe of [...foes, foes[2]]) hit(ada, foe)
    testbed.tick(5)
    const lost = () => foes.map(({ profile, vitals }) => profile.maxHealth - vitals.health)
    expect(lost()).toEqual([0, 0, 6])
    hit(ada, foes[2])
    testbed.tick()
    expect(lost()[2]).toBeCloseTo(6 + 6 * (0.2 + 0.8 * 0.4 ** 2))
  })

  test.each([
    [15, 6, false],
    [20, 3, true],
    [60, 0.6, true],
  ])("a Lv 10 trainer's sword takes from a Lv %d creature %d", async (level, damage, isTold) => {
    const { testbed, ada } = await trainer()
    await testbed.say(ada, '/cs give @s iron_sword')
    const foe = testbed.summon('mossling', level, [2, 64, 0])
    const blows = []
    testbed.game.events.during('damaged', ({ source, lost }) => source.type === 'player_attack' && blows.push(lost))
    const hint = jest.spyOn(testbed.game, 'actionBar')
    hit(ada, foe)
    testbed.tick()
    expect(blows).toEqual([expect.closeTo(damage)])
    expect(hint.mock.calls.some(([, text]) => plainText(text).includes('above your level (10)'))).toBe(isTold)
  })

  test('a change of lead neither dodges a blow nor calms the foe', async () => {
    const { testbed, ada } = await trainer('cindercub', 5)
    for (const line of ['/cs creature @s ripplet 5', '/tp 40 64 0']) await testbed.say(ada, line)
    testbed.tick(SECOND)
    const foe = testbed.summon('baabble', 5, [52, 64, 0])
    const first = companionOf(ada.player)
    first.attack(foe)
    testbed.tickUntil(() => foe.target === first, MINUTE)
    await testbed.say(ada, '/cs lead 2')
    testbed.tick()
    const second = companionOf(ada.player)
    expect([second.name, second.isAlive, foe.target?.name]).toEqual(['Cindercub', true, 'Cindercub'])
    expect(distance(first, second)).toBeLessThan(0.5)
  })

  test("nobody can hit another trainer's creature", async () => {
    const { testbed, ada } = await trainer()
    const bob = await testbed.join('Bob')
    hit(bob, companionOf(ada.player))
    testbed.tick()
    expect(bob.packets('damage_event')).toEqual([])
  })

  test.each([
    ['through grass', 'tall_grass', ['arm_animation'], 1],
    ['in the clear, where a client would name its target', 'air', ['arm_animation'], 0],
    ['at a wall', 'stone', ['arm_animation'], 0],
    ['after a throw', 'tall_grass', ['use_item', 'arm_animation'], 0],
  ])('a bare swing %s', async (_, block, packets, damage) => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    testbed.fill(block, [0, 64, 1], [0, 65, 1])
    const foe = testbed.summon('baabble', 5, [0.5, 64, 2.8])
    ada.send('look', { yaw: 0, pitch: 25, onGround: true })
    for (const name of packets) ada.send(name, { hand: 0, sequence: 1 })
    testbed.tick()
    expect(foe.profile.maxHealth - foe.health).toBe(damage)
  })

  test('a fainted team does not heal while its trainer fights on', async () => {
    const { testbed, ada } = await trainer('tuftle', 1)
    await testbed.say(ada, '/effect give @s resistance 99 3')
    await testbed.say(ada, '/tp 40 64 0')
    testbed.summon('scruffle', 14, [43, 64, 0])
    testbed.tick(25 * SECOND)
    expect(teamOf(ada.player)).toMatchObject([{ fainted: true, health: 0 }])
  })

  test('armour softens blows', async () => {
    const firstBlow = async (gear) => {
      const testbed = new Testbed()
      const ada = await testbed.join()
      await wear(testbed, ada, gear)
      await testbed.say(ada, '/tp 40 64 0')
      testbed.summon('scruffle', 14, [42, 64, 0])
      testbed.tickUntil(() => ada.player.health < 20, MINUTE)
      return 20 - ada.player.health
    }
    const ratio = (await firstBlow(['iron_chestplate', 'iron_leggings'])) / (await firstBlow([]))
    expect(ratio).toBeGreaterThan(0.5)
    expect(ratio).toBeLessThan(0.7)
  })
})

describe('a name tag', () => {
  test('gives the level, then the health once hurt, in the colour of its danger', async () => {
    const { testbed, ada } = await trainer('cindercub', 5)
    const foes = [4, 7, 20].map((level) => testbed.summon('mossling', level, [9, 64, 0]))
    testbed.tick()
    const tagOf = ({ id }) => ada.metadata(id, 'custom_name')
    expect(foes.map((foe) => nbt.simplify(tagOf(foe)).color)).toEqual(['green', 'yellow', 'red'])
    expect(wordsIn(tagOf(foes[1]))).toBe('Mossling Lv 7')
    damage(testbed.game, foes[1], 5, { type: 'magic' })
    testbed.tick()
    expect(wordsIn(tagOf(foes[1]))).toBe('Mossling Lv 7 ❤ 15/20')
  })

  test('is hidden by a wall, and shows when the wall goes', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    testbed.fill('stone', [4, 64, -8], [4, 70, 8])
    const { id } = testbed.summon('mossling', 3, [9, 64, 0])
    testbed.tick(SECOND)
    expect(ada.metadata(id, 'custom_name_visible')).toBe(false)
    testbed.fill('air', [4, 64, -8], [4, 70, 8])
    testbed.tick(SECOND)
    expect(ada.metadata(id, 'custom_name_visible')).toBe(true)
  })
})
