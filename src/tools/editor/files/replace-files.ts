import { randomUUID } from 'node:crypto'
import { chmodSync, chownSync, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { SHIPPED_CONTENT } from '../../../content/config-folder'
import { UserError } from '../../../core/user-error'

export interface Replacement {
  readonly path: string
  readonly text: string
}

/**
 * Each file is either old or new, whenever the power fails. All are on the disk before the first takes its place, so a
 * full disk changes none. `confirm` runs at the last moment, and may throw to call it off.
 */
export function replaceFiles(replacements: readonly Replacement[], confirm: () => void): void {
  const staged = replacements.map(({ path, text }) => {
    // A link stays a link.
    const target = existsSync(path) ? realpathSync(path) : path
    refuseShipped(dirname(target))
    return { target, text, spare: join(dirname(target), `.${basename(target)}.${randomUUID()}`) }
  })
  try {
    for (const { target, text, spare } of staged) {
      writeFileSync(spare, text, { flag: 'wx', flush: true })
      copyAccess(target, spare)
    }
    confirm()
    for (const { target, spare } of staged) renameSync(spare, target)
  } finally {
    for (const { spare } of staged) rmSync(spare, { force: true })
  }
}

export function refuseShipped(folder: string): void {
  if (realpathSync(folder) !== realpathSync(SHIPPED_CONTENT)) return
  throw new UserError(
    'The editor does not change the shipped content, which the next release replaces. ' +
      'Name a folder of your own with --config. An empty one will do.',
  )
}

function copyAccess(from: string, to: string): void {
  const old = statSync(from, { throwIfNoEntry: false })
  if (!old) return
  chmodSync(to, old.mode)
  // Or a server that runs as the file's owner might no longer read it.
  if (process.getuid?.() === 0) chownSync(to, old.uid, old.gid)
}
