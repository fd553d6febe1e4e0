// Loaded into a server ahead of its own code. It sends the account check to a mock.
const yggdrasil = require('yggdrasil')

const { server } = yggdrasil

yggdrasil.server = () => server({ host: process.env.SESSION_SERVER ?? 'http://127.0.0.1:0' })
