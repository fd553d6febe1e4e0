import { join } from 'node:path'
import { MS_PER_TICK, parseDuration } from '../../core/time'
import type { HostServer } from '../host/types'
import type { CheckedSettings } from '../settings'
import { type Owner, backupsFolderOf } from './backup'
import { type ScheduledBackup, abandoned, expired, listScheduled, removeBackup, scheduledName } from './retention'
import type { BackupOutcome } from './take-in-child'

/** The first look is this long after the start, so a server that keeps crashing cannot push out the good backups. */
const LOOK_MS = 300_000
const RETRY_MS = 1_800_000

/** Takes a backup whenever the last is old enough. It goes by what is on the disk, so restarts change nothing. */
export class BackupSchedule {
  private readonly folder: string
  private readonly everyMs: number
  private timer: NodeJS.Timeout | undefined
  private isStopped = false

  constructor(
    private readonly owner: Owner,
    private readonly settings: CheckedSettings['backups'],
    private readonly take: (out: string) => Promise<BackupOutcome>,
    private readonly log: Pick<HostServer, 'info' | 'warn'>,
  ) {
    this.folder = backupsFolderOf(owner.world, settings)
    this.everyMs = parseDuration(settings.every)! * MS_PER_TICK
    log.info(`Backups go to ${this.folder}, every ${settings.every}`)
    this.lookIn(LOOK_MS)
  }

  stop(): void {
    this.isStopped = true
    clearTimeout(this.timer)
  }

  private lookIn(milliseconds: number): void {
    if (!this.isStopped) this.timer = setTimeout(() => void this.look(), Math.min(milliseconds, this.everyMs)).unref()
  }

  private async look(): Promise<void> {
    try {
      const now = new Date()
      const backups = await listScheduled(this.folder, this.owner)
      const last = backups.find(({ isWhole, takenAt }) => isWhole && takenAt <= now)
      const wait = last ? last.takenAt.getTime() + this.everyMs - now.getTime() : 0
      if (wait <= 0 && !this.isStopped) {
        await this.remove(abandoned(backups, now))
        await this.backUp(now)
      }
      this.lookIn(wait > 0 ? Math.min(wait, LOOK_MS) : LOOK_MS)
    } catch (error) {
      if (!this.isStopped)
        this.log.warn(`The scheduled backup failed, and will be tried again: ${(error as Error).message}`)
      this.lookIn(RETRY_MS)
    }
  }

  /** No whole backup is removed until there is a new one, which has been checked. */
  private async backUp(now: Date): Promise<void> {
    const out = join(this.folder, scheduledName(now))
    const outcome = await this.take(out)
    if ('failure' in outcome) throw new Error(outcome.failure)
    this.log.info(`Backed up to ${out}${outcome.hasContent ? '' : ', without the content, whose folder is gone'}`)
    await this.remove(expired(await listScheduled(this.folder, this.owner), this.settings, now))
  }

  private async remove(backups: readonly ScheduledBackup[]): Promise<void> {
    for (const backup of backups) {
      await removeBackup(backup).then(
        () => this.log.info(`Removed the old backup ${backup.path}`),
        (error: unknown) => this.log.warn(`Cannot remove the old backup ${backup.path}: ${(error as Error).message}`),
      )
    }
  }
}
