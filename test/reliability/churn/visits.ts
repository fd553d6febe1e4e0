import { LightClient } from '../../../src/bench/light-client'

const AT_ONCE = 5
/** A whole login takes six packets, from the handshake to the first in play. */
const LOGIN_PACKETS = 6
const VIEW_DISTANCE = 3

let visitors = 0

/** Each visit is a join and a leave under a new name. Beside each, another connection hangs up while it logs in. */
export async function visit(server, count, random) {
  let begun = 0
  const keepVisiting = async () => {
    while (begun++ < count) {
      const number = ++visitors
      const luck = random.fork('visit', number)
      await LightClient.abandon(server.port, `Quitter${number}`, 1 + (number % LOGIN_PACKETS))
      await luck.pick(LEAVINGS)(await LightClient.join(server.port, `Visitor${number}`, VIEW_DISTANCE), server)
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, keepVisiting))
}

const hungUp = (client) => client.waiter.until('the server to hang up', () => !client.isConnected)

const LEAVINGS = [
  (client) => client.leave(),

  async function fromAfar(client, server) {
    await server.command(`tp ${client.name} 200 100 200`, new RegExp(`Teleported ${client.name} `))
    await client.waiter.until('the teleport', () => client.counts.teleports > 1)
    client.leave()
  },

  async function kicked(client, server) {
    await server.command(`kick ${client.name}`, new RegExp(`Kicked ${client.name}:`))
    await hungUp(client)
  },

  async function displaced(client, server) {
    const second = await LightClient.join(server.port, client.name, VIEW_DISTANCE)
    await hungUp(client)
    second.leave()
  },
]
