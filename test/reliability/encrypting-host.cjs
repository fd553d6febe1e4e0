// Loaded into an offline server. It encrypts those whose name starts with "Secret", at the step at which a server that
// checks accounts would.
const { Buffer } = require('node:buffer')
const { Server } = require('minecraft-protocol')

const { listen } = Server.prototype

Server.prototype.listen = function (...address) {
  this.on('connection', (client) => {
    client.prependOnceListener('login_start', ({ username }) => {
      if (username.startsWith('Secret')) client.setEncryption(Buffer.alloc(16, 7))
    })
  })
  listen.apply(this, address)
}
