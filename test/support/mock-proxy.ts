import { createHmac } from 'node:crypto'
import { connect } from 'node:net'
import { varInt, withLength } from './frames'

// Stands in for Velocity and for a proxy that speaks the PROXY protocol, by writing what they would.

export const SECRET = 'h7Kq2mZx9Tb4'
export const SKIN = { name: 'textures', value: 'dGV4dHVyZXM='.repeat(40), signature: 'c2lnbmVk'.repeat(80) }

const string = (text) => withLength(Buffer.from(text))

export function forwardingData({ version = 1, address = '203.0.113.7', uuid, name, properties = [SKIN] }) {
  return Buffer.concat([
    Buffer.from(varInt(version)),
    string(address),
    Buffer.from(uuid.replaceAll('-', ''), 'hex'),
    string(name),
    Buffer.from(varInt(properties.length)),
    ...properties.flatMap(({ name, value, signature }) => [
      string(name),
      string(value),
      ...(signature ? [Buffer.of(1), string(signature)] : [Buffer.of(0)]),
    ]),
  ])
}

export const signed = (data, secret = SECRET) =>
  Buffer.concat([createHmac('sha256', secret).update(data).digest(), data])

/** Has a protocol client answer as Velocity does, and only on its channel. */
export const answering = (answer) => (client) => {
  client.removeAllListeners('login_plugin_request')
  client.on('login_plugin_request', ({ messageId, channel }) =>
    client.write('login_plugin_response', { messageId, data: channel === 'velocity:player_info' ? answer : undefined }),
  )
}

export const viaVelocity = (player, secret?) => answering(signed(forwardingData(player), secret))

export const headerV1 = (address) => Buffer.from(`PROXY TCP4 ${address} 192.0.2.1 50000 25565\r\n`)

export function headerV2(command, family, body, length = body.length) {
  return Buffer.from([
    ...Buffer.from('0d0a0d0a000d0a515549540a', 'hex'),
    command,
    family,
    length >> 8,
    length & 255,
    ...body,
  ])
}

/** A protocol client's options, for it to send these bytes first. */
export const startingWith = (port, header) => ({
  connect(client) {
    const socket = connect(port, '127.0.0.1')
    socket.write(header)
    client.setSocket(socket)
  },
})
