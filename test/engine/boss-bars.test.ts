import { SECOND } from '../../src/core/time'
import { awaitBoss, briefly, contentWith, play, win } from '../game/waves/support'
import { raid, takePortal } from '../support/raiding'
import { Stage } from '../support/stage'

const [ADD, REMOVE] = [0, 1]
const barsSent = (client, action) =>
  client
    .packets('boss_bar')
    .flatMap((packet) => (packet.action === action ? packet.entityUUID : []))
    .sort()

const SCENES = {
  async "a guardian's"() {
    const stage = new Stage()
    const ada = await stage.join()
    await stage.say(ada, '/tp 0 64 68')
    return { stage, ada }
  },
  "a raid's": () => raid({ floor: '0 1 7' }),
  async "a stage's"() {
    const { stage, ada, arena } = await play(contentWith(briefly()))
    awaitBoss(stage, arena)
    return { stage, ada }
  },
}

const ENDINGS = {
  death: (stage, ada) => stage.say(ada, '/kill'),
  'a teleport': (stage, ada) => stage.say(ada, '/cs tp jungle'),
  'giving up': (stage, ada) => stage.say(ada, '/cs leave'),
  extraction: (stage, ada) => takePortal(stage, ada, 'exit'),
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
  const { stage, ada } = await SCENES[scene]()
  stage.tick(SECOND)
  expect(barsSent(ada, ADD).length).toBeGreaterThan(barsSent(ada, REMOVE).length)
  await ENDINGS[ending](stage, ada)
  expect(barsSent(ada, REMOVE)).toEqual(barsSent(ada, ADD))
})
