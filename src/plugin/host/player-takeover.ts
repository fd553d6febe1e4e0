import type { GameServer } from '../game-server'
import type { Connection } from '../net/connection'
import { SERVERBOUND_NAMES } from '../net/packet-ids'
import type { Clientbound, Serverbound } from '../net/packet-types'
import { textNbt } from '../net/text-nbt'
import { settingsOf } from './logins'
import { mirrorPlayer } from './neighbours/host-player'
import type { HostClient, HostPlayer, HostServer } from './types'

/** The protocol library's own business. */
const LEFT_ALONE: readonly string[] = ['keep_alive', 'settings', 'custom_payload'] satisfies (keyof Serverbound)[]

/**
 * Runs in place of the host's login. The host's player object stays, so that other plugins still see joins and leaves
 * and can chat or kick, but every packet in and out is ours from here on.
 */
export function takeOverPlayer(serv: HostServer, hostPlayer: HostPlayer, server: GameServer): void {
  const client = hostPlayer._client
  // The host scans this table on every tick, and throws when it grows past `max-entities`.
  Reflect.deleteProperty(serv.entities, hostPlayer.id)
  for (const name of SERVERBOUND_NAMES) if (!LEFT_ALONE.includes(name)) client.removeAllListeners(name)
  // The host's own logout would announce the leaving a second time, and write a player file.
  hostPlayer.save = () => undefined
  client.prependOnceListener('end', () => (hostPlayer.disconnected = true))

  let session
  try {
    session = server.connect(connectionOf(client, hostPlayer.id))
  } catch (error) {
    server.game.logFault(`${client.username}'s login`, error)
    const reason = "Your saved game could not be read. The server's log says why."
    return client.end(reason, textNbt(reason))
  }
  const { player, inbox, out } = session
  // The protocol library and other plugins may write any packet. The outbox reports one that cannot be encoded.
  client.write = (name, params) => out.send(name as keyof Clientbound, params as never)
  client.end = (reason: unknown) => server.kick(player, String(reason))
  client.on('packet', (params: unknown, { name }: { name: string }, _read: Buffer, { length }: Buffer) =>
    inbox.push({ name, params, length }),
  )
  client.once('end', () => {
    server.kick(player)
    serv.players = serv.players.filter((other) => other !== hostPlayer)
    hostPlayer.emit('disconnected')
  })

  hostPlayer.username = player.name
  hostPlayer.uuid = player.uuid
  hostPlayer.chat = (message) => server.game.tell(player, message)
  hostPlayer.kick = (reason = 'You were kicked') => server.kick(player, reason)
  mirrorPlayer(server.game, player, hostPlayer)
  serv.players.push(hostPlayer)
  hostPlayer.emit('spawned')
}

function connectionOf(client: HostClient, entityId: number): Connection {
  return {
    entityId,
    uuid: client.uuid,
    name: client.username,
    address: client.address,
    cookie: client.cookie,
    skin: client.forwarded?.skin ?? client.profile?.properties ?? [],
    output: client.cipher ?? client.socket,
    get latency() {
      return client.latency
    },
    get settings() {
      return settingsOf(client)
    },
    end() {
      if (!client.ended) client._end()
    },
  }
}
