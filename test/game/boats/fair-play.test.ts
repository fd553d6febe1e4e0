import { offset } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { propsIn } from '../../../src/engine/entities/prop'
import { Boat } from '../../../src/game/boats/boat'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { lostBy, shoot } from '../../support/fighting'
import { build } from '../../support/raiding'
import { carried, Testbed } from '../../support/testbed'
import { homestead } from '../claims/support'
import { Plot } from '../history/support'
import { afloat, boatsOf, click, drive, lakeside, onBank, use } from './support'

const moor = ({ game }, at, { player }) =>
  new Boat(game, at, { item: 'oak_boat', yaw: 0, owner: player.uuid, usedAt: 0 })

async function seated(testbed, client, at) {
  client.player.teleport(offset(at, 0, 1, 0))
  await testbed.settle()
  const boat = moor(testbed, at, client)
  await click(testbed, client, boat)
  expect(boat.crew).toEqual([client.player])
  return boat
}

test('hopping from boat to boat is no faster than running', async () => {
  const testbed = lakeside()
  const ada = await onBank(testbed)
  const boats = Array.from({ length: 10 }, (_, hop) => moor(testbed, { x: 40.5, y: 63.6, z: 4 + 4 * hop }, ada))
  const ticks = testbed.tickUntil(() => {
    const next = boats[boats.indexOf(ada.player.ride?.vehicle) + 1]
    if (next) ada.send('use_entity', { target: next.id, mouse: 0, hand: 0 })
    return !next
  }, MINUTE)
  expect(ticks).toBeLessThan(MINUTE)
  expect(ada.player.z / (ticks / SECOND)).toBeLessThan(5.6)
})

test('a stranger who sits in a boat cannot block the door of a claim, and is left alone outside it', async () => {
  const { village, ada, bob } = await homestead()
  const isBrokenAt = async (z) => {
    const boat = await seated(village, bob, { x: 56.5, y: 64, z })
    await village.goTo(ada, [56, 64, z])
    for (let punch = 0; punch < 5; punch++) await click(village, ada, boat, 1)
    return [village.claimAt([56, 64, z]) !== undefined, !boat.isPresent]
  }
  expect([await isBrokenAt(0), await isBrokenAt(-20)]).toEqual([
    [true, true],
    [false, false],
  ])
})

test('history names who rowed through a lily pad, and a rollback puts it back', async () => {
  const plot = new Plot()
  const { testbed } = plot
  testbed.fill('water', [34, 61, 2], [46, 63, 12])
  testbed.fill('lily_pad', [40, 64, 6])
  await drive(await afloat(testbed), 100, ({ z }) => ({ z: z + 0.04 }))
  expect(plot.nameAt([40, 64, 6])).toBe('air')
  expect((await plot.run('cs history block 40 64 6')).join()).toMatch(/Ada broke Lily Pad/)
  await plot.run('cs rollback Ada 1h')
  expect([plot.nameAt([40, 64, 6]), plot.ground]).toEqual(['lily_pad', {}])
})

test('a boat is no shelter from a hazard', async () => {
  const testbed = new Testbed()
  const ada = await onBank(testbed)
  const { x } = testbed.strips.middleOf('mangrove_mire')
  testbed.fill('water', [x - 4, 61, -4], [x + 4, 63, 4])
  await seated(testbed, ada, { x, y: 63.6, z: 0 })
  expect(testbed.tickUntil(() => ada.player.effects.has('poison'), MINUTE)).toBeLessThan(MINUTE)
  expect(ada.player.ride).toBeDefined()
})

test.each([
  ['beside it', 73.5],
  ['far out', 60.5],
])('a guardian that is shot from a boat %s takes nothing, or hurts the archer', async (_, z) => {
  const testbed = new Testbed()
  testbed.fill('water', [-20, 58, 56], [20, 63, 74])
  const ada = await onBank(testbed, 'Ada', 'bow')
  ada.player.inventory.slots[1] = { item: 'arrow', count: 64 }
  await seated(testbed, ada, { x: 0.5, y: 63.6, z })
  testbed.tick(SECOND)
  const [guardian] = guardiansIn(testbed.game).present
  const arrows = Array.from({ length: 8 }, () => {
    ada.player.health = 20
    ada.player.face(guardian)
    ada.player.pitch = -3
    return shoot(testbed, ada)
  })
  expect(arrows.some((arrow) => arrow?.isSpent)).toBe(true)
  expect(lostBy(guardian) === 0 || ada.harms.includes('mob_attack')).toBe(true)
})

test('a raid takes a rower out of their boat, and neither a boat nor a rod works in it', async () => {
  const { testbed, ada, boat } = await afloat()
  await testbed.say(ada, '/cs raid 0 2 7')
  await build(testbed)
  expect([ada.player.world.rules.isSaved, ada.player.ride, boat.crew]).toEqual([false, undefined, []])
  for (const item of ['oak_boat', 'fishing_rod']) {
    ada.player.inventory.slots[0] = { item, count: 1 }
    await use(testbed, ada, { pitch: 45 })
    expect([carried(ada)[item], [...propsIn(ada.player.world)]]).toEqual([1, []])
  }
  expect(boatsOf(testbed)).toEqual([boat])
})
