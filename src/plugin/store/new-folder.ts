import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  rmdirSync,
  statSync,
} from 'node:fs'
import { constants } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { UserError } from '../../core/user-error'
import { DRAFT, isDraft } from './world-folder'
import { ENDING_SIGNALS } from '../signals'

/**
 * Fills a folder that is new or empty, with all of its files or none. `fill` works in a draft, and names the files to
 * keep, which appear in that order. Only a kill leaves the draft behind, and the next attempt clears it away.
 */
export async function fillNewFolder<Result extends { readonly files: readonly string[] }>(
  folder: string,
  fill: (draft: string) => Result | Promise<Result>,
): Promise<Result> {
  requireEmpty(folder)
  const missing = missingFolders(resolve(folder))
  mkdirSync(folder, { recursive: true })
  for (const name of readdirSync(folder).filter(isDraft)) removeDraft(join(folder, name))
  const draft = join(folder, `${DRAFT}${process.pid}`)
  const clearUp = () => {
    removeDraft(draft)
    for (const made of missing) if (readdirSync(made).length === 0) rmdirSync(made)
  }
  const onSignal = (signal: NodeJS.Signals) => {
    clearUp()
    // On Windows a process cannot die of a signal, and sending SIGHUP throws.
    if (process.platform === 'win32') process.exit(128 + constants.signals[signal])
    process.kill(process.pid, signal)
  }
  for (const signal of ENDING_SIGNALS) process.once(signal, onSignal)
  try {
    mkdirSync(draft)
    const result = await fill(draft)
    for (const name of result.files) flush(join(draft, name))
    requireEmpty(folder)
    for (const name of result.files) renameSync(join(draft, name), join(folder, name))
    return result
  } finally {
    for (const signal of ENDING_SIGNALS) process.off(signal, onSignal)
    clearUp()
  }
}

export function requireEmpty(folder: string): void {
  if (existsSync(folder) && !(statSync(folder).isDirectory() && readdirSync(folder).every(isDraft))) {
    throw new UserError(`${folder} is already in use, and was left untouched. Name a new or empty folder.`)
  }
}

/** So that a power cut cannot leave a file that has its name and not its bytes. */
export function flush(path: string): void {
  if (statSync(path).isDirectory()) return readdirSync(path).forEach((name) => flush(join(path, name)))
  const file = openSync(path, 'r+')
  try {
    fsyncSync(file)
  } finally {
    closeSync(file)
  }
}

/** On Windows, a virus scanner may hold a new file for a moment. */
export const removeDraft = (draft: string): void => rmSync(draft, { recursive: true, force: true, maxRetries: 5 })

/** The deepest first. */
function missingFolders(path: string): string[] {
  return existsSync(path) || dirname(path) === path ? [] : [path, ...missingFolders(dirname(path))]
}
