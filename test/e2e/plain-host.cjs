// An operator's own server: flying-squid with its stock settings, the plugin by name, and one bot that joins.
const { once } = require('node:events')
const { createMCServer } = require('flying-squid')
const defaults = require('flying-squid/config/default-settings.json')
const { createBot } = require('mineflayer')

const { ending, ...overrides } = JSON.parse(process.argv[2])
const stock = { ...defaults, host: '127.0.0.1', port: 0, 'online-mode': false, logging: false, 'max-entities': 1 }
const settings = {
  seed: 5,
  shedding: { enabled: false },
  operators: ['Ada'],
  web: ending === 'stop' ? { port: 0 } : {},
}
const serv = createMCServer({ ...stock, ...overrides, plugins: { cobblesurvival: settings } })
let webMap
serv.formatMessage = (line) => void (webMap ??= /Web map on (\S+)/.exec(line)?.[1])

function hear(bot, pattern) {
  return new Promise((resolve) => bot.on('messagestr', (text) => pattern.test(text) && resolve()))
}

async function play() {
  await once(serv, 'listening')
  const listeners = () => process.listenerCount('uncaughtException') + process.listenerCount('unhandledRejection')
  const before = listeners()
  // It connects before the world is ready, and is held until then.
  const bot = createBot({
    host: '127.0.0.1',
    port: serv.listeningPort,
    username: 'Ada',
    version: '1.21.1',
    viewDistance: 2,
  })
  bot.on('messagestr', (text) => console.log(`bot heard: ${text}`))
  const { events } = await require('cobblesurvival').ready(serv)
  const entered = once(events, 'zoneEntered')
  await once(bot, 'spawn')
  console.log(`other plugin heard: ${(await entered)[0].zone.id}`)
  console.log(`listeners added: ${listeners() - before}`)
  serv.players[0].chat('hello from another plugin')
  bot.chat('/time query daytime')
  await hear(bot, /The time is/)
  bot.chat('/time set 20000')
  await hear(bot, /Set the time/)
  if (ending === 'crash') throw new Error('some other plugin failed')
  console.log(`web map: ${(await globalThis.fetch(`${webMap}metrics`)).status}`)
  bot.chat('/stop')
}

play()
