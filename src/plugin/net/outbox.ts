import type { Writable } from 'node:stream'
import type { SyncGate } from '../sync-gate'
import { encode } from './encode'
import type { Clientbound } from './packet-types'

/** Past this many unsent bytes, chunks wait. */
const CONGESTED = 256 * 1024
/** Past this many, the client has stopped reading. */
const STALLED = 16 * 1024 * 1024

/** All that goes to one client, in order, written once a tick. */
export class Outbox {
  private frames: Uint8Array[] = []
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
      this.frames.push(encode(name, params))
    } catch (error) {
      this.onFault(`the packet ${name}`, error)
    }
  }

  sendFrame(frame: Uint8Array): void {
    this.frames.push(frame)
  }

  /** Drops what is waiting, which may tell of things that were never saved. */
  discard(): void {
    this.frames = []
  }

  flush(): void {
    if (this.frames.length === 0) return
    const bytes = joined(this.frames)
    this.discard()
    this.held += bytes.length
    this.gate.whenSynced(() => {
      this.held -= bytes.length
      if (this.output.writable) this.output.write(bytes)
    })
  }
}

/** `Buffer.concat` takes several times as long over many small frames. */
function joined(frames: readonly Uint8Array[]): Buffer {
  const bytes = Buffer.allocUnsafe(frames.reduce((length, frame) => length + frame.length, 0))
  let end = 0
  for (const frame of frames) {
    bytes.set(frame, end)
    end += frame.length
  }
  return bytes
}
