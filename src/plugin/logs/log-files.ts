import { readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { destination } from 'pino'
import { dayOf, daysBefore } from './timestamp'

interface Retention {
  readonly keep_days: number
  readonly max_megabytes: number
}

interface OpenFile {
  readonly day: string
  readonly stream: ReturnType<typeof destination>
  bytes: number
}

/** Such as 2026-03-09.log, and then 2026-03-09.2.log. No other file is ever removed. */
const FILE_NAME = /^(\d{4}-\d\d-\d\d)(?:\.(\d+))?\.log$/
/** So that the oldest tenth can go when the folder is full. */
const FILES_IN_A_FULL_FOLDER = 10
const RETRY_MS = 60_000

/**
 * A file for each day, and more for a busy one. None is ever renamed, which Windows forbids while it is open. Each line
 * is written at once, so a crash loses none. If that fails, lines are dropped for a minute, and nothing is thrown.
 */
export class LogFiles {
  private file: OpenFile | undefined
  private retryAt = 0
  private isFailing = false

  constructor(
    private readonly folder: string,
    private readonly retention: Retention,
    private readonly warn: (message: string) => void,
  ) {}

  write(line: string): void {
    const now = new Date()
    if (now.getTime() < this.retryAt) return
    try {
      if (this.file && (this.file.day !== dayOf(now) || this.file.bytes >= this.maxFileBytes)) this.close()
      this.file ??= this.open(now)
      this.file.stream.write(line)
      this.file.bytes += Buffer.byteLength(line)
      this.isFailing = false
    } catch (error) {
      this.close()
      this.retryAt = now.getTime() + RETRY_MS
      if (!this.isFailing)
        this.warn(`Cannot write the log to ${this.folder}: ${(error as Error).message}. The game goes on`)
      this.isFailing = true
    }
  }

  close(): void {
    this.file?.stream.on('error', () => undefined).destroy()
    this.file = undefined
  }

  private get maxFileBytes(): number {
    return (this.retention.max_megabytes * 1e6) / FILES_IN_A_FULL_FOLDER
  }

  private open(now: Date): OpenFile {
    const day = dayOf(now)
    const files = filesIn(this.folder)
    const last = files.findLast((file) => file.day === day) ?? { part: 1, bytes: 0 }
    const { part, bytes } = last.bytes < this.maxFileBytes ? last : { part: last.part + 1, bytes: 0 }
    const name = part === 1 ? `${day}.log` : `${day}.${part}.log`
    this.prune(
      files.filter((file) => file.name !== name),
      now,
    )
    return { day, bytes, stream: destination({ dest: join(this.folder, name), sync: true, mkdir: true }) }
  }

  private prune(files: readonly Listed[], now: Date): void {
    const oldestDay = dayOf(daysBefore(now, this.retention.keep_days))
    let room = this.retention.max_megabytes * 1e6 - this.maxFileBytes
    for (const { name, day, bytes } of files.toReversed()) {
      room -= bytes
      if (day >= oldestDay && room >= 0) continue
      try {
        rmSync(join(this.folder, name))
      } catch {
        // On Windows, someone may be reading it. It goes at the next chance.
      }
    }
  }
}

interface Listed {
  readonly name: string
  readonly day: string
  readonly part: number
  readonly bytes: number
}

/** Oldest first. */
function filesIn(folder: string): Listed[] {
  const names = statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder) : []
  const files = names.flatMap((name) => {
    const [, day, part = 1] = FILE_NAME.exec(name) ?? []
    return day ? { name, day, part: Number(part), bytes: statSync(join(folder, name)).size } : []
  })
  return files.sort((a, b) => a.day.localeCompare(b.day) || a.part - b.part)
}
