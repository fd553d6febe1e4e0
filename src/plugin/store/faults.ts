import { join } from 'node:path'
import { z } from 'zod'
import { UserError } from '../../core/user-error'
import { UnreadableData } from '../../engine/saving/saved-record'
import { DATABASE_FILE } from './files'

/** What is wrong round a healthy database, by SQLite's code for it. The first that matches counts. */
const CAUSES: readonly (readonly [code: RegExp, cause: string])[] = [
  [/^SQLITE_FULL/, 'the disk is full'],
  // SQLite gives no finer reason for these.
  [/^SQLITE_IOERR_(WRITE|SHMSIZE|TRUNCATE|FSYNC)/, 'the disk is full, over a quota or size limit, or failing'],
  [/^SQLITE_IOERR/, 'the disk is full or failing'],
  [/^SQLITE_(READONLY|PERM)/, 'its files are read-only'],
  [/^SQLITE_CANTOPEN/, 'a file cannot be opened, for lack of permission or of disk space'],
  [/^SQLITE_(BUSY|LOCKED)/, 'another program is holding the database'],
  [/^SQLITE_NOMEM/, 'memory has run out'],
]

/** Reports whatever goes wrong in `read` as damage to the world, unless the machine is to blame. */
export function readingWorld<T>(folder: string, read: () => T, part?: string): T {
  try {
    return read()
  } catch (error) {
    if (error instanceof UserError) throw error
    const cause = outsideCause(error)
    if (cause) throw new UserError(`Cannot read ${folder}: ${cause}. Nothing was reset.`)
    throw damage(folder, part ? `${part}: ${wordsOf(error)}` : wordsOf(error))
  }
}

/** Reports saved data that `work` cannot read as damage to the world, and lets any other error through. */
export function parsingData<T>(folder: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw error instanceof UnreadableData ? damage(folder, error.message) : error
  }
}

export function writingWorld<T>(folder: string, write: () => T, failure?: string): T {
  try {
    return write()
  } catch (error) {
    throw writeFault(folder, error, failure)
  }
}

/** `failure` is what the message starts with. */
export function writeFault(folder: string, error: unknown, failure = `Cannot save to ${folder}`): UserError {
  if (error instanceof UserError) return error
  // A migration reads as it writes.
  const isUnreadable = error instanceof SyntaxError || error instanceof z.ZodError
  if (isUnreadable || /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))) return damage(folder, wordsOf(error))
  return new UserError(`${failure}: ${outsideCause(error) ?? wordsOf(error)}. What was saved before is safe.`)
}

export function damage(folder: string, finding: string, remedy = 'restore a backup'): UserError {
  return new UserError(`${join(folder, DATABASE_FILE)} is damaged (${finding}). Nothing was reset: ${remedy}.`)
}

function outsideCause(error: unknown): string | undefined {
  const { syscall, message } = error as NodeJS.ErrnoException
  if (syscall) return message
  return CAUSES.find(([code]) => code.test(codeOf(error)))?.[1]
}

function codeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException
  // libsql gives this one no code.
  return message.startsWith('ConnectionFailed') ? 'SQLITE_CANTOPEN' : code
}

function wordsOf(error: unknown): string {
  if (!(error instanceof z.ZodError)) return (error as Error).message.replace(/\s+/g, ' ')
  const { path, message } = error.issues[0]!
  return `${path.join('.')}: ${message}`
}
