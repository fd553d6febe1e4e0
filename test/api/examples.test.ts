import { setTimeout } from 'node:timers/promises'
import * as bridge from '../../examples/chat-bridge.js'
import * as homes from '../../examples/homes.js'
import { mockWebhook } from '../support/mock-webhook'
import { plug, takeFaults } from '../support/plugins'
import { click, Testbed } from '../support/testbed'

afterEach(() => delete process.env.CHAT_WEBHOOK_URL)

test('homes: a guest keeps three through a crash, and cannot flee a fight with one', async () => {
  const testbed = new Testbed()
  await plug(testbed, homes.install, homes.name)
  let guest = await testbed.join('Guest', { isOperator: false })
  const home = guest.player.position
  for (const name of ['', ' __proto__', ' third']) await testbed.say(guest, `/sethome${name}`)
  expect(await testbed.say(guest, '/sethome fourth')).toEqual([expect.stringContaining('3 homes already')])
  expect(await testbed.say(guest, '/delhome third')).toEqual(['Removed third.'])

  testbed.restart({ how: 'crash' })
  await plug(testbed, homes.install, homes.name)
  guest = await testbed.join('Guest', { isOperator: false })
  guest.player.teleport({ ...home, x: home.x + 9 })
  await testbed.say(guest, '/home')
  guest.player.lastFoughtAt = testbed.game.now
  testbed.tick(60)
  expect([guest.chat, guest.player.x]).toEqual([
    expect.arrayContaining([expect.stringContaining('while you fight')]),
    home.x + 9,
  ])

  guest.player.lastFoughtAt = -Infinity
  await testbed.say(guest, '/homes')
  click(guest, 1)
  testbed.tick(61)
  expect([guest.chat.includes('Going to __proto__ in 3s...'), guest.player.position]).toEqual([true, home])
})

test('the chat bridge posts what was shown as plain text, and tries again after a failure', async () => {
  const testbed = new Testbed()
  await expect(plug(testbed, bridge.install, 'unset')).rejects.toThrow('Set CHAT_WEBHOOK_URL')
  const webhook = await mockWebhook([503])
  process.env.CHAT_WEBHOOK_URL = webhook.url
  try {
    const api = await plug(testbed, bridge.install, bridge.name)
    api.events.before('chat', ({ message, cancel }) => message === 'secret' && cancel())
    const ada = await testbed.join()
    for (const message of ['secret', '@everyone **hi**']) ada.send('chat_message', { message })
    while (webhook.posts.length < 2) {
      testbed.tick(40)
      await setTimeout(10)
    }
  } finally {
    webhook.close()
  }
  const post = { content: 'Ada joined\nAda: @everyone \\*\\*hi\\*\\*', allowed_mentions: { parse: [] } }
  expect([webhook.posts, takeFaults(testbed)]).toEqual([[post, post], ['The webhook answered 503']])
})
