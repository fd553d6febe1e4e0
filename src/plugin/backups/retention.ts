import { existsSync } from 'node:fs'
import { readFile, readdir, rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { LAND_FILE } from '../../world/imported/land-file'
import { dayOf, daysBefore } from '../logs/timestamp'
import { DATABASE_FILE } from '../store/files'
import { isDraft } from '../store/world-folder'
import { CONTENT_FOLDER, OWNER_FILE, type Owner, datedName } from './backup'

export interface ScheduledBackup {
  readonly path: string
  readonly takenAt: Date
  readonly isWhole: boolean
}

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3})Z-scheduled$/
const PARTS = [OWNER_FILE, CONTENT_FOLDER, LAND_FILE, DATABASE_FILE]
/** A younger draft may be one that another world's server is filling. */
const ABANDONED_MS = 3_600_000

export const scheduledName = (date: Date): string => `${datedName(date)}-scheduled`

/** Newest first. One that was renamed, served, added to or made unreadable is the operator's, and is left out. */
export async function listScheduled(folder: string, owner: Owner): Promise<ScheduledBackup[]> {
  const backups: ScheduledBackup[] = []
  for (const entry of existsSync(folder) ? await readdir(folder, { withFileTypes: true }) : []) {
    const takenAt = new Date(entry.name.replace(NAME, '$1:$2:$3.$4Z'))
    if (!entry.isDirectory() || !NAME.test(entry.name) || isNaN(takenAt.getTime())) continue
    const path = join(folder, entry.name)
    const files = (await readdir(path).catch(() => undefined))?.filter((name) => !isDraft(name))
    if (!files) continue
    const isOurs = files.length === 0 || (files.every((name) => PARTS.includes(name)) && (await isOwnedBy(path, owner)))
    if (isOurs) backups.push({ path, takenAt, isWhole: files.includes(DATABASE_FILE) })
  }
  return backups.sort((a, b) => b.takenAt.getTime() - a.takenAt.getTime())
}

/** All but the latest few and the last of each recent day. Those from the future, by a wrong clock, count for nothing. */
export function expired(
  backups: readonly ScheduledBackup[],
  retention: { keep: number; keep_days: number },
  now: Date,
): ScheduledBackup[] {
  const whole = backups.filter(({ isWhole, takenAt }) => isWhole && takenAt <= now)
  const lastDayDropped = dayOf(daysBefore(now, retention.keep_days))
  const isLastOfRecentDay = (index: number) => {
    const [day, dayAfter] = [whole[index]!, whole[index - 1]].map((backup) => backup && dayOf(backup.takenAt))
    return day !== dayAfter && day! > lastDayDropped
  }
  return whole.filter((_, index) => index >= retention.keep && !isLastOfRecentDay(index))
}

/** What a kill left of a backup that was being taken or removed. */
export function abandoned(backups: readonly ScheduledBackup[], now: Date): ScheduledBackup[] {
  return backups.filter(({ isWhole, takenAt }) => !isWhole && now.getTime() - takenAt.getTime() > ABANDONED_MS)
}

/** The database goes first, so that what a stop leaves is never taken for a backup, and is still known as ours. */
export async function removeBackup({ path }: ScheduledBackup): Promise<void> {
  for (const part of [...PARTS.toReversed(), '']) await rm(join(path, part), { recursive: true, force: true })
}

async function isOwnedBy(path: string, { world, seed }: Owner): Promise<boolean> {
  try {
    const owner = JSON.parse(await readFile(join(path, OWNER_FILE), 'utf8')) as Owner
    return owner.world === resolve(world) && owner.seed === seed
  } catch {
    return false
  }
}
