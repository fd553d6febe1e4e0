import type { Client } from 'pg'
import { z } from 'zod'
import type { NetworkDatabase, Query } from './database'

const CHANNEL = 'cobblesurvival'

/** One kind of message. As JSON it must be under 7,900 bytes. */
export interface Topic<Message> {
  readonly name: string
  readonly schema: z.ZodType<Message>
}

const envelope = z.object({ topic: z.string(), from: z.string(), message: z.unknown() })

/**
 * Messages between servers, over LISTEN and NOTIFY. A server that is cut off misses them, so they only hurry along what
 * a table also says, or carry what may be lost.
 */
export class Bus {
  private readonly listeners: ((letter: z.output<typeof envelope>) => void)[] = []
  private line: { client: Client; query: Query } | undefined
  private isChecking = false
  private isClosed = false

  constructor(
    private readonly database: NetworkDatabase,
    private readonly serverName: string,
    private readonly logFault: (where: string, error: unknown) => void,
  ) {}

  /** Hears the other servers only, between ticks. A message that does not fit the schema is passed over. */
  on<Message>({ name, schema }: Topic<Message>, listener: (message: Message, from: string) => void): void {
    this.listeners.push(({ topic, from, message }) => {
      const parsed = topic === name ? schema.safeParse(message) : undefined
      if (parsed?.success) listener(parsed.data, from)
    })
  }

  /** Rejects with a `DatabaseFailure`. */
  async send<Message>({ name }: Topic<Message>, message: Message): Promise<void> {
    const payload = JSON.stringify({ topic: name, from: this.serverName, message })
    await this.database.query('SELECT pg_notify($1, $2)', [CHANNEL, payload])
  }

  /** Listens, anew if the line has gone dead. It never rejects. */
  async keepListening(): Promise<void> {
    if (this.isChecking) return
    this.isChecking = true
    try {
      if (!this.line) {
        this.line = await this.database.connect()
        this.line.client.on('notification', ({ payload }) => this.hear(payload ?? ''))
      }
      await this.line.query(`LISTEN ${CHANNEL}`)
    } catch {
      this.hangUp()
    }
    if (this.isClosed) this.hangUp()
    this.isChecking = false
  }

  close(): void {
    this.isClosed = true
    this.hangUp()
  }

  private hangUp(): void {
    this.line?.client.end().catch(() => undefined)
    this.line = undefined
  }

  private hear(payload: string): void {
    try {
      const letter = envelope.parse(JSON.parse(payload))
      if (letter.from !== this.serverName && !this.isClosed) for (const listener of this.listeners) listener(letter)
    } catch (error) {
      this.logFault('a message from the network', error)
    }
  }
}
