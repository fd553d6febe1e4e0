import { MINUTE, SECOND } from '../../../src/core/time'
import { companionOf } from '../../../src/game/creatures/companions'
import { hasOrbOut } from '../../../src/game/creatures/orbs'
import { HUNGER } from '../../../src/game/survival/hunger'
import { plainText } from '../../../src/minecraft/text'
import { run } from '../../support/roles'
import { hit } from '../../support/testbed'
import { labelsOf, meet, press, rightClick } from './support'

describe('a right click on a player', () => {
  test('offers a party, a trade and two duels, and the other can answer from their own menu', async () => {
    const { testbed, ada, bob } = await meet()
    rightClick(ada, bob.player)
    testbed.tick()
    expect(labelsOf(ada).filter(Boolean)).toEqual(['Invite to your party', 'Trade', 'Duel', 'Levelled duel'])
    press(ada, labelsOf(ada).indexOf('Trade'))
    testbed.tick()
    expect([bob.player.window, bob.chat.at(-1)]).toEqual([
      undefined,
      'Ada invites you to a trade: /cs trade accept Ada [decline]',
    ])

    rightClick(bob, ada.player)
    testbed.tick()
    press(bob, labelsOf(bob).indexOf('Accept'))
    expect([ada, bob].map(({ player }) => player.window.title)).toEqual(['Trade with Bob', 'Trade with Ada'])
  })

  test('is a meal for the hungry, a throw for one who aims at a creature, and never a menu in a fight', async () => {
    const { testbed, game, ada, bob } = await meet()
    const { player } = ada
    const opensMenu = (item) => {
      player.inventory.slots[0] = { item, count: 1 }
      player.window = undefined
      rightClick(ada, bob.player)
      return player.window !== undefined
    }
    expect([opensMenu('beef'), opensMenu('orb'), hasOrbOut(player)]).toEqual([true, true, false])

    HUNGER.of(player).food = 10
    player.face(testbed.summon('mossling', 3, [8.5, 64, 40.5]))
    expect([opensMenu('beef'), opensMenu('orb'), hasOrbOut(player)]).toEqual([false, false, true])
    player.isSneaking = true
    expect(opensMenu('beef')).toBe(true)
    player.lastFoughtAt = game.now
    expect(opensMenu('stick')).toBe(false)
  })

  test('shows what cannot be done before it is tried', async () => {
    const { game, ada, bob } = await meet()
    run(ada, '/cs party invite Bob')
    run(bob, '/cs party accept')
    ada.player.lastFoughtAt = game.now
    rightClick(bob, ada.player)
    expect(bob.player.window.slots.flatMap(({ button }) => button?.lore.map(plainText) ?? [])).toEqual([
      'Ada is already in your party',
      ...Array(3).fill('Ada is in a fight, or just out of one'),
    ])
  })

  test('with an orb is no throw at a creature that merely grazes behind them', async () => {
    const { testbed, ada, bob } = await meet()
    const grazer = testbed.summon('mossling', 3, [10.5, 64, 43.5])
    ada.player.inventory.slots[0] = { item: 'orb', count: 1 }
    ada.player.face(bob.player)
    const throwsOrb = () => ((ada.player.window = undefined), rightClick(ada, bob.player), hasOrbOut(ada.player))
    expect(throwsOrb()).toBe(false)
    grazer.health--
    expect(throwsOrb()).toBe(true)
  })
})

describe.each([
  ['trade', '/cs trade Bob'],
  ['duel', '/cs duel Bob'],
  ['party', '/cs party invite Bob'],
])('an invitation to a %s', (kind, ask) => {
  test('cannot be repeated until it lapses, even if it is declined, and respects /ignore and mutes', async () => {
    const { testbed, game, ada, bob } = await meet()
    const heard = () => (testbed.tick(), bob.chat.filter((line) => line.startsWith('Ada invites')).length)
    const lapse = () => ((game.now += 2 * MINUTE), testbed.tick())
    run(ada, ask)
    expect(run(ada, ask)).toEqual(['Bob is already invited'])
    run(bob, `/cs ${kind} decline`)
    expect(run(ada, ask)).toEqual([expect.stringMatching(/^Bob declined. You can ask again in/)])
    expect([run(bob, `/cs ${kind} accept`), heard()]).toEqual([['You have no such invitation'], 1])

    lapse()
    run(ada, ask)
    lapse()
    expect([ada.chat.at(-1), heard()]).toEqual([`Your ${kind} invitation to Bob has lapsed.`, 2])
    expect(run(bob, `/cs ${kind} accept`)).toEqual(['You have no such invitation'])

    testbed.server.access.operators.remove('Ada')
    run(bob, '/ignore Ada')
    run(ada, ask)
    expect([heard(), ada.chat.at(-1)]).toEqual([2, 'You invited Bob.'])
    lapse()
    run(bob, '/mute Ada')
    expect(run(ada, ask)).toEqual([expect.stringMatching(/^You are muted/)])
  })
})

test.each(['trade', 'duel'])('accepting a %s disturbs nobody who has since got busy', async (kind) => {
  const { testbed, game, ada, bob } = await meet()
  const accept = () => run(bob, `/cs ${kind} accept`)
  run(ada, `/cs ${kind} Bob`)
  run(ada, '/cs team')
  expect(accept()).toEqual(['Ada has a window open. Try again in a moment'])
  ada.player.window = undefined

  const wild = testbed.summon('mossling', 3, [-6.5, 64, 40.5])
  wild.target = ada.player
  expect(accept()).toEqual(['Ada is in a fight, or just out of one'])
  wild.remove()
  ada.player.x -= 20
  expect(accept()).toEqual([`You must be within ${game.rules.friends.reach} blocks of each other`])
  ada.player.x += 20
  expect(accept()).toEqual([])
})

describe('the pvp rule', () => {
  test('is off at first, and once it is on, players and their creatures fight', async () => {
    const { testbed, ada, bob } = await meet()
    const healths = () => [bob.player.health, companionOf(bob.player).health]
    const whole = healths()
    for (const victim of [bob.player, companionOf(bob.player)]) {
      hit(ada, victim)
      testbed.tick(SECOND)
    }
    expect(healths()).toEqual(whole)

    run(ada, '/gamerule pvp true')
    hit(ada, bob.player)
    testbed.tick()
    expect(bob.harms[0]).toBe('player_attack')
    expect([ada, bob].map(({ player }) => companionOf(player).target?.playerBehind)).toEqual([bob.player, ada.player])
  })

  test('spares a party, and holds neither into nor out of the camp or a claim', async () => {
    const { testbed, game, ada, bob } = await meet()
    run(ada, '/gamerule pvp true')
    const [mine, theirs] = [ada, bob].map(({ player }) => companionOf(player))
    const pairs = [
      [ada.player, bob.player],
      [bob.player, ada.player],
      [mine, theirs],
      [theirs, ada.player],
    ]
    const allowed = () => pairs.filter(([one, other]) => game.mayHarm(one, other)).length
    expect([allowed(), game.mayHarm(ada.player, mine)]).toEqual([4, false])

    run(ada, '/cs party invite Bob')
    run(bob, '/cs party accept')
    expect(allowed()).toBe(0)
    run(bob, '/cs party leave')
    bob.player.moveTo(game.island.spawn)
    expect(allowed()).toBe(0)

    await testbed.say(bob, '/tp @s 0 64 200')
    expect(allowed()).toBe(4)
    await testbed.say(bob, '/cs claim new')
    expect(allowed()).toBe(0)
  })
})
