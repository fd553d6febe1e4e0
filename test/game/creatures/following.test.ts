import { distance } from '../../../src/core/geometry'
import { SECOND } from '../../../src/core/time'
import { companionOf } from '../../../src/game/creatures/companions'
import { Testbed } from '../../support/testbed'

async function followedBy(line) {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await testbed.say(ada, '/gamemode creative')
  await testbed.say(ada, `/cs creature @s ${line} 5`)
  testbed.tick(SECOND)
  return { testbed, ada, player: ada.player }
}

test.each([
  ['up a cliff', ['stone', [6, 64, -15], [15, 71, 15]], '10 72 0'],
  ['into a sealed cave', ['air', [6, 52, -3], [12, 54, 3]], '9 52 0'],
  ['to the bottom of a lake', ['water', [2, 52, -6], [14, 63, 6]], '9 52 0'],
])('a walker follows %s', async (_, land, place) => {
  const { testbed, ada, player } = await followedBy('mossling')
  testbed.fill(...land)
  await testbed.say(ada, `/tp ${place}`)
  testbed.tick(8 * SECOND)
  expect(distance(companionOf(player), player)).toBeLessThan(5)
})

test.each(['bumblet', 'minnip'])('a %s keeps up with a sprint over land', async (line) => {
  const { testbed, ada, player } = await followedBy(line)
  const { id } = companionOf(player)
  for (let tick = 0; tick < 6 * SECOND; tick++) {
    ada.send('position', { x: tick * 0.28, y: 64, z: 0.5, onGround: true })
    testbed.tick()
  }
  expect([companionOf(player).id, companionOf(player).y > 65]).toEqual([id, line === 'bumblet'])
  expect(distance(companionOf(player), player)).toBeLessThan(10)
})

test('a fish has legs on land, and fins in the water', async () => {
  const { testbed, ada, player } = await followedBy('minnip')
  expect(companionOf(player).profile.model).toBe('axolotl')
  testbed.fill('water', [2, 58, -6], [14, 63, 6])
  await testbed.say(ada, '/tp 10 60 0')
  testbed.tick(5 * SECOND)
  expect(companionOf(player).profile.model).toBe('cod')
})
