import { offset, scaled } from '../../../src/core/geometry'
import { Random } from '../../../src/core/random'
import { SECOND } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { armed, AWAY, dummy, lostBy, rival } from '../../support/fighting'
import { hit } from '../../support/testbed'
import { Walker } from '../../support/walker'

const knocksOn = (client) =>
  client.packets('entity_velocity').flatMap(({ entityId, velocity }) => (entityId === client.player.id ? velocity : []))

test.each([
  ['on the way down from a jump', 9, [0.42, 0.75, 1, 1.17, 1.25, 1.25, 1.18]],
  ['on the way up', 6, [0.42, 0.75]],
  ['on the ground, whatever the client says', 6, [0, 0]],
  ['after a hop that no jump could make', 6, [0.1, 0.08]],
  ['while sprinting', 6, [0.42, 0.75, 1, 0.9], { isSprinting: true }],
])('a blow of an iron sword %s takes %d', async (_, expected, heights, state = {}) => {
  const { testbed, ada } = await armed('iron_sword')
  const cow = dummy(testbed, [40.5, 64, 2.5])
  Object.assign(ada.player, state)
  for (const height of heights) ada.send('position', { ...offset(AWAY, 0, height, 0), onGround: false })
  hit(ada, cow)
  testbed.tick()
  expect(lostBy(cow)).toBe(expected)
})

test('a blow throws a player up and away, further from a sprint, and not twice in half a second', async () => {
  const { testbed, game, ada } = await armed('iron_sword')
  const bob = await rival(testbed, 2)
  for (const isSprinting of [false, true]) {
    ada.player.isSprinting = isSprinting
    hit(ada, bob.player)
    testbed.tick()
    damage(game, bob.player, 1, { type: 'player_attack', attacker: ada.player, from: ada.player })
    testbed.tick(SECOND)
  }
  expect(knocksOn(bob)).toEqual([3200, 5600].map((z) => ({ x: 0, y: 2880, z })))
  // From straight ahead.
  expect(bob.packets('hurt_animation')[0]).toEqual({ entityId: bob.player.id, yaw: -270 })
})

test.each([0, 3, 6, 9, 20])(
  'one who jumps about under a rain of blows, %d ticks away, is never set back',
  async (lag) => {
    const { testbed, game, ada } = await armed()
    const random = Random.seeded(lag)
    const walker = new Walker(ada.player)
    const { teleports } = ada.player
    const onTheWay = new Map()
    let highest = 0
    for (let tick = 0; tick < 30 * SECOND; tick++) {
      ada.player.health = 20
      const from = offset(ada.player, random.between(-1, 1), 0, random.between(-1, 1))
      if (random.chance(0.3)) damage(game, ada.player, 1, { type: 'mob_attack', from, knockback: 1.75 })
      const knock = onTheWay.get(tick)
      if (knock) walker.state.vel.update(scaled(knock, 1 / 8000))
      ada.send('position', walker.step({ yaw: tick / 10, sprint: true, jump: random.chance(0.5) }))
      testbed.tick()
      onTheWay.set(tick + 1 + lag, knocksOn(ada)[0])
      ada.forget()
      highest = Math.max(highest, ada.player.y - AWAY.y)
    }
    expect(ada.player.teleports).toBe(teleports)
    // Higher than a jump, so that the checks had to allow for it.
    expect(highest).toBeGreaterThan(1.35)
  },
)

test('blows are no way to fly', async () => {
  const { testbed, game, ada } = await armed()
  const { player, session } = ada
  let [highest, longest, aloft] = [0, 0, 0]
  for (let tick = 0; tick < 15 * SECOND; tick++) {
    player.health = 20
    damage(game, player, 1, { type: 'mob_attack', from: offset(player, 1, 0, 0) })
    // They stand and gather blows, and then climb slowly.
    const rise = tick < 5 * SECOND ? 0 : tick < 10 * SECOND ? 0.3 : 0.02
    ada.send('position', { ...offset(player, 0, rise, 0), onGround: rise === 0 })
    testbed.tick()
    session.confirmTeleport(player.teleports)
    aloft = player.y > AWAY.y + 0.1 ? aloft + 1 : 0
    ;[highest, longest] = [Math.max(highest, player.y - AWAY.y), Math.max(longest, aloft)]
  }
  expect(highest).toBeLessThan(2.4)
  expect(longest).toBeLessThan(1.5 * SECOND)
})
