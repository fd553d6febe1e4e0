import type { WriteAheadLog } from './store/write-ahead-log'

interface Waiter {
  /** How many commits must be on the disk first. */
  readonly commits: number
  readonly act: () => void
}

/** Holds back, in order, whatever might tell of a commit, until that commit is on the disk. The tick does not wait. */
export class SyncGate {
  private written = 0
  private synced = 0
  /** The latest commit that nobody may hear of early. */
  private guarded = 0
  private waiters: Waiter[] = []
  private isSyncing = false
  /** A sync that follows a failed one can succeed though the data is gone, so the first failure stands. */
  private failure: { readonly error: unknown } | undefined

  constructor(
    private readonly log: Pick<WriteAheadLog, 'sync' | 'syncInBackground'>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** A commit of what merely drifts goes to the disk as soon, but holds nothing back. */
  noteCommit({ isGuarded }: { isGuarded: boolean }): void {
    this.written++
    if (isGuarded) this.guarded = this.written
    if (!this.isSyncing) this.syncInBackground()
  }

  /** Acts at once, unless a commit has yet to reach the disk. If that never does, this never acts. */
  whenSynced(act: () => void): void {
    if (this.guarded <= this.synced && this.waiters.length === 0) act()
    else this.waiters.push({ commits: this.guarded, act })
  }

  /** Waits for the disk, and lets everything through. */
  syncNow(): void {
    if (this.failure) throw this.failure.error
    try {
      this.log.sync()
    } catch (error) {
      this.failure = { error }
      throw error
    }
    this.release(this.written)
  }

  /** Drops what is held, so that a last word can pass. */
  abandon(): void {
    this.waiters = []
    this.guarded = 0
  }

  private syncInBackground(): void {
    const commits = this.written
    this.isSyncing = true
    this.log.syncInBackground((error) => {
      this.isSyncing = false
      if (error) {
        this.failure ??= { error }
        return this.onFailure(error)
      }
      if (this.failure) return
      if (this.written > Math.max(commits, this.synced)) this.syncInBackground()
      this.release(commits)
    })
  }

  private release(commits: number): void {
    this.synced = Math.max(this.synced, commits)
    while (this.waiters[0] && this.waiters[0].commits <= this.synced) this.waiters.shift()!.act()
  }
}
