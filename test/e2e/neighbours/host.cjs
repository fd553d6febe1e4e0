// An operator's own server, with a plugin on each side of ours. An operator and a guest play, and it prints what they saw.
const { once } = require('node:events')
const { setTimeout: sleep } = require('node:timers/promises')
const { createMCServer } = require('flying-squid')
const defaults = require('flying-squid/config/default-settings.json')
const { createBot } = require('mineflayer')
const { heard } = require('./late.cjs')

const ours = require.resolve('../../../dist/plugin/index.js')
const serv = createMCServer({
  ...defaults,
  ...{ version: '1.21.1', host: '127.0.0.1', port: 0, 'online-mode': false, logging: false, 'view-distance': 2 },
  worldFolder: process.argv[2],
  plugins: {
    [require.resolve('./early.cjs')]: {},
    [ours]: { seed: 5, shedding: { enabled: false }, operators: ['Ada'] },
    [require.resolve('./late.cjs')]: {},
  },
})

async function until(isDone) {
  while (!isDone()) await sleep(10)
}

async function join(username) {
  const bot = createBot({ host: '127.0.0.1', port: serv.listeningPort, username, version: '1.21.1' })
  const seen = { bot, lines: [], commands: [] }
  bot.on('messagestr', (line) => seen.lines.push(line))
  bot._client.on('declare_commands', ({ nodes, rootIndex }) => {
    seen.commands = nodes[rootIndex].children.map((index) => nodes[index].extraNodeData.name)
  })
  await once(bot, 'spawn')
  return seen
}

/** Says a line, and returns the first line after it that matches. */
async function ask({ bot, lines }, line, answer) {
  const from = lines.length
  const find = () => lines.slice(from).find((each) => answer.test(each))
  bot.chat(line)
  await until(find)
  return find()
}

async function play() {
  await require(ours).ready(serv)
  const [ada, bob] = [await join('Ada'), await join('Bob')]
  serv.commands.add({ base: 'latest', action: () => 'added in play' })
  await until(() => bob.commands.includes('latest'))

  const answers = {}
  for (const [who, line, answer] of [
    [bob, '/ping', /pong/],
    [bob, '/summon', /fine|permission/],
    [bob, '/twice 21', /It is/],
    [bob, '/double x', /Usage/],
    [bob, '/smite', /permission|smitten/],
    [bob, '/crash', /failed/],
    [bob, '/decline', /today/],
    [bob, '/latest', /added/],
    [bob, '/help', /\/double.*Doubles/],
    [bob, '/note secret', /secret/],
    [ada, '/smite now', /permission|smitten/],
    [ada, '/audit', /console|audited/],
    [ada, '/portal', /Unknown|Usage/],
  ]) {
    answers[line] = await ask(who, line, answer)
  }
  for (const line of ['double 4', 'audit', 'smite', 'where']) serv.handleCommand(line)

  const standing = { hostSees: await ask(ada, '/where', /^at /), botIs: String(ada.bot.entity.position.floored()) }
  await ask(ada, '/gamemode spectator', /game mode/)
  ada.bot.physicsEnabled = false
  await ask(ada, '/tp @s 10 200 -20 -90 45', /Teleported/)
  const flying = await ask(ada, '/where', /^at /)

  bob.bot.chat('spam')
  await until(() => heard.includes('chat_done spam true'))
  await ask(bob, 'darn', /^<Bob>/)
  await ask(bob, 'trip', /^<Bob>/)
  await ask(ada, '/mute Bob', /^Muted Bob/)
  await until(() => bob.lines.some((line) => line.includes('muted')))
  await ask(bob, 'unheard', /muted/)
  bob.bot.quit()
  await until(() => heard.includes('Bob left'))
  await ask(ada, 'bye', /^<Ada>/)

  const commands = { ada: ada.commands, bob: bob.commands }
  console.log(`\nSeen: ${JSON.stringify({ answers, commands, standing, flying, heard, adaRead: ada.lines })}`)
  ada.bot.chat('/stop')
}

play()
