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
import { dirname, join, resolve } from 'node:path'
import { UserError } from '../../core/user-error'
import { DRAFT, isDraft } from '../../plugin/store/world-folder'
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
  const firstMade = mkdirSync(resolve(folder), { recursive: true })
  for (const name of readdirSync(folder).filter(isDraft)) rmSync(join(folder, name), { recursive: true })
  const draft = join(folder, `${DRAFT}${process.pid}`)
  const clearUp = () => {
    rmSync(draft, { recursive: true, force: true })
    if (firstMade) removeWhileEmpty(resolve(folder), dirname(firstMade))
  }
  const onSignal = (signal: NodeJS.Signals) => {
    clearUp()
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
function flush(path: string): void {
  if (statSync(path).isDirectory()) return readdirSync(path).forEach((name) => flush(join(path, name)))
  const file = openSync(path, 'r+')
  fsyncSync(file)
  closeSync(file)
}

function removeWhileEmpty(folder: string, stopAt: string): void {
  for (let path = folder; path !== stopAt && readdirSync(path).length === 0; path = dirname(path)) rmdirSync(path)
}
