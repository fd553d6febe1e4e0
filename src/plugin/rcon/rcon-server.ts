import { createHash, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { type AddressInfo, type Socket, createServer } from 'node:net'
import { setImmediate } from 'node:timers/promises'
import { LRUCache } from 'lru-cache'
import { TokenBucket } from '../../core/token-bucket'
import { UserError } from '../../core/user-error'
import { BadPacket, type Packet, REFUSED, REQUEST, RESPONSE, encodePackets, readPackets } from './packets'

export interface RemoteConsole {
  /** Resolves once the command has no more to say, or has taken too long. */
  run(line: string, address: string, reply: (text: string) => void): Promise<void>
  /** Like a player, a client hears of a change only once it is on the disk. */
  whenSaved(act: () => void): void
  log(message: string): void
  logFault(error: unknown): void
}

export const RCON_LIMITS = {
  connections: 32,
  /** Of one address, that have yet to log in. */
  strangers: 8,
  loginMs: 10_000,
  /** Of one address, by the millisecond. */
  wrongPasswords: { most: 5, rate: 1 / 60_000 },
}
const ADDRESSES_REMEMBERED = 10_000
const KEEP_ALIVE_MS = 60_000

interface Client {
  readonly socket: Socket
  readonly address: string
  isLoggedIn: boolean
  /** The command that is running, and what it has said so far. */
  pending?: { readonly id: number; readonly lines: string[] }
}

/** What is remembered of an address that has sent a wrong password. */
interface Guesser {
  readonly tries: TokenBucket
  readonly lastHash: Buffer
}

/** The console over TCP, by the protocol of vanilla's RCON. Each client's requests are answered in order. */
export class RconServer {
  private readonly clients = new Set<Client>()
  private readonly guessers = new LRUCache<string, Guesser>({ max: ADDRESSES_REMEMBERED })
  private readonly passwordHash: Buffer
  // A script may shut its own side as soon as it has sent its commands.
  private readonly server = createServer(
    { allowHalfOpen: true, noDelay: true, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS },
    (socket) => void this.serve(socket),
  )

  constructor(
    password: string,
    private readonly console: RemoteConsole,
    private readonly limits = RCON_LIMITS,
  ) {
    this.passwordHash = hashOf(password)
    this.server.maxConnections = limits.connections
  }

  /** Returns the port. */
  async listen(host: string, port: number): Promise<number> {
    await once(this.server.listen(port, host), 'listening').catch((error: unknown) => {
      throw new UserError(`Cannot serve RCON on ${host}:${port}: ${(error as Error).message}`)
    })
    this.server.on('error', (error) => this.console.logFault(error))
    return (this.server.address() as AddressInfo).port
  }

  /** Call it after the last save. Unless that failed, whoever gave `/stop` still gets its answer. */
  close(): void {
    this.server.close()
    for (const client of this.clients) {
      this.console.whenSaved(() => void sendOutput(client))
      client.socket.destroySoon()
    }
  }

  private async serve(socket: Socket): Promise<void> {
    socket.on('error', () => undefined)
    const address = socket.remoteAddress ?? 'a closed connection'
    const strangers = [...this.clients].filter((other) => other.address === address && !other.isLoggedIn)
    if (strangers.length >= this.limits.strangers) return void socket.destroy()
    const client: Client = { socket, address, isLoggedIn: false }
    this.clients.add(client)
    const deadline = setTimeout(() => client.isLoggedIn || socket.destroy(), this.limits.loginMs)
    try {
      for await (const request of readPackets(socket)) {
        if (socket.writable) await this.answer(client, request)
        if (!client.isLoggedIn || !socket.writable) break
        // The tick gets its turn between any two commands.
        await setImmediate()
      }
    } catch (error) {
      // Any other is the connection's own end. What strangers send is not worth a line each.
      if (error instanceof BadPacket && client.isLoggedIn)
        this.console.log(`Dropped RCON from ${address}: ${error.message}`)
    } finally {
      clearTimeout(deadline)
      this.clients.delete(client)
      socket.destroy()
    }
  }

  private async answer(client: Client, { id, type, text }: Packet): Promise<void> {
    if (type === REQUEST.login) client.isLoggedIn = this.admits(client.address, text)
    if (type === REQUEST.login || !client.isLoggedIn) {
      await send(client, { id: client.isLoggedIn ? id : REFUSED, type: RESPONSE.login, text: '' })
    } else if (type === REQUEST.command) {
      client.pending = { id, lines: [] }
      const { pending } = client
      const reply = (line: string) => client.pending === pending && pending.lines.push(line)
      await this.console.run(text, client.address, reply).catch((error: unknown) => this.console.logFault(error))
      await new Promise<void>((resolve) => this.console.whenSaved(resolve))
      await sendOutput(client)
    } else {
      // Clients send one of these after a command, and take vanilla's answer for the end of a long output.
      await send(client, { id, type: RESPONSE.output, text: `Unknown request ${type.toString(16)}` })
    }
  }

  /** An address that has used up its tries is refused unheard, or it could go on guessing. */
  private admits(address: string, password: string): boolean {
    const known = this.guessers.get(address)
    const tries = known?.tries ?? new TokenBucket(this.limits.wrongPasswords, () => performance.now())
    if (!tries.covers(1)) return false
    const hash = hashOf(password)
    if (timingSafeEqual(hash, this.passwordHash)) return true
    // A panel that polls with an old password guesses nothing new, and must not lock out its whole machine.
    if (known?.lastHash.equals(hash)) return false
    tries.take(1)
    this.guessers.set(address, { tries, lastHash: hash })
    const penalty = tries.covers(1) ? '' : '. It must wait before it tries again'
    this.console.log(`Refused RCON from ${address}: wrong password${penalty}`)
    return false
  }
}

async function sendOutput(client: Client): Promise<void> {
  const { pending } = client
  client.pending = undefined
  if (pending) await send(client, { id: pending.id, type: RESPONSE.output, text: pending.lines.join('\n') })
}

/** It waits for a client that does not read, so that answers cannot pile up. */
function send({ socket }: Client, packet: Packet): Promise<unknown> {
  return new Promise((resolve) => socket.write(encodePackets(packet), resolve))
}

const hashOf = (password: string): Buffer => createHash('sha256').update(password).digest()
