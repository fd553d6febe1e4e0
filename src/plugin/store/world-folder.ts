import { existsSync, mkdirSync, readdirSync, renameSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import Database from 'libsql'
import { SHIPPED_CONTENT } from '../../content/config-folder'
import { UserError } from '../../core/user-error'
import { readingWorld, writingWorld } from './faults'
import { DATABASE_FILE, LOG_FILE, hasForeignLog, hasLog } from './files'

const LOCK_FILE = 'server.lock'

/** How the name of a folder starts while an import or a backup fills it. */
export const DRAFT = '.unfinished-'
export const isDraft = (name: string): boolean => name.startsWith(DRAFT)

export function hasDatabase(folder: string): boolean {
  return existsSync(join(folder, DATABASE_FILE))
}

export function requireDatabase(folder: string): void {
  if (!hasDatabase(folder)) throw new UserError(`There is no cobblesurvival world in ${folder}`)
}

/** Takes a world folder for this process alone. Returns what lets it go, as the end of the process also does. */
export function claimFolder(folder: string): () => void {
  requireFitForSaves(folder)
  requireNoRemains(folder)
  return lockFolder(folder)
}

/** As `claimFolder`, but what is left of a lost world is no obstacle. */
export function lockFolder(folder: string): () => void {
  requireFitForSaves(folder)
  const lock = writingWorld(folder, () => {
    mkdirSync(folder, { recursive: true })
    const opened = new Database(join(folder, LOCK_FILE), { timeout: 0 })
    try {
      opened.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    } catch (error) {
      opened.close()
      const isTaken = (error as NodeJS.ErrnoException).code === 'SQLITE_BUSY'
      throw isTaken ? new UserError(`Another server is running on ${folder}`) : error
    }
    return opened
  })
  return () => {
    lock.exec('ROLLBACK')
    lock.close()
  }
}

/** For a backup that was copied over a crashed world. The log is kept, since it may be all that is left of that. */
export function setForeignLogAside(folder: string): void {
  if (!readingWorld(folder, () => hasForeignLog(folder))) return
  writingWorld(folder, () => renameSync(join(folder, LOG_FILE), join(folder, `${LOG_FILE}.stale-${Date.now()}`)))
}

function requireFitForSaves(folder: string): void {
  if (['level.dat', 'region'].some((name) => existsSync(join(folder, name)))) {
    throw new UserError(
      `${folder} holds a vanilla Minecraft world, which was left untouched. Choose another folder, or \`import\` it.`,
    )
  }
  if (resolve(folder) === SHIPPED_CONTENT) {
    throw new UserError(`${folder} holds the game's content, and is no place for saves. Choose another folder.`)
  }
}

function requireNoRemains(folder: string): void {
  if (hasDatabase(folder) || !existsSync(folder) || !statSync(folder).isDirectory()) return
  if (readdirSync(folder).some(isDraft)) {
    throw new UserError(
      `${folder} holds only an import or a backup that was cut short. Make it again, or empty the folder.`,
    )
  }
  if (hasLog(folder)) {
    throw new UserError(
      `${folder} holds a ${LOG_FILE}, but its ${DATABASE_FILE} is missing. Restore a backup, or empty the folder.`,
    )
  }
}
