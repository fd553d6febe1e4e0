import { closeSync, fdatasync, fdatasyncSync, openSync } from 'node:fs'
import { join } from 'node:path'
import type { UserError } from '../../core/user-error'
import { BUSY_TIMEOUT_MS, type Connection, execInBackground } from './connection'
import { writeFault, writingWorld } from './faults'
import { DATABASE_FILE, LOG_FILE } from './files'

const CHECKPOINT_EVERY_MS = 5000
/** SQLite itself moves a log of this many pages into the database, as a disk too slow for the background makes it. */
const MAX_PAGES = 8192
const RETRY_MS = 10

/**
 * A commit only writes to SQLite's log, which is quick, and is enough to outlive the process. To outlive a power cut
 * the log must be synced, and now and then it must be moved into the database. Both wait for the disk, so this does
 * them on other threads, unless it is told to wait.
 */
export class WriteAheadLog {
  /** It stays open, since the system reports a failed write only to those who had the file open. */
  private file: number | undefined
  private checkpointAt = performance.now() + CHECKPOINT_EVERY_MS
  private isClosed = false

  constructor(
    private readonly folder: string,
    private readonly connection: Connection,
  ) {
    connection.exec(`PRAGMA world.synchronous = NORMAL; PRAGMA wal_autocheckpoint = ${MAX_PAGES}`)
  }

  /** Waits until every commit so far is on the disk. */
  sync(): void {
    writingWorld(this.folder, () => fdatasyncSync(this.open()))
  }

  syncInBackground(done: (error?: UserError) => void): void {
    const file = writingWorld(this.folder, () => this.open())
    fdatasync(file, (error) => {
      if (this.isClosed) return
      if (performance.now() >= this.checkpointAt) void this.checkpointInBackground()
      done(error ? writeFault(this.folder, error) : undefined)
    })
  }

  /** Leaves the world in one file, ready to be copied. */
  fold(): void {
    const checkpoint = this.connection.prepare('PRAGMA world.wal_checkpoint(TRUNCATE)').pluck()
    const deadline = performance.now() + BUSY_TIMEOUT_MS
    // SQLite waits for readers, but not for a checkpoint that is under way.
    while (checkpoint.all()[0] === 1 && performance.now() < deadline) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS)
    }
  }

  close(): void {
    this.isClosed = true
    if (this.file !== undefined) closeSync(this.file)
    this.file = undefined
  }

  private open(): number {
    return (this.file ??= openSync(join(this.folder, LOG_FILE), 'r+'))
  }

  private async checkpointInBackground(): Promise<void> {
    this.checkpointAt = Infinity
    // If it fails, the log keeps everything, and the next commit or the stop reports what is wrong.
    await execInBackground(join(this.folder, DATABASE_FILE), 'PRAGMA world.wal_checkpoint(PASSIVE)').catch(() => {})
    this.checkpointAt = performance.now() + CHECKPOINT_EVERY_MS
  }
}
