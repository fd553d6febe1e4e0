import type { Writable } from 'node:stream'
import type { SyncGate } from '../sync-gate'
import { encode } from './encode'
import type { Clientbound } from './packet-types'

/** Past this many unsent bytes, chunks wait. */
const CONGESTED = 256 * 1024
/** Past this many, the client has stopped reading. */
const STALLED = 16 * 1024 * 1024
/** Enough for a tick without a burst of chunks. */
const USUAL_BYTES = 32 * 1024

/** All that goes to one client, in order, written once a tick. */
export class Outbox {
  private buffer = Buffer.allocUnsafeSlow(USUAL_BYTES)
  private length = 0
  /** Bytes that wait for the disk. */
  private held = 0

  constructor(
    private readonly output: Writable,
    private readonly gate: SyncGate,
    private readonly onFault: (where: string, error: unknown) => void,
  ) {}

  get isCongested(): boolean {
    return this.held + this.output.writableLength > CONGESTED
  }

  get isStalled(): boolean {
    return this.output.writableLength > STALLED
  }

  /** A packet that cannot be encoded is reported and left out. Those after it still go. */
  send<Name extends keyof Clientbound>(name: Name, params: Clientbound[Name]): void {
    try {
      this.sendFrame(encode(name, params))
    } catch (error) {
      this.onFault(`the packet ${name}`, error)
    }
  }

  /** It is copied, so the caller may use its bytes again. */
  sendFrame(frame: Uint8Array): void {
    const end = this.length + frame.length
    if (end > this.buffer.length) {
      const larger = Buffer.allocUnsafeSlow(2 * end)
      this.buffer.copy(larger, 0, 0, this.length)
      this.buffer = larger
    }
    this.buffer.set(frame, this.length)
    this.length = end
  }

  /** Drops what is waiting, which may tell of things that were never saved. */
  discard(): void {
    this.length = 0
    if (this.buffer.length > USUAL_BYTES) this.buffer = Buffer.allocUnsafeSlow(USUAL_BYTES)
  }

  flush(): void {
    if (this.length === 0) return
    const bytes = Buffer.allocUnsafe(this.length)
    this.buffer.copy(bytes, 0, 0, this.length)
    this.discard()
    this.held += bytes.length
    this.gate.whenSynced(() => {
      this.held -= bytes.length
      if (this.output.writable) this.output.write(bytes)
    })
  }
}
