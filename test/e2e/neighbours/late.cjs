// A flying-squid plugin that is loaded after ours.
const { setTimeout: sleep } = require('node:timers/promises')

exports.heard = []

exports.server = (serv) => {
  serv.commands.add({
    base: 'double',
    aliases: ['twice'],
    info: 'Doubles a number',
    usage: '/double <number>',
    parse: (words) => (/^\d+$/.test(words) ? { number: Number(words) } : false),
    action: ({ number }) => `It is ${2 * number}`,
  })
  serv.commands.add({ base: 'smite', op: true, action: (_, { player }) => `smitten, op ${player?.op}` })
  serv.commands.add({ base: 'audit', onlyConsole: true, action: () => 'audited' })
  serv.commands.add({
    base: 'where',
    onlyPlayer: true,
    action: (_, { player: { position, yaw, pitch, onGround } }) =>
      `at ${position.floored()} ${yaw} ${pitch} ${onGround}`,
  })
  serv.commands.add({
    base: 'note',
    action: (words, { player }) => serv.broadcast(`note: ${words}`, { whitelist: player }),
  })
}

exports.player = (player) => {
  player.on('chat_cancel', async (event, cancel) => {
    exports.heard.push(`chat_cancel ${event.prefix}${event.message}`)
    if (event.message === 'darn') event.data.message = 'dear me'
    if (event.message !== 'spam') return
    await sleep(60)
    cancel()
  })
  for (const name of ['chat', 'chat_done']) {
    player.on(name, ({ message }, isCancelled) => exports.heard.push(`${name} ${message} ${isCancelled}`))
  }
  player.on('disconnected', () => exports.heard.push(`${player.username} left`))
}
