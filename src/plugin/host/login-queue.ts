import { setTimeout as sleep } from 'node:timers/promises'
import { canonicalAddress } from '../../core/ip-address'
import { speakModifiedUtf8 } from '../../minecraft/nbt'
import { MINECRAFT_VERSION, registry } from '../../minecraft/registry'
import type { Handshake } from '../net/packet-types'
import { PacketReader } from './packet-reader'
import type { HostClient, HostServer } from './types'

/** Enough for a full server to come back at once through one proxy. */
const MAX_PER_ADDRESS = 256
const LOGIN_TIMEOUT_MS = 60_000
const INTENT_TO_LOG_IN = 2

/** Those who connect from one address, and are not playing yet. */
interface AddressQueue {
  length: number
  turn: Promise<void>
}

/** Takes over all that clients send, from their first byte. */
export function queueLogins(serv: HostServer): void {
  const logins = new LoginQueue()
  serv._server.on('connection', (client: HostClient) => logins.admit(client))
}

/**
 * Holds connections until they play. A login costs the tick's thread tens of milliseconds, so addresses take turns, and
 * after each turn the game is left alone for as long.
 */
class LoginQueue {
  private readonly queues = new Map<string | undefined, AddressQueue>()
  private turn = Promise.resolve()

  admit(client: HostClient): void {
    client.address = canonicalAddress(client.socket.remoteAddress ?? '') ?? 'a closed connection'
    const queue = this.enqueue(client)
    if (queue.length > MAX_PER_ADDRESS) return void client.socket.destroy()
    speakModifiedUtf8(client)
    refuseOtherVersions(client)
    const reader = new PacketReader(client)
    client.splitter._transform = (fresh: Buffer, _encoding, readOn) => {
      const read = () => {
        if (reader.take(fresh)) readOn()
      }
      if (client.state === 'play') read()
      else queue.turn = queue.turn.then(() => this.takeTurn(read))
    }
  }

  private enqueue(client: HostClient): AddressQueue {
    const address = client.socket.remoteAddress
    const queue = this.queues.get(address) ?? { length: 0, turn: Promise.resolve() }
    this.queues.set(address, queue)
    queue.length++
    // The protocol library would let a client stay in configuration for ever.
    const deadline = setTimeout(() => client.socket.destroy(), LOGIN_TIMEOUT_MS).unref()
    const onState = (state: string) => state === 'play' && dequeue()
    const dequeue = () => {
      clearTimeout(deadline)
      client.off('state', onState).off('end', dequeue)
      if (--queue.length === 0) this.queues.delete(address)
    }
    client.on('state', onState).on('end', dequeue)
    return queue
  }

  private takeTurn(work: () => void): Promise<void> {
    return (this.turn = this.turn.then(async () => {
      const startedAt = performance.now()
      work()
      // The last step of a login lets the player in from a promise, and that is most of its cost.
      await Promise.resolve()
      await sleep(performance.now() - startedAt)
    }))
  }
}

/** The protocol library hangs up before the state in which it could say why. */
function refuseOtherVersions(client: HostClient): void {
  const listeners = client.listeners('set_protocol') as ((handshake: Handshake['set_protocol']) => void)[]
  client.removeAllListeners('set_protocol')
  client.once('set_protocol', (handshake: Handshake['set_protocol']) => {
    if (handshake.nextState !== INTENT_TO_LOG_IN || handshake.protocolVersion === registry.version.version) {
      for (const listener of listeners) listener(handshake)
    } else {
      client.state = 'login'
      client.end(`This server needs Minecraft Java ${MINECRAFT_VERSION}`)
    }
  })
}
