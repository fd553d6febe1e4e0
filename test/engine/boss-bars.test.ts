import { SECOND } from '../../src/core/time'
import { awaitBoss, briefly, contentWith, play, win } from '../game/waves/support'
import { raid, takePortal } from '../support/raiding'
import { Testbed } from '../support/testbed'

const [ADD, REMOVE] = [0, 1]
const barsSent = (client, action) =>
  client
    .packets('boss_bar')
    .flatMap((packet) => (packet.action === action ? packet.entityUUID : []))
    .sort()

const SCENES = {
  async "a guardian's"() {
    const testbed = new Testbed()
    const ada = await testbed.join()
    await testbed.say(ada, '/tp 0 64 68')
    return { testbed, ada }
  },
  "a raid's": () => raid({ floor: '0 1 7' }),
  async "a stage's"() {
    const { testbed, ada, arena } = await play(contentWith(briefly()))
    awaitBoss(testbed, arena)
    return { testbed, ada }
  },
}

const ENDINGS = {
  death: (testbed, ada) => testbed.say(ada, '/kill'),
  'a teleport': (testbed, ada) => testbed.say(ada, '/cs tp jungle'),
  'giving up': (testbed, ada) => testbed.say(ada, '/cs leave'),
  extraction: (testbed, ada) => takePortal(testbed, ada, 'exit'),
  'a win': win,
}

test.each([
  ["a guardian's", 'death'],
  ["a guardian's", 'a teleport'],
  ["a raid's", 'death'],
  ["a raid's", 'giving up'],
  ["a raid's", 'extraction'],
  ["a stage's", 'death'],
  ["a stage's", 'giving up'],
  ["a stage's", 'a win'],
])('each of %s bars is removed on %s', async (scene, ending) => {
  const { testbed, ada } = await SCENES[scene]()
  testbed.tick(SECOND)
  expect(barsSent(ada, ADD).length).toBeGreaterThan(barsSent(ada, REMOVE).length)
  await ENDINGS[ending](testbed, ada)
  expect(barsSent(ada, REMOVE)).toEqual(barsSent(ada, ADD))
})
