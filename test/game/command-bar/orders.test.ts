import { distance } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { startCastAt } from '../../../src/engine/abilities/cast'
import { damage } from '../../../src/engine/combat/damage'
import { cooldownEnd } from '../../../src/game/creatures/companions'
import { orderMove } from '../../../src/game/creatures/orders'
import { teamOf } from '../../../src/game/creatures/trainer'
import { sidebarFor } from '../../../src/game/guide/sidebar'
import { plainText } from '../../../src/minecraft/text'
import { hit, shipped } from '../../support/testbed'
import { KEY, scene } from './support'

const GLOWING = 0x40

describe('a move', () => {
  test('is used on the foe in view, which glows for its trainer alone, and its cooldown is shown', async () => {
    const { testbed, ada, foe, used, pressF, press, out, attacks } = await scene()
    const bob = await testbed.join('Bob')
    pressF()
    expect([ada, bob].map((client) => client.metadata(foe.id, 'shared_flags') ?? 0)).toEqual([GLOWING, 0])

    const { move, key } = attacks().at(-1)
    press(key)
    testbed.tickUntil(() => used.length > 0, 3 * SECOND)
    expect(used).toEqual([move])
    expect(ada.packets('set_cooldown')).toMatchObject([{ cooldownTicks: cooldownEnd(out(), move) - testbed.game.now }])
    expect(sidebarFor(testbed.game, ada.player).rows.map(plainText)).toContain(
      `${key} ${move.name} ${move.cooldown / SECOND}s`,
    )

    expect(testbed.tickUntil(() => foe.health < foe.maxHealth, MINUTE)).toBeLessThan(2 * SECOND)

    pressF()
    expect([ada.metadata(foe.id, 'shared_flags'), ada.packets('set_cooldown').at(-1).cooldownTicks]).toEqual([0, 0])
  })

  test('is saved for orders for a while, and then chosen freely again', async () => {
    const { testbed, used, pressF, press, attacks } = await scene()
    pressF()
    press(KEY.recall)
    testbed.tick(shipped.rules.orders.heeds_for - SECOND)
    expect(new Set(used)).toEqual(new Set([attacks()[0].move]))
    testbed.tick(10 * SECOND)
    expect(new Set(used).size).toBeGreaterThan(1)
  })

  test('follows its key at once, but a flood of orders brings only one move more', async () => {
    const count = async (isFlooding) => {
      const { testbed, ada, foe, used, pressF, press, out, attacks } = await scene()
      out().attack(foe)
      testbed.tickUntil(() => out().gapTo(foe) < 1.5 && testbed.game.now + SECOND < out().nextCastAt, MINUTE)
      testbed.tick(SECOND / 4)
      used.length = 0
      if (isFlooding) {
        pressF()
        press(attacks().find(({ move }) => cooldownEnd(out(), move) <= testbed.game.now).key)
        expect(used).toHaveLength(1)
      }
      for (let tick = 0; tick < 15 * SECOND; tick++) {
        const ready = attacks().find(({ move }) => cooldownEnd(out(), move) <= testbed.game.now)
        if (isFlooding && ready) for (let i = 0; i < 10; i++) ada.send('held_item_slot', { slotId: ready.key - 1 })
        testbed.tick()
      }
      return used.length
    }
    expect(await count(true)).toBeLessThanOrEqual((await count(false)) + 1)
  })

  test('hits harder when it was ordered', async () => {
    const { testbed, foe, used, pressF, press, attacks } = await scene()
    jest.spyOn(testbed.game.random, 'between').mockReturnValue(1)
    const blows = []
    testbed.game.events.during('damaged', ({ lost, source }) => source.hit && blows.push(lost))
    jest.spyOn(testbed.game.random, 'chance').mockReturnValue(false)
    pressF()
    press(attacks()[0].key)
    testbed.tickUntil(() => blows.length === 2, MINUTE)
    expect([used[0], foe.isAlive]).toEqual([used[1], true])
    expect(blows[0] / blows[1]).toBeCloseTo(shipped.rules.orders.power)
  })
})

describe('a target', () => {
  test.each([
    ['behind a wall', ({ testbed }) => testbed.fill('stone', [30, 64, 6], [50, 68, 6])],
    ['too far off', ({ foe }) => foe.mover.jumpTo({ x: 40.5, y: 64, z: 30 })],
    ['from the camp', ({ testbed, ada }) => (testbed.game.island.spawn = ada.player.position)],
  ])('cannot be picked %s', async (_, arrange) => {
    const given = await scene()
    const { testbed, ada, foe, pressF, press, lookAt, out, attacks } = given
    arrange(given)
    lookAt(foe)
    pressF()
    press(attacks()[0].key)
    expect(orderMove(testbed.game, ada.player, attacks()[0].move, foe)).toEqual(expect.any(String))
    expect([out().target, ada.metadata(foe.id, 'shared_flags') ?? 0]).toEqual([undefined, 0])
  })

  test('is kept whatever its trainer hits, until they pick another', async () => {
    const { testbed, ada, foe, dummy, pressF, press, lookAt, out, attacks } = await scene()
    const other = dummy([42.5, 64, 0.5])
    pressF()
    press(KEY.recall)
    hit(ada, other)
    testbed.tick()
    expect([other.health < other.maxHealth, out().target]).toEqual([true, foe])
    lookAt(other)
    press(attacks()[0].key)
    expect(out().target).toBe(other)
  })
})

describe('a call back', () => {
  const BLAST = {
    id: 'blast',
    shape: { kind: 'circles', aim: 'target', radius: 4 },
    warning: SECOND,
    effects: [{ kind: 'damage', power: 5 }],
    look: {},
  }

  test.each([
    [[], 5],
    [[KEY.recall], 0],
    [[KEY.recall, KEY.recall], 0],
  ])('with the keys %j, a creature in a circle loses %d', async (keys, loss) => {
    const { testbed, foe, pressF, press, out } = await scene()
    pressF()
    press(KEY.recall)
    testbed.tickUntil(() => out().gapTo(foe) < 1.5, MINUTE)
    const blast = startCastAt(testbed.game, foe.world, BLAST, out().position)
    keys.forEach(press)
    while (!blast.tick()) testbed.tick()
    expect(out().maxHealth - out().health).toBeCloseTo(loss)
  })

  test('holds it behind its trainer, even when it is hit, until it is sent in', async () => {
    const { testbed, ada, foe, used, pressF, press, out } = await scene()
    pressF()
    press(KEY.recall)
    testbed.tick(2 * SECOND)
    press(KEY.recall)
    used.length = 0
    damage(testbed.game, out(), 1, { type: 'mob_attack', attacker: foe })
    testbed.tick(4 * SECOND)
    expect([used, distance(out(), ada.player) < 3, out().z < ada.player.z]).toEqual([[], true, true])
    press(KEY.recall)
    expect(testbed.tickUntil(() => used.length > 0, MINUTE)).toBeLessThan(2 * SECOND)
  })
})

test('a guard is raised at once, even by a creature that is called back', async () => {
  const { testbed, used, pressF, press, out } = await scene()
  out().profile = { ...out().profile, moves: [shipped.moves.get('bump'), shipped.moves.get('brace')] }
  pressF()
  press(KEY.recall)
  testbed.tickUntil(() => used.length > 0, MINUTE)
  for (const key of [KEY.recall, 2]) press(key)
  expect([out().battleState.isGuarding, out().orders.isCalledBack]).toEqual([true, true])
})

describe('a swap', () => {
  test('keeps each creature its own cooldowns', async () => {
    const { testbed, ada, used, pressF, press, out, attacks } = await scene({ team: ['cindercub', 'cindercub'] })
    const { move, key } = attacks().at(-1)
    pressF()
    press(key)
    testbed.tickUntil(() => used.length > 0, MINUTE)
    const [first, readyAt] = [out().creature, cooldownEnd(out(), move)]
    press(KEY.swap)
    press(1)
    expect([out().creature === first, cooldownEnd(out(), move)]).toEqual([false, 0])

    ada.player.lastFoughtAt = -Infinity
    press(KEY.swap)
    press(1)
    expect([out().creature === first, cooldownEnd(out(), move)]).toEqual([true, readyAt])
    expect(readyAt).toBeGreaterThan(testbed.game.now)
  })

  test('waits its turn in a fight, by key or by command, though a faint does not', async () => {
    const { testbed, ada, used, pressF, press, out } = await scene({ team: ['budsnout', 'ripplet', 'cindercub'] })
    pressF()
    press(KEY.recall)
    testbed.tickUntil(() => used.length > 0, MINUTE)
    for (const key of [KEY.swap, 2]) press(key)
    expect(out().creature.line).toBe('budsnout')

    press(KEY.swap)
    expect(await testbed.say(ada, '/cs lead 2')).toEqual([expect.stringContaining('You can swap again in 8s')])
    damage(testbed.game, out(), 999, { type: 'magic' })
    testbed.tick(SECOND / 4)
    expect(out().creature.line).toBe('cindercub')

    testbed.tick(shipped.rules.orders.swap_every)
    for (const key of [KEY.swap, 1]) press(key)
    expect([out().creature.line, teamOf(ada.player)[0].fainted]).toEqual(['cindercub', true])
    press(2)
    expect(out().creature.line).toBe('ripplet')
  })
})

test('a newcomer is taught the keys in their first fight, and only once', async () => {
  const { testbed, ada, foe, pressF, press, out } = await scene({ team: [], before: ['/cs creature @s cindercub 5'] })
  const hints = jest.spyOn(testbed.game, 'actionBar')
  out().attack(foe)
  testbed.tick(SECOND)
  expect(hints.mock.calls.map(([, ...text]) => plainText(text))).toEqual(['Press F to command Cindercub'])
  expect(sidebarFor(testbed.game, ada.player).rows.map(plainText)).toContain('F Give orders')
  pressF()
  press(1)
  pressF()
  testbed.tick(MINUTE)
  expect([hints.mock.calls.length, ada.chat.includes('✔ Give an order')]).toEqual([1, true])
})
