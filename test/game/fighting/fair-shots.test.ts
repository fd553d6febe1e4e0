import { flatDistance, offset } from '../../../src/core/geometry'
import { SECOND } from '../../../src/core/time'
import { OFF_HAND } from '../../../src/engine/items/inventory'
import { claimGuarding } from '../../../src/game/claims/rights'
import { companionOf } from '../../../src/game/creatures/companions'
import { duelOf } from '../../../src/game/duels/duel'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { mayHit, strikeFromAfar } from '../../../src/game/ranged/fair-shots'
import { missilesIn } from '../../../src/game/ranged/missile'
import { powerOf } from '../../../src/game/runs/power'
import { toughen } from '../../support/battling'
import { aimAt, armed, dummy, equip, letGo, lostBy, place, press, rival } from '../../support/fighting'
import { raid, standOn } from '../../support/raiding'
import { awaitBoss, briefly, contentWith, play } from '../waves/support'

/** What one full draw takes from the victim. */
function volley(testbed, client, victim) {
  const before = victim.health
  press(client)
  testbed.tick(SECOND)
  aimAt(client, offset(victim.middle, 0, flatDistance(client.player, victim) ** 2 / 330, 0))
  letGo(client)
  client.session.inbox.drain()
  const arrow = [...missilesIn(testbed.game)].at(-1)
  testbed.tickUntil(() => arrow.isSpent || arrow.stuck, SECOND)
  return { lost: before - victim.health, isHit: arrow.isSpent }
}

const GLANCES = { lost: 0, isHit: true }
const PASSES = { lost: 0, isHit: false }

test('a guardian is hurt only from where it can get at the archer', async () => {
  const { testbed, game, ada } = await armed('bow', 'arrow 64')
  await place(testbed, ada, { x: 0.5, y: 64, z: 64.5 })
  testbed.tick(SECOND)
  const [guardian] = guardiansIn(game).present
  guardian.think = () => {}
  const from = async (y, z) => {
    await place(testbed, ada, { x: 0.5, y, z })
    return volley(testbed, ada, guardian)
  }
  const beyondLeash = await from(64, 55.5)
  testbed.fill('stone', [0, 64, 70], [0, 79, 70])
  const onPillar = await from(80, 70.99)
  expect([beyondLeash, onPillar, guardian.contributions.size]).toEqual([GLANCES, GLANCES, 0])
  testbed.fill('air', [0, 64, 70], [0, 79, 70])
  testbed.fill('lava', [-14, 63, 58], [14, 63, 76])
  testbed.fill('stone', [0, 63, 60])
  expect(await from(64, 60.5)).toEqual(GLANCES)
  testbed.fill('stone', [-14, 63, 58], [14, 63, 76])
  expect((await from(64, 60.5)).lost).toBeGreaterThan(0)
  expect(guardian.target).toBe(ada.player)
})

const LAKE = ['water', [-20, 58, 56], [20, 63, 72]]
const SHELTERS = {
  'a low pillar': [{ y: 68, z: 70.99 }, ['stone', [0, 64, 70], [0, 67, 70]]],
  'a high pillar': [{ y: 76, z: 70.99 }, ['stone', [0, 64, 70], [0, 75, 70]]],
  'a lake': [{ y: 63, z: 60.5 }, LAKE],
  'a hole': [{ y: 63, z: 70.5 }, ['air', [0, 63, 70]]],
  'a slit in a bunker': [
    { y: 64, z: 68.5 },
    ['stone', [-1, 64, 67], [1, 66, 71]],
    ['air', [0, 64, 68], [0, 65, 68]],
    ['air', [0, 65, 69], [0, 65, 71]],
  ],
}

test.each(Object.keys(SHELTERS))('a guardian that is shot from %s takes nothing, or hurts the archer', async (name) => {
  const [at, ...fills] = SHELTERS[name]
  const { testbed, game, ada } = await armed('bow', 'arrow 64')
  for (const fill of fills) testbed.fill(...fill)
  await place(testbed, ada, { x: 0.5, ...at })
  testbed.tick(SECOND)
  const [guardian] = guardiansIn(game).present
  const volleys = Array.from({ length: 8 }, () => {
    ada.player.health = 20
    return volley(testbed, ada, guardian)
  })
  expect(volleys.some(({ isHit }) => isHit)).toBe(true)
  expect(lostBy(guardian) === 0 || ada.harms.includes('mob_attack')).toBe(true)
})

test('a wild creature comes for the archer, and takes nothing from further than it would chase', async () => {
  const { testbed, ada } = await armed('bow', 'arrow 64')
  const far = dummy(testbed, [40.5, 64, 26])
  toughen(far, 100)
  far.profile = { ...far.profile, size: { width: 3, height: 3 } }
  expect(volley(testbed, ada, far)).toEqual(GLANCES)
  const near = testbed.summon('moolet', 8, [40.5, 64, 12])
  near.nextStrollAt = Infinity
  toughen(near)
  expect(volley(testbed, ada, near).lost).toBeGreaterThan(0)
  expect(testbed.tickUntil(() => ada.harms.length > 0, 10 * SECOND)).toBeLessThan(Infinity)
})

test('a raid enemy cannot be shot from beyond its leash, even by a shot that would kill it', async () => {
  const { testbed, ada, floor } = await raid()
  const enemy = floor.enemies.find((each) => !each.canAnswer(ada.player))
  const shot = () => {
    testbed.tick(SECOND)
    return strikeFromAfar(testbed.game, ada.player, enemy, { amount: 1000, type: 'arrow', from: ada.player })
  }
  expect([shot(), lostBy(enemy)]).toEqual([false, 0])
  await standOn(testbed, ada, enemy.placement.at)
  expect([shot(), enemy.isAlive]).toEqual([true, false])
})

test('a bow adds to the power that enemies grow with, as a sword of its damage does', async () => {
  const { game, ada } = await armed()
  const [bare, bow, crossbow, sword] = ['stick', 'bow', 'crossbow', 'iron_sword'].map((item) => {
    equip(ada, item)
    return powerOf(game, ada.player)
  })
  expect([bare, bow, crossbow > sword]).toEqual([0, sword, true])
})

test("in a stage an arrow passes a friend, and hurts the boss in its archer's name", async () => {
  const { testbed, party, ada, arena } = await play(contentWith(briefly()), { names: ['Ada', 'Bob'] })
  const boss = awaitBoss(testbed, arena)
  boss.think = () => {}
  testbed.game.gamerules.pvp = true
  equip(ada, 'bow', 'arrow 2')
  testbed.tick(2 * SECOND)
  boss.mover.jumpTo(offset(ada.player, 0, 0, 5))
  party[1].player.moveTo(offset(ada.player, 0, 0, 2))
  expect(volley(testbed, ada, boss).lost).toBeGreaterThan(0)
  expect([...boss.contributions.keys()]).toEqual([ada.player.uuid])
})

test('nobody strikes a blow and keeps a bow drawn', async () => {
  const { testbed, game, ada } = await armed('iron_sword', 'arrow')
  const cow = dummy(testbed, [40.5, 64, 2.5])
  ada.player.inventory.slots[OFF_HAND] = { item: 'bow', count: 1 }
  press(ada, 1)
  testbed.tick(SECOND)
  ada.send('use_entity', { target: cow.id, mouse: 1 })
  letGo(ada)
  ada.session.inbox.drain()
  expect([lostBy(cow) > 0, missilesIn(game).size]).toEqual([true, 0])
})

test('an arrow hurts and knocks back a player only with pvp on, and never in a duel', async () => {
  const { testbed, game, ada } = await armed('bow', 'arrow 64')
  const bob = await rival(testbed, 8, { pvp: false })
  expect(volley(testbed, ada, bob.player)).toEqual(PASSES)
  game.gamerules.pvp = true
  volley(testbed, ada, bob.player)
  testbed.tick()
  expect(bob.harms).toEqual(['arrow'])
  expect(bob.packets('entity_velocity').find(({ entityId }) => entityId === bob.player.id).velocity.z).toBeCloseTo(
    3200,
    -2,
  )

  const cy = await testbed.join('Cy')
  await place(testbed, cy, offset(bob.player, 6, 0, 0))
  for (const client of [bob, cy]) await testbed.say(client, '/cs creature @s tuftle 30')
  testbed.tick(15 * SECOND)
  await testbed.say(bob, '/cs duel Cy')
  await testbed.say(cy, '/cs duel accept')
  expect(duelOf(game, bob.player)).toBeDefined()
  testbed.tickUntil(() => companionOf(bob.player), 10 * SECOND)
  expect(mayHit(game, ada.player, companionOf(bob.player))).toBe(false)
  expect(volley(testbed, ada, bob.player).isHit).toBe(false)
})

test("a stranger's arrow passes through what stands in a claim", async () => {
  const { testbed, ada } = await armed('bow', 'arrow 64')
  const bob = await rival(testbed, 16)
  const cow = dummy(testbed, [40.5, 64, 14])
  cow.profile = { ...cow.profile, size: { width: 2, height: 2 } }
  expect(volley(testbed, ada, cow).lost).toBeGreaterThan(0)
  cow.target = undefined
  await testbed.say(bob, '/cs claim new')
  expect(claimGuarding(testbed.game, cow)).toBeDefined()
  expect([volley(testbed, ada, cow), volley(testbed, ada, bob.player)]).toEqual([PASSES, PASSES])
})
