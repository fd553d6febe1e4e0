import { setTimeout as sleep } from 'node:timers/promises'
import { canonicalAddress } from '../../core/ip-address'
import { speakModifiedUtf8 } from '../../minecraft/nbt'
import { listsAddress } from '../address-ranges'
import { isOpen } from './clients'
import { answerHandshake } from './handshake'
import { PacketReader } from './packet-reader'
import type { Proxies } from './proxies'
import { proxyHeaderFilter } from './proxy-protocol'
import type { HostClient, HostServer } from './types'
import { awaitForwarding } from './velocity-login'
import { WaitingRoom } from './waiting-room'

const LOGIN_TIMEOUT_MS = 60_000

/** Takes over all that clients send, from their first byte. */
export function queueLogins(serv: HostServer, proxies: Proxies): void {
  const logins = new LoginQueue(proxies)
  serv._server.on('connection', (client: HostClient) => logins.admit(client))
}

/**
 * Holds connections until they play. A login costs the tick's thread tens of milliseconds, so networks take turns, and
 * after each turn the game is left alone for as long.
 */
class LoginQueue {
  private readonly room = new WaitingRoom<HostClient>((client) => client.socket.destroy())
  /** The addresses from which a login has come with Velocity's signature. */
  private readonly signers = new Set<string>()
  private turn = Promise.resolve()

  constructor(private readonly proxies: Proxies) {}

  admit(client: HostClient): void {
    const { listed, velocityKeys } = this.proxies
    const peer = canonicalAddress(client.socket.remoteAddress ?? '')
    // It was reset before it was accepted, as HAProxy's health checks are.
    if (peer === undefined) return void client.socket.destroy()
    const isListed = listsAddress(listed, peer)
    this.dequeueAtEnd(client)
    this.enqueue(client, peer, isListed)
    if (!isOpen(client)) return
    speakModifiedUtf8(client)
    answerHandshake(client)
    if (velocityKeys.length > 0) {
      awaitForwarding(client, velocityKeys, (address) => {
        this.signers.add(client.address)
        this.enqueue(client, address)
      })
    }
    this.read(
      client,
      proxyHeaderFilter(client, isListed, (address) => this.enqueue(client, address)),
    )
  }

  private read(client: HostClient, withoutHeader: (fresh: Buffer) => Buffer | undefined): void {
    const reader = new PacketReader(client)
    client.splitter._transform = (fresh: Buffer, _encoding, readOn) => {
      const bytes = withoutHeader(fresh)
      if (!bytes?.length) return isOpen(client) ? readOn() : undefined
      const read = () => {
        if (reader.take(bytes)) readOn()
      }
      const queue = this.room.queueOf(client)
      if (queue) queue.turn = queue.turn.then(() => this.takeTurn(read))
      else read()
    }
  }

  private enqueue(client: HostClient, address: string, isListed = false): void {
    client.address = address
    if (client.ended || client.socket.destroyed) return
    this.room.enter(client, address, isListed || this.signers.has(address))
  }

  private dequeueAtEnd(client: HostClient): void {
    // The protocol library would let a client stay in configuration for ever.
    const deadline = setTimeout(() => client.socket.destroy(), LOGIN_TIMEOUT_MS).unref()
    const onState = (state: string) => state === 'play' && onEnd()
    const onEnd = () => {
      clearTimeout(deadline)
      client.off('state', onState).off('end', onEnd)
      this.room.leave(client)
    }
    client.on('state', onState).on('end', onEnd)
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
