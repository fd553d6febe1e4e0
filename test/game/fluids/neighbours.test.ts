import { SECOND } from '../../../src/core/time'
import { HerdMember } from '../../../src/game/guardians/herd'
import { wetland } from './support'

test.each([
  [false, false],
  [true, true],
])('with pvp %s, lava that is poured from above reaches someone who stands still: %s', async (pvp, isHurt) => {
  const { land, ada, bob, testbed } = await wetland()
  land.game.gamerules.pvp = pvp
  testbed.fill('stone', [44, 69, 4])
  ada.moveTo({ x: 45.5, y: 64, z: 4.5 })
  land.pour(bob, 'lava', [44, 70, 4])
  testbed.tick(20 * SECOND)
  expect(land.clients.Ada.harms.length > 0).toBe(isHurt)
})

test('lava that waits for a player goes on once they have gone, even after a kill', async () => {
  const { land, ada, bob, testbed } = await wetland()
  testbed.fill('stone', [44, 69, 4])
  ada.moveTo({ x: 45.5, y: 64, z: 4.5 })
  land.pour(bob, 'lava', [44, 70, 4])
  land.leave(bob)
  testbed.tick(20 * SECOND)
  expect(land.nameAt([45, 64, 4])).toBe('air')
  testbed.server.save()
  testbed.restart({ how: 'crash' })
  await land.join('Cy')
  land.rest()
  expect(land.nameAt([45, 64, 4])).toBe('lava')
})

test.each([
  ['lava', 'land'],
  ['water', 'air'],
])('a bucket of %s does not pin down a creature of the %s', async (kind, habitat) => {
  const { land, testbed } = await wetland()
  const line = [...land.game.content.lines.values()].find((each) => each.habitat === habitat)
  const mob = testbed.summon(line.id, 30, [44.5, 64, 4.5])
  mob.think = () => undefined
  mob.moveTo({ x: 44.5, y: 64, z: 4.5 })
  land.set(kind, [44, 64, 4])
  testbed.tick(SECOND)
  expect(mob.mover.gait.step(mob.world, mob.size, mob.position)).toBeDefined()
})

test("lava spares a guardian's herd, whose defeat would break its shield", async () => {
  const { land, testbed } = await wetland()
  testbed.fill('air', [44, 58, 4], [44, 63, 4])
  testbed.fill('lava', [44, 58, 4], [44, 60, 4])
  const wild = testbed.summon(land.game.content.starters.lines[0], 5, [44.5, 58, 4.5])
  wild.profile = { ...wild.profile, types: ['normal'] }
  const member = new HerdMember(land.game, { world: wild.world }, wild.position, wild.profile, () => true)
  for (const mob of [wild, member]) mob.think = () => undefined
  testbed.tick(SECOND)
  expect([wild, member].map(({ health, maxHealth }) => maxHealth - health)).toEqual([8, 0])
})
