/** Only a broken server takes this long, however busy the machine is. */
export const TIMEOUT_MS = 90_000

/** Waits for conditions on some state, whose owner calls `notify` whenever it may have changed. */
export class Waiter {
  private readonly waiting = new Set<() => void>()
  private endedBecause: string | undefined

  /** `describe` says what was last heard, for the error when a wait fails. */
  constructor(private readonly describe: () => string) {}

  /** Resolves with the first truthy result of `probe`. `what` completes "waiting for ...". */
  until<T>(what: string, probe: () => T | undefined | null | false, timeoutMs = TIMEOUT_MS): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const finish = () => {
        clearTimeout(deadline)
        this.waiting.delete(look)
      }
      const fail = (cause: string) => {
        finish()
        reject(new Error(`${cause} while waiting for ${what}. ${this.describe()}`))
      }
      const look = () => {
        const found = probe()
        if (found) {
          finish()
          resolve(found)
        } else if (this.endedBecause) {
          fail(this.endedBecause)
        }
      }
      const deadline = setTimeout(() => fail(`Gave up after ${timeoutMs / 1000} s`), timeoutMs)
      this.waiting.add(look)
      look()
    })
  }

  notify(): void {
    for (const look of this.waiting) look()
  }

  /** The state will change no more, so every wait that is not yet met fails. */
  end(cause: string): void {
    this.endedBecause ??= cause
    this.notify()
  }
}
