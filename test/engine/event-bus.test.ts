import { EventBus } from '../../src/engine/event-bus'
import { give } from '../../src/engine/items/mail'
import { storedPlayer } from '../support/saved-data'
import { Testbed } from '../support/testbed'

function bus() {
  const faults = []
  return { events: new EventBus((where) => faults.push(where)), faults, heard: [] }
}

test('the first listener to cancel an act gives the reason, and those after it are not asked', () => {
  const { events, heard } = bus()
  events.before('dig', (act) => (act.depth *= 2))
  events.before('dig', ({ depth, cancel }) => depth > 2 && cancel('Too deep'))
  events.before('dig', ({ depth }) => heard.push(depth))
  expect([1, 2].map((depth) => events.ask('dig', { depth }))).toEqual([undefined, { reason: 'Too deep' }])
  expect(heard).toEqual([2])
})

test('a listener that throws refuses an act, and keeps an event from nobody else', () => {
  const { events, faults, heard } = bus()
  for (const when of ['before', 'during', 'on']) {
    events[when]('dig', () => JSON.parse(''))
    events[when]('dig', () => heard.push(when))
  }
  expect(events.ask('dig', {})).toBeDefined()
  events.emit('dig', {})
  events.takeDelivery()()
  expect([heard, faults.length]).toEqual([['during', 'on'], 3])
})

test('a listener that causes its own event hears of it once for each delivery', () => {
  const { events, heard } = bus()
  const stop = events.on('echo', (depth) => {
    heard.push(depth)
    events.emit('echo', depth + 1)
  })
  events.emit('echo', 0)
  expect(heard).toEqual([])
  events.takeDelivery()()
  events.takeDelivery()()
  stop()
  events.takeDelivery()()
  expect(heard).toEqual([0, 1])
})

test('an `on` listener finds its cause saved, and what it gives is saved before it is sent', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const stored = () => storedPlayer(testbed.store, ada.uuid).slots.flatMap((stack) => stack?.item ?? [])
  const seen = []
  testbed.game.events.on('chatted', () => {
    seen.push(stored())
    give(testbed.game, ada.uuid, [{ item: 'emerald', count: 1 }])
  })
  ada.send('chat_command', { command: 'cs give @s diamond' })
  ada.send('chat_message', { message: 'thanks' })
  testbed.tick()
  expect([seen, stored()]).toEqual([[['diamond']], ['diamond', 'emerald']])
})
