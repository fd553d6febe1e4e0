import { SECOND } from '../../../src/core/time'
import { startCast } from '../../../src/engine/abilities/cast'
import { damage } from '../../../src/engine/combat/damage'
import { OFF_HAND } from '../../../src/engine/items/inventory'
import { itemInUse } from '../../../src/engine/items/item-in-use'
import { abilityOfMove } from '../../../src/game/creatures/move-ability'
import { registry } from '../../../src/minecraft/registry'
import { armed, dummy, equip, letGo, lostBy, press, rival, shoot } from '../../support/fighting'
import { hit } from '../../support/testbed'

async function shielded() {
  const scene = await armed('iron_sword')
  const { testbed, game, ada } = scene
  ada.player.inventory.slots[OFF_HAND] = { item: 'shield', count: 1 }
  const foe = dummy(testbed, [40.5, 64, 2.5])
  const raise = (ticks = 5) => {
    press(ada, 1)
    testbed.tick(ticks)
  }
  /** Returns whether the shield stopped it. */
  const stops = (amount = 1, source = {}) =>
    !damage(game, ada.player, amount, { type: 'mob_attack', attacker: foe, from: foe, ...source })
  return { ...scene, foe, raise, stops }
}

test('it stops blows from the front, from its fifth tick until it is let down, and others see it up', async () => {
  const { testbed, ada, raise, stops } = await shielded()
  const bob = await rival(testbed, 5)
  raise(4)
  expect(stops()).toBe(false)
  testbed.tick()
  expect(bob.metadata(ada.player.id, 'living_entity_flags')).toBe(3)
  const facing = (yaw, pitch = 0) => Object.assign(ada.player, { yaw, pitch }) && stops()
  expect([facing(85), facing(-85), facing(95), facing(180), facing(0, 90)]).toEqual([true, true, false, false, true])
  letGo(ada)
  testbed.tick()
  expect([stops(), bob.metadata(ada.player.id, 'living_entity_flags')]).toEqual([false, 0])
})

test('it stops a move and its knockback, but not a marked circle', async () => {
  const { testbed, game, ada, foe, raise } = await shielded()
  const use = (isWanted) => {
    const move = [...game.content.moves.values()].find((each) => each.power > 0 && !each.dashes && isWanted(each))
    const cast = startCast(game, foe, abilityOfMove(game.content, move), ada.player)
    foe.target = ada.player
    testbed.tickUntil(() => cast.tick(), 5 * SECOND)
    testbed.tick()
    return ada.harms.length
  }
  raise()
  expect([use(({ area }) => !area), ada.player.isInFight]).toEqual([0, true])
  expect(use(({ area }) => area?.aim === 'target')).toBe(1)
  expect(ada.packets('entity_velocity')).toEqual([])
})

test.each([
  ['an axe', ({ foe }) => (foe.holds = 'golden_axe')],
  ['a boss', ({ foe }) => Object.defineProperty(foe, 'isBoss', { value: true })],
  ['too much damage', ({ stops }) => stops(15)],
])('%s knocks it aside for 5 seconds', async (_, prepare) => {
  const scene = await shielded()
  const { testbed, ada, raise, stops } = scene
  raise()
  prepare(scene)
  expect([stops(), stops()]).toEqual([true, false])
  raise(5 * SECOND - 1)
  expect(ada.packets('set_cooldown')[0]).toEqual({ itemID: registry.itemsByName.shield.id, cooldownTicks: 100 })
  expect([stops(), ada.metadata(ada.player.id, 'living_entity_flags')]).toEqual([false, 0])
  testbed.tick()
  raise()
  expect(stops()).toBe(true)
})

test("it stops another player's arrow and axe, and the axe knocks it aside", async () => {
  const { testbed, ada, foe, raise } = await shielded()
  foe.remove()
  const bob = await rival(testbed, 3)
  equip(bob, 'bow', 'arrow')
  raise()
  shoot(testbed, bob)
  testbed.tick(2)
  expect(itemInUse(ada.player)?.item).toBe('shield')
  equip(bob, 'iron_axe')
  hit(bob, ada.player)
  testbed.tick()
  expect([ada.harms, itemInUse(ada.player)]).toEqual([[], undefined])
})

test('nobody throws from behind one', async () => {
  const { testbed, ada } = await armed('snowball')
  ada.player.inventory.slots[OFF_HAND] = { item: 'shield', count: 1 }
  press(ada, 1)
  testbed.tick()
  expect(itemInUse(ada.player)?.item).toBe('shield')
  press(ada)
  testbed.tick()
  expect([ada.player.inventory.held, itemInUse(ada.player)]).toEqual([undefined, undefined])
})

test('nobody strikes from behind one', async () => {
  const { testbed, ada, foe, raise, stops } = await shielded()
  raise()
  hit(ada, foe)
  testbed.tick()
  expect([lostBy(foe), stops()]).toEqual([6, false])
})
