import { MINUTE, SECOND } from '../../../src/core/time'
import { registry } from '../../../src/minecraft/registry'
import { Stage, carried } from '../../support/stage'

const DROP = { all: 3, one: 4 }

async function drop(amount) {
  const stage = new Stage()
  const ada = await stage.join()
  await stage.say(ada, '/cs give @s orb 5')
  ada.send('block_dig', { status: DROP[amount], location: { x: 0, y: 0, z: 0 }, sequence: 0 })
  stage.tick(SECOND)
  return { stage, ada, lying: () => [...stage.game.island.groundItems] }
}

test('a dropped item lands ahead, is seen, and can be picked up by someone else', async () => {
  const { stage, ada, lying } = await drop('one')
  expect(lying()).toMatchObject([{ y: 64, z: expect.closeTo(4, -0.5), stack: { item: 'orb', count: 1 } }])
  expect(ada.packets('spawn_entity')).toMatchObject([{ type: registry.entitiesByName.item.id }])
  const bob = await stage.join('Bob')
  bob.player.teleport(lying()[0])
  stage.tick(2 * SECOND)
  expect([carried(ada), carried(bob), lying()]).toEqual([{ orb: 4 }, { orb: 1 }, []])
})

test('what does not fit stays on the ground', async () => {
  const { stage, ada, lying } = await drop('all')
  for (const line of ['/cs give @s orb 14', '/cs give @s stone 2240']) await stage.say(ada, line)
  ada.player.teleport(lying()[0])
  stage.tick(2 * SECOND)
  expect([carried(ada).orb, lying()[0].stack.count]).toEqual([16, 3])
})

test('it survives a restart, and is gone after five minutes', async () => {
  const { stage, lying } = await drop('all')
  stage.restart()
  stage.tick(5 * MINUTE - 2 * SECOND)
  expect(lying()).toMatchObject([{ stack: { item: 'orb', count: 5 } }])
  stage.tick(2 * SECOND)
  expect(lying()).toEqual([])
})
