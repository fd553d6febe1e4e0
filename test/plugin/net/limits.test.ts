import { SECOND } from '../../../src/core/time'
import { wordsIn } from '../../support/fake-client'
import { Testbed } from '../../support/testbed'

const reasonOf = (client) => client.packets('kick_disconnect').map(({ reason }) => wordsIn(reason))

async function pair() {
  const testbed = new Testbed()
  return { testbed, ada: await testbed.join(), bob: await testbed.join('Bob', { isOperator: false }) }
}

test('chat comes in bursts of 20 lines, and then one a second, and the rest is handed back', async () => {
  const { testbed, ada, bob } = await pair()
  testbed.tick(SECOND)
  const heard = () => ada.chat.filter((line) => line.startsWith('<Bob>')).length
  for (let line = 0; line < 30; line++) bob.send('chat_message', { message: `line ${line}` })
  testbed.tick(SECOND / 2)
  expect([heard(), bob.chat.at(-1)]).toEqual([20, 'You are chatting too fast. Nobody saw: line 29'])
  for (let second = 0; second < 30; second++) {
    testbed.tick(SECOND)
    bob.send('chat_message', { message: 'still here' })
  }
  testbed.tick()
  expect(heard()).toBe(50)
})

test('someone who comes and goes in a loop is soon left out of the chat, but not of the log', async () => {
  const { testbed, ada, bob } = await pair()
  testbed.leave(bob)
  for (let visit = 0; visit < 30; visit++) testbed.server.kick(testbed.server.connect(bob).player)
  testbed.tick()
  const count = (lines) => lines.filter((line) => /^Bob (joined|left)/.test(line)).length
  expect([count(ada.chat), count(testbed.log)]).toEqual([20, 62])
})

test('a burst of commands is served a few to a tick, in order, and holds up nobody else', async () => {
  const { testbed, ada, bob } = await pair()
  for (const client of [ada, bob]) client.forget()
  for (let id = 0; id < 100; id++) bob.send('tab_complete', { transactionId: id, text: '/l' })
  ada.send('chat_command', { command: 'list' })
  testbed.tick()
  expect([ada.chat, bob.packets('tab_complete').length]).toEqual([['Online: Ada, Bob'], 4])
  testbed.tick(2 * SECOND)
  expect(bob.packets('tab_complete').map(({ transactionId }) => transactionId)).toEqual([...Array(100).keys()])
})

test('a flood ends the connection, and the log says why', async () => {
  const { testbed, bob } = await pair()
  for (let swing = 0; swing < 2000; swing++) bob.send('arm_animation')
  expect(bob.hasEnded).toBe(false)
  bob.send('arm_animation')
  expect(reasonOf(bob)).toEqual(['You sent too many packets'])
  expect(testbed.log).toContain('Bob was disconnected: You sent too many packets')
})

test('so do 256 kB that wait to be read', async () => {
  const { testbed, bob } = await pair()
  const send = (count) => Array.from({ length: count }, () => bob.send('custom_payload', {}, 2 ** 16))
  send(4)
  testbed.tick()
  send(4)
  expect(bob.hasEnded).toBe(false)
  send(1)
  expect(reasonOf(bob)).toEqual(['You sent too many packets'])
})

test('and 16 MB that the client has not read', async () => {
  const { testbed, ada, bob } = await pair()
  Object.defineProperty(bob.output, 'writableLength', { value: 2 ** 24 + 1 })
  testbed.tick()
  expect([reasonOf(bob), ada.hasEnded]).toEqual([['Your connection has stalled'], false])
})
