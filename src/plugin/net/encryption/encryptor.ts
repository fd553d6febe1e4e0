import type { Transform } from 'node:stream'
import { WorkerThread } from '../../worker-thread'
import { BLOCK, encrypt } from './cfb8'

/** Less than this takes the tick's thread under a millisecond, which is not worth the trip. */
const MIN_BATCH_BYTES = 32 * 1024

interface Piece {
  readonly key: Buffer
  readonly register: Buffer
  readonly bytes: Buffer
  readonly done: (error: null, encrypted: Buffer) => void
}

type Worker = Pick<WorkerThread, 'run' | 'close'>

/** Encrypts all that one tick sends as one batch, on a thread of its own. */
export class Encryptor {
  private readonly waiting: Piece[] = []
  private readonly underWay = new Set<Piece[]>()
  private worker: Worker | undefined
  private isClosed = false

  /** The thread is started when it is first needed. */
  constructor(private readonly startWorker: () => Worker) {}

  static withThread(warn: (message: string) => void): Encryptor {
    return new Encryptor(() => new WorkerThread('cipher worker', { filename: require.resolve('./cfb8') }, warn))
  }

  /** Does the work of a cipher that has yet to be used. As a stream, it still keeps the order, and waits for a slow socket. */
  takeOver(cipher: Transform, secret: Buffer): void {
    const register = Buffer.from(secret)
    cipher._transform = (bytes: Buffer, _encoding, done) => this.add({ key: secret, register, bytes, done })
    // A stream has one piece under way at a time, so what has piled up must go as one.
    cipher._writev = (chunks, done) =>
      cipher._write(Buffer.concat(chunks.map(({ chunk }) => chunk as Buffer)), 'binary', done)
  }

  /** Finishes everything at once, as it will whatever comes later, since the process may be about to end. */
  close(): void {
    this.isClosed = true
    this.underWay.add(this.waiting.splice(0))
    for (const pieces of this.underWay) this.takeBack(pieces)
    void this.worker?.close()
  }

  private add(piece: Piece): void {
    if (this.isClosed) finishHere(piece)
    else if (this.waiting.push(piece) === 1) queueMicrotask(() => this.dispatch())
  }

  private dispatch(): void {
    const pieces = this.waiting.splice(0)
    let length = 0
    const ends = pieces.map(({ bytes }) => (length += 2 * BLOCK + bytes.length))
    if (length < MIN_BATCH_BYTES) return pieces.forEach(finishHere)
    const bytes = Buffer.concat(pieces.flatMap(({ key, register, bytes }) => [key, register, bytes]))
    this.underWay.add(pieces)
    ;(this.worker ??= this.startWorker()).run<Uint8Array>('encryptBatch', { bytes, ends }).then(
      (encrypted) => {
        if (!this.underWay.delete(pieces)) return
        // Each is copied out, or a slow socket would keep the whole batch in memory.
        pieces.forEach((piece, i) =>
          finish(piece, Buffer.from(encrypted.subarray(ends[i]! - piece.bytes.length, ends[i]))),
        )
      },
      () => this.takeBack(pieces),
    )
  }

  private takeBack(pieces: Piece[]): void {
    if (this.underWay.delete(pieces)) pieces.forEach(finishHere)
  }
}

function finishHere(piece: Piece): void {
  finish(piece, encrypt(piece.key, piece.register, piece.bytes))
}

function finish({ register, done }: Piece, encrypted: Buffer): void {
  const fresh = Math.min(BLOCK, encrypted.length)
  register.copyWithin(0, fresh)
  encrypted.copy(register, BLOCK - fresh, encrypted.length - fresh)
  done(null, encrypted)
}
