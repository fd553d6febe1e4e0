/**
 * Lets a worker read stored chunks through the main thread, one at a time and between ticks. It cannot open the world
 * for itself: closing a second handle on a database drops the locks that this process holds on it.
 */
import { randomUUID } from 'node:crypto'
import { BroadcastChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads'
import type { StoredChunk, StoredLand } from '../zones/tagging/sites/built-land'

/** Unlike a port, it can be sent again to a worker that replaces a dead one. */
export interface LandAddress {
  readonly name: string
  /** Counts the answers, so that a worker can sleep until the next. */
  readonly answers: Int32Array
}

/** Answers workers for as long as `use` takes. If the land cannot be read, that is what it fails with. */
export async function shareLand<Result>(
  land: StoredLand,
  use: (address: LandAddress) => Promise<Result>,
): Promise<Result> {
  const address = { name: randomUUID(), answers: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) }
  const channel = new BroadcastChannel(address.name)
  try {
    return await new Promise<Result>((resolve, reject: (error: Error) => void) => {
      channel.onmessage = (question) => {
        try {
          channel.postMessage(land(...(question as { data: Parameters<StoredLand> }).data))
          Atomics.add(address.answers, 0, 1)
          Atomics.notify(address.answers, 0)
        } catch (error) {
          reject(error as Error)
        }
      }
      use(address).then(resolve, reject)
    })
  } finally {
    channel.close()
  }
}

/** For the worker. Each read blocks its thread. */
export function withSharedLand<Result>({ name, answers }: LandAddress, use: (land: StoredLand) => Result): Result {
  const channel = new BroadcastChannel(name)
  try {
    return use((x, z) => {
      const answered = Atomics.load(answers, 0)
      channel.postMessage([x, z])
      while (Atomics.load(answers, 0) === answered) Atomics.wait(answers, 0, answered)
      return receiveMessageOnPort(channel as unknown as MessagePort)!.message as StoredChunk
    })
  } finally {
    channel.close()
  }
}
