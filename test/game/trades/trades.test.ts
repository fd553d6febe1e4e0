import { SECOND } from '../../../src/core/time'
import { RELEASE } from '../../../src/game/creatures/roster'
import { gainXp, MAX_CREATURES, profileOfMember, xpToNextLevel } from '../../../src/game/creatures/team'
import { boxOf, creaturesOf, teamOf } from '../../../src/game/creatures/trainer'
import { trainerLevel } from '../../../src/game/creatures/trainer-level'
import { levelHeldBack } from '../../../src/game/trades/holding-back'
import { TRADE_SLOTS } from '../../../src/game/trades/trade-buttons'
import { plug } from '../../support/plugins'
import { run } from '../../support/roles'
import { carried } from '../../support/testbed'
import { confirmTrade, giveCreature, hotbarSlot, labelsOf, meet, openTrade, press, send } from '../friends/support'

const TEAMS = [['mossling 10', 'mossling 8'], ['mossling 10']]
const levelsOf = ({ player }) => creaturesOf(player).map(({ level }) => level)

/** Ada offers her second creature, and Bob five diamonds. */
async function bargain(teams = TEAMS) {
  const scene = await meet(teams)
  const { testbed, ada, bob } = scene
  bob.player.inventory.slots[0] = { item: 'diamond', count: 5 }
  openTrade(testbed, ada, bob)
  press(ada, TRADE_SLOTS.creatures + 1)
  press(bob, hotbarSlot(0))
  return scene
}

describe('a trade', () => {
  test('shows both sides, waits for both, and survives a crash straight after', async () => {
    const { testbed, ada, bob } = await bargain()
    const sidesSeenBy = (client) => [TRADE_SLOTS.own, TRADE_SLOTS.theirs].map((slot) => labelsOf(client)[slot])
    expect([ada, bob].map(sidesSeenBy)).toEqual([
      ['Mossling Lv 8', 'Diamond'],
      ['Diamond', 'Mossling Lv 8'],
    ])
    confirmTrade(testbed, ada, ada)
    expect([levelsOf(bob), labelsOf(bob)[TRADE_SLOTS.partner]]).toEqual([[10], 'Ada has confirmed'])

    confirmTrade(testbed, bob)
    expect([ada.player.window, bob.player.window]).toEqual([undefined, undefined])
    expect(testbed.log).toContain('Traded: Ada gave Mossling Lv 8, and Bob gave 5 Diamond.')
    testbed.restart({ how: 'crash' })
    const back = [await testbed.join('Ada'), await testbed.join('Bob')]
    expect(back.map((client) => [levelsOf(client), carried(client)])).toEqual([
      [[10], { diamond: 5 }],
      [[10, 8], {}],
    ])
  })

  test('is drawn anew for only two clicks in a tick, and the rest wait their turn', async () => {
    const { testbed, bob } = await bargain()
    const click = { slot: TRADE_SLOTS.own, mode: 0, mouseButton: 1, stateId: -1, changedSlots: [] }
    for (let clicks = 0; clicks < 4; clicks++)
      bob.send('window_click', { ...click, windowId: bob.session.windows.windowId, cursorItem: { itemCount: 0 } })
    const offeredAfterTick = () => {
      testbed.tick()
      return bob.player.window.slots[TRADE_SLOTS.own].stack.count
    }
    expect([offeredAfterTick(), offeredAfterTick()]).toEqual([3, 1])
  })

  test.each([
    ['takes one back', ({ bob }) => press(bob, TRADE_SLOTS.own, { button: 1 })],
    ['drops one', ({ bob }) => send(bob, 'block_dig', { status: 4, location: { x: 0, y: 0, z: 0 }, sequence: 0 })],
    ['changes a creature', ({ ada }) => (teamOf(ada.player)[1].nickname = 'Other')],
    ['releases a creature', ({ game, ada }) => RELEASE.apply(game, ada.player, teamOf(ada.player)[1])],
  ])('is not confirmed by a quick click when someone %s', async (_, cheat) => {
    const scene = await bargain()
    const { testbed, ada, bob } = scene
    confirmTrade(testbed, bob)
    const { windowId } = ada.session.windows
    cheat(scene)
    for (const client of [bob, ada, bob]) press(client, TRADE_SLOTS.confirm)
    expect(labelsOf(ada)[TRADE_SLOTS.confirm]).toBe('The trade has changed')

    // Nor by one that is held up on its way.
    confirmTrade(testbed, bob)
    press(ada, TRADE_SLOTS.confirm, { windowId })
    expect(labelsOf(bob)[TRADE_SLOTS.partner]).toBe('Ada has not confirmed')
    confirmTrade(testbed, ada)
    expect(ada.chat.join()).toContain('Traded: ')
  })

  test('tells a client when a card changes but its icon does not', async () => {
    const { testbed, ada, bob } = await bargain()
    testbed.tick()
    bob.forget()
    teamOf(ada.player)[1].nickname = 'Other'
    testbed.tick()
    expect(JSON.stringify(bob.packets('set_slot').find(({ slot }) => slot === TRADE_SLOTS.theirs))).toContain('Other')
  })

  test.each([
    ['Ada has no room for the items', ({ ada }) => ada.player.inventory.slots.fill({ item: 'dirt', count: 64 }, 0, 36)],
    ["Bob's box is full", ({ bob }) => boxOf(bob.player).push(...Array(MAX_CREATURES - 1).fill(teamOf(bob.player)[0]))],
    ["Ada's team needs at least one creature", ({ ada }) => press(ada, TRADE_SLOTS.creatures)],
  ])('cannot be confirmed when %s', async (reason, arrange) => {
    const scene = await bargain()
    const { testbed, ada, bob } = scene
    arrange(scene)
    confirmTrade(testbed, ada, bob)
    expect([labelsOf(bob)[TRADE_SLOTS.confirm], levelsOf(ada), carried(bob)]).toEqual([reason, [10, 8], { diamond: 5 }])
  })

  test.each([
    ['Ada closed it', ({ ada }) => press(ada, TRADE_SLOTS.cancel)],
    ['Ada closed it', ({ testbed, ada }) => testbed.leave(ada)],
    ['Ada is in creative mode', ({ ada }) => run(ada, '/gamemode creative')],
    ['Ada is in a fight, or just out of one', ({ game, ada }) => (ada.player.lastFoughtAt = game.now)],
  ])('is off when %s', async (reason, interrupt) => {
    const scene = await bargain()
    const { testbed, ada, bob } = scene
    confirmTrade(testbed, ada)
    interrupt(scene)
    confirmTrade(testbed, bob)
    expect(bob.chat).toContain(`The trade is off: ${reason}.`)
    expect([bob.player.window, carried(bob)]).toEqual([undefined, { diamond: 5 }])
  })

  test('passes on all that a creature is and holds', async () => {
    const { testbed, ada, bob } = await meet(TEAMS)
    const own = { held: 'power_band', nickname: 'Moss', firstTrainer: { uuid: ada.uuid, name: 'Ada' } }
    Object.assign(teamOf(ada.player)[1], own)
    giveCreature(testbed, ada, bob, 1)
    testbed.restart({ how: 'crash' })
    expect(teamOf((await testbed.join('Bob')).player)[1]).toMatchObject(own)
  })

  test('takes no find', async () => {
    const { testbed, ada, bob } = await meet()
    ada.player.inventory.slots[0] = { item: 'diamond', count: 1, found: true }
    openTrade(testbed, ada, bob)
    press(ada, hotbarSlot(0))
    expect(labelsOf(ada)[TRADE_SLOTS.confirm]).toBe('Nothing is on offer yet')
  })

  test('is in the history, and a rollback names it and leaves it', async () => {
    const { testbed, ada, bob } = await bargain()
    confirmTrade(testbed, ada, bob)
    expect((await testbed.say(ada, '/cs history player Bob')).join()).toContain(
      'Bob gave 5 Diamond for no items in a trade',
    )
    await testbed.say(ada, '/cs rollback Bob 1h')
    testbed.tick(SECOND)
    await testbed.settle()
    expect(ada.chat).toContain('Traded away, and left with whoever got them: 5 Diamond')
    expect(carried(ada)).toEqual({ diamond: 5 })
  })

  test('can be refused by a plugin, which hears of one that is made', async () => {
    const { testbed, ada, bob } = await bargain()
    const api = await plug(testbed)
    const made = []
    api.events.on('traded', ({ sides }) => made.push(sides))
    const allow = api.events.before('trade', ({ sides, cancel }) => cancel(`No ${sides[1].items[0].item}s`))
    confirmTrade(testbed, ada, bob)
    expect([ada.chat.at(-1), made]).toEqual(['No diamonds', []])
    allow()
    confirmTrade(testbed, ada, bob)
    expect(made).toMatchObject([[{ creatures: [{ level: 8, owner: bob.uuid }] }, { items: [{ count: 5 }] }]])
  })
})

describe('a traded creature', () => {
  test("is held back to below its trainer's level, follows that up, and is whole again with the one who raised it", async () => {
    const { testbed, game, ada, bob } = await meet([['mossling 100', 'mossling 7'], ['mossling 10']])
    giveCreature(testbed, ada, bob)
    expect([levelsOf(bob), trainerLevel(game, bob.player), trainerLevel(game, ada.player)]).toEqual([[10, 7], 10, 100])
    expect(testbed.log).toContain('Traded: Ada gave Mossolith Lv 100, and Bob gave nothing.')
    expect(bob.chat).toContainEqual(
      expect.stringMatching(/^It is held back to Mossling Lv 7, and comes back to Lv 100/),
    )
    const lent = teamOf(bob.player)[1]
    expect(profileOfMember(game, lent)).toEqual(profileOfMember(game, { ...lent, data: undefined, level: 7 }))
    expect(lent.health).toBe(profileOfMember(game, lent).maxHealth)

    run(ada, `/cs xp Bob ${xpToNextLevel(game, 10)}`)
    testbed.tick(SECOND)
    expect(levelsOf(bob)).toEqual([11, 8])
    giveCreature(testbed, bob, ada, 1)
    expect([levelsOf(ada), trainerLevel(game, bob.player)]).toEqual([[7, 100], 11])
  })

  test('comes back as it left, with its head start, and with nothing that a friend added', async () => {
    const { testbed, game, ada, bob } = await meet([['mossling 20', 'mossling 6'], ['mossling 60']])
    const caught = Object.assign(teamOf(ada.player)[0], { headStart: 8, xp: 5 })
    giveCreature(testbed, ada, bob)
    gainXp(game, bob.player, caught, 100_000)
    const raisedTo = caught.level
    giveCreature(testbed, bob, ada, 1)
    testbed.tick(SECOND)
    expect([caught.level, caught.xp, trainerLevel(game, ada.player), levelHeldBack(caught)]).toEqual([
      20,
      5,
      12,
      raisedTo,
    ])
  })

  test('does without what a scroll taught it at a higher level, until it is back there', async () => {
    const { testbed, game, ada, bob } = await meet([['mossling 40', 'mossling 7'], ['mossling 10']])
    const gift = Object.assign(teamOf(ada.player)[0], { taught: { rally: 5, tremor: 30 }, moves: ['rally', 'tremor'] })
    const fromScrolls = () => profileOfMember(game, gift).moves.flatMap(({ id }) => (id in gift.taught ? id : []))
    giveCreature(testbed, ada, bob)
    expect(fromScrolls()).toEqual(['rally'])
    run(ada, '/cs creature Bob mossling 40')
    testbed.tick(SECOND)
    expect(fromScrolls()).toEqual(['rally', 'tremor'])
  })

  test('brings no XP that would tip its trainer into the next level', async () => {
    const { testbed, game, ada, bob } = await meet(TEAMS)
    const brimming = Object.assign(teamOf(ada.player)[0], { xp: xpToNextLevel(game, 10) - 1 })
    giveCreature(testbed, ada, bob)
    testbed.tick(SECOND)
    gainXp(game, bob.player, brimming, 1)
    expect([teamOf(bob.player)[1] === brimming, trainerLevel(game, bob.player)]).toEqual([true, 10])
  })
})
