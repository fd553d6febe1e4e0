import nbt from 'prismarine-nbt'
import { MINUTE, SECOND } from '../../../src/core/time'
import { TEMPERATURE } from '../../../src/game/hazards/temperature'
import { wordsIn } from '../../support/fake-client'
import { shipped, Testbed, wear } from '../../support/testbed'

const gearOf = (zoneId) => shipped.zones.find(({ id }) => id === zoneId).hazard.gear

async function visit(zone, { gear = [], isNew = false, hour = 'noon' } = {}) {
  const testbed = new Testbed()
  const ada = await testbed.join('Ada', { isNew })
  await wear(testbed, ada, gear)
  await testbed.say(ada, `/time set ${hour}`)
  await testbed.say(ada, `/cs tp ${zone}`)
  const secondsToHarm = (most) => testbed.tickUntil(() => ada.player.health < 20, most) / SECOND
  return { testbed, ada, secondsToHarm }
}

describe('temperature', () => {
  test.each([
    ['frostpeak', 'noon', 45, 90, 'freeze'],
    ['sunscorch', 'noon', 90, 150, 'dry_out'],
    ['basalt_furnace', 'noon', 90, 150, 'dry_out'],
    ['basalt_furnace', 'midnight', 90, 150, 'dry_out'],
  ])('%s at %s first hurts after %d-%d s', async (zone, hour, earliest, latest, type) => {
    const { ada, secondsToHarm } = await visit(zone, { hour })
    const seconds = secondsToHarm(3 * MINUTE)
    expect(seconds).toBeGreaterThanOrEqual(earliest)
    expect(seconds).toBeLessThanOrEqual(latest)
    expect(ada.harms).toEqual([type])
  })

  test.each([
    ['frostpeak', { gear: gearOf('frostpeak') }, 8],
    ['sunscorch', { gear: gearOf('sunscorch') }, 10],
    ['sunscorch', { hour: 'night' }, 10],
    ['southwold', { hour: 'midnight' }, 10],
    ['button_isle', { hour: 'midnight' }, 10],
    ['frostpeak', { isNew: true }, 5],
  ])('%s with %j is harmless for %d min', async (zone, options, minutes) => {
    const { secondsToHarm } = await visit(zone, options)
    expect(secondsToHarm(minutes * MINUTE)).toBe(Infinity)
  })

  test('an extreme costs 2 points every 2 seconds', async () => {
    const { testbed, ada, secondsToHarm } = await visit('frostpeak')
    testbed.game.gamerules.naturalRegeneration = false
    secondsToHarm(2 * MINUTE)
    testbed.tick(6 * SECOND)
    expect(ada.player.health).toBe(12)
  })

  test('each piece of a set helps, and the wrong set does not', async () => {
    const times = []
    for (const gear of [gearOf('sunscorch'), [], ...[1, 2].map((pieces) => gearOf('frostpeak').slice(0, pieces))]) {
      times.push((await visit('frostpeak', { gear })).secondsToHarm(5 * MINUTE))
    }
    const [wrongSet, bare, onePiece, twoPieces] = times
    expect(Math.abs(wrongSet - bare)).toBeLessThanOrEqual(2)
    expect(onePiece).toBeGreaterThan(bare + 10)
    expect(twoPieces).toBeGreaterThan(onePiece + 10)
  })

  test('Fire Resistance stops the heat at once, and only while it lasts', async () => {
    const { testbed, ada, secondsToHarm } = await visit('sunscorch')
    secondsToHarm(3 * MINUTE)
    await testbed.say(ada, '/effect give @s fire_resistance 200')
    ada.player.health = 20
    const seconds = secondsToHarm(6 * MINUTE)
    expect(seconds).toBeGreaterThan(200)
    expect(seconds).toBeLessThan(360)
  })

  test('death resets the body, and the peaks then hurt as before', async () => {
    const { testbed, ada, secondsToHarm } = await visit('frostpeak')
    testbed.tickUntil(() => !ada.player.isAlive, 3 * MINUTE)
    expect(ada.chat).toContain('Ada froze to death')
    ada.send('client_command', { actionId: 'perform_respawn' })
    await testbed.say(ada, '/cs tp frostpeak')
    expect(TEMPERATURE.of(ada.player).degrees).toBe(0)
    const seconds = secondsToHarm(2 * MINUTE)
    expect(seconds).toBeGreaterThanOrEqual(45)
    expect(seconds).toBeLessThanOrEqual(90)
  })

  test('logging out does not reset it', async () => {
    const { testbed, ada } = await visit('frostpeak')
    testbed.tick(50 * SECOND)
    testbed.leave(ada)
    expect(TEMPERATURE.of((await testbed.join()).player).degrees).toBeLessThan(-70)
  })

  test.each(['/gamemode creative', '/gamemode spectator', '/tick freeze'])(
    'it stays neutral after %s',
    async (line) => {
      const { testbed, ada } = await visit('frostpeak')
      await testbed.say(ada, line)
      testbed.tick(MINUTE)
      expect(TEMPERATURE.of(ada.player).degrees).toBe(0)
    },
  )

  test.each(['frostpeak', 'sunscorch'])('the weather of %s does not reach a cave under it', async (zone) => {
    const { testbed, ada, secondsToHarm } = await visit(zone)
    const { x } = testbed.strips.middleOf(zone)
    testbed.fill('air', [x, 44, 0], [x + 3, 47, 3])
    testbed.fill('air', [x + 8, 44, 0], [x + 11, 47, 3], 'lush_caves')
    for (const cave of [x, x + 8]) {
      await testbed.say(ada, `/tp ${cave} 44 0`)
      expect(secondsToHarm(4 * MINUTE)).toBe(Infinity)
    }
  })

  test('a campfire keeps the cold off', async () => {
    const { testbed, secondsToHarm } = await visit('frostpeak')
    testbed.fill('campfire', [testbed.strips.middleOf('frostpeak').x + 2, 64, 0])
    expect(secondsToHarm(4 * MINUTE)).toBe(Infinity)
  })

  test('a thermometer shows only once the body is uncomfortable', async () => {
    const { testbed, ada } = await visit('frostpeak')
    const readings = () => ada.packets('system_chat').filter(({ isActionBar }) => isActionBar)
    testbed.tick(10 * SECOND)
    expect(readings()).toEqual([])
    testbed.tick(20 * SECOND)
    expect(wordsIn(readings().at(-1).content)).toMatch(/^Cold \|+$/)

    // It gives way to hints, but a stream of them does not hide it.
    ada.forget()
    for (let second = 0; second < 10; second++) {
      testbed.game.actionBar(ada.player, 'A hint')
      testbed.tick(SECOND)
    }
    expect(readings().filter(({ content }) => wordsIn(content) !== 'A hint')).toHaveLength(2)
  })
})

describe('the Mire', () => {
  test('warns in green, then poisons down to half a heart, and again after a cure', async () => {
    const { testbed, ada } = await visit('mangrove_mire')
    testbed.tick(SECOND)
    expect(nbt.simplify(ada.packets('system_chat').at(-1).content)).toMatchObject({
      color: 'green',
      text: expect.stringContaining('poison'),
    })
    expect(ada.player.effects.has('poison')).toBe(false)
    testbed.game.gamerules.naturalRegeneration = false
    testbed.tick(MINUTE)
    expect(ada.player.health).toBe(1)
    expect(new Set(ada.harms)).toEqual(new Set(['magic']))
    await testbed.say(ada, '/effect clear')
    expect(testbed.tickUntil(() => ada.player.effects.has('poison'), MINUTE)).toBeLessThan(SECOND)
    expect(ada.chat.filter((line) => line.includes('thick with poison'))).toHaveLength(1)
  })

  test('does nothing to one who wears waders', async () => {
    const { ada, secondsToHarm } = await visit('mangrove_mire', { gear: ['mire_waders'] })
    expect(secondsToHarm(MINUTE)).toBe(Infinity)
    expect(ada.chat.join()).not.toContain('poison')
  })

  test('is not fooled by carried waders, or by plain boots', async () => {
    const { testbed, ada, secondsToHarm } = await visit('mangrove_mire', { gear: ['leather_boots'] })
    await testbed.say(ada, '/cs give @s mire_waders')
    expect(secondsToHarm(MINUTE)).toBeLessThan(6)
  })
})

test("a zone's name shows once, however often its border is crossed", async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  for (let crossing = 0; crossing < 8; crossing++) {
    await testbed.say(ada, `/tp ${crossing % 2 === 0 ? 126 : 130} 64 0`)
    testbed.tick(15 * SECOND)
  }
  expect(ada.packets('set_title_text').map(({ text }) => wordsIn(text))).toEqual(['Button Isle', 'The Shoals'])
  expect(wordsIn(ada.packets('set_title_subtitle')[0].text)).toBe('Lv 2-10')
})
