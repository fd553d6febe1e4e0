import { closeSync, constants, fdatasync, fdatasyncSync, openSync, rmSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import type { UserError } from '../../core/user-error'
import { BUSY_TIMEOUT_MS, type Connection, execInBackground } from './connection'
import { writeFault, writingWorld } from './faults'
import { DATABASE_FILE, hasLog, LOG_FILE, LOG_MARK_FILE, markOfLog } from './files'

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
  private markFile: number | undefined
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
    writingWorld(this.folder, () => {
      fdatasyncSync(this.open())
      this.noteSynced(markOfLog(this.open()))
    })
  }

  syncInBackground(done: (error?: UserError) => void): void {
    const file = writingWorld(this.folder, () => this.open())
    const mark = writingWorld(this.folder, () => markOfLog(file))
    fdatasync(file, (error) => {
      if (this.isClosed) return
      if (!error) this.noteSynced(mark)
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
    this.closeMark()
    if (!hasLog(this.folder)) rmSync(join(this.folder, LOG_MARK_FILE), { force: true })
  }

  close(): void {
    this.isClosed = true
    if (this.file !== undefined) closeSync(this.file)
    this.file = undefined
    this.closeMark()
  }

  /** It needs no sync of its own, since an older mark is true too. Its time counts even when its bytes are the same. */
  private noteSynced(mark: Buffer | undefined): void {
    if (!mark) return
    try {
      this.markFile ??= openSync(join(this.folder, LOG_MARK_FILE), constants.O_WRONLY | constants.O_CREAT)
      writeSync(this.markFile, mark, 0, mark.length, 0)
    } catch {
      // The saves are safe without it, and the next commit reports a disk that is full.
    }
  }

  private closeMark(): void {
    if (this.markFile !== undefined) closeSync(this.markFile)
    this.markFile = undefined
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
