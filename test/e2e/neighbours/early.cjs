// A flying-squid plugin that is loaded before ours, and is full of bugs.
const { UserError } = require('flying-squid')

const fail = (message) => () => {
  throw new Error(message)
}

exports.server = (serv) => {
  // The host has added a /ping by now, and adds a /summon later.
  serv.commands.add({ base: 'ping', action: () => 'early pong' })
  serv.commands.add({ base: 'summon', action: () => 'always fine' })
  serv.commands.add({ base: 'tp', action: () => 'not the real one' })
  serv.commands.add({ base: 'crash', action: async () => fail('bug in a command')() })
  serv.commands.add({ base: 'decline', action: () => Promise.reject(new UserError('Not today')) })
  serv.on('newPlayer', fail('bug in newPlayer'))
}

exports.player = (player) => {
  player.on('spawned', fail('bug in spawned'))
  player.on('disconnected', fail('bug in disconnected'))
  player.on('chat_cancel', ({ message }) => message === 'trip' && fail('bug in chat')())
  fail('bug in the player hook')()
}
