import { TokenBucket } from '../../core/token-bucket'
import { UserError } from '../../core/user-error'
import { HANDSHAKE_IDS } from '../net/packet-ids'
import { hangUpSoon, isOpen } from './clients'
import { parseMetered } from './metered-parser'
import type { HostClient } from './types'
import { unframe } from './unframe'

/** In bytes and milliseconds. Hectic play takes a sixth of the rate. */
const TRAFFIC = { most: 512 * 1024, rate: 64 }
/** Each packet, and each read from the socket, counts as this many bytes more. */
const OVERHEAD = 64

/**
 * Turns one client's bytes into the protocol library's events, in place of its own three streams. Those take packets of
 * any size and number, and a bad length or a listener that throws ends the process.
 */
export class PacketReader {
  private readonly traffic = new TokenBucket(TRAFFIC, () => performance.now())
  private unread: Buffer = Buffer.alloc(0)

  constructor(private readonly client: HostClient) {}

  /** Returns whether to read on. */
  take(fresh: Buffer): boolean {
    const { client } = this
    try {
      this.read(fresh)
    } catch (error) {
      client.end(error instanceof UserError ? error.message : `You sent a bad packet (${(error as Error).message})`)
    }
    if (isOpen(client)) return true
    hangUpSoon(client)
    return false
  }

  private read(fresh: Buffer): void {
    const { client } = this
    this.charge(fresh)
    this.unread = this.unread.length > 0 ? Buffer.concat([this.unread, fresh]) : fresh
    if (client.state === 'handshaking' && this.unread[0] === HANDSHAKE_IDS.legacy_server_list_ping) {
      return void client.emit('legacy_server_list_ping', { payload: this.unread[1] })
    }
    // Any packet may change the state, and with it the deserializer and the compression.
    while (isOpen(client)) {
      const next = unframe(this.unread, client.decompressor !== null)
      if (!next) return
      this.unread = next.rest
      this.charge(next.packet)
      const parsed = parseMetered(client.deserializer, next.packet)
      if (parsed) client.deserializer.emit('data', parsed)
    }
  }

  private charge({ length }: Buffer): void {
    if (!this.traffic.take(length + OVERHEAD)) throw new UserError('You sent too many packets')
  }
}
