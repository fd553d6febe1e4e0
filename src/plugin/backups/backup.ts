import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { ConfigFolder } from '../../content/config-folder'
import { fillNewFolder } from '../store/new-folder'
import { type Snapshot, takeSnapshot } from '../store/snapshot'
import { requireDatabase } from '../store/world-folder'
import { requireRoom, sizeOfWorld } from './room'

/** Where in a backup its content files are. */
export const CONTENT_FOLDER = 'content'
/** Only a backup that the schedule took has this file, which holds its `Owner`. */
export const OWNER_FILE = 'scheduled.json'

/** Several worlds may share a folder of backups, and a new world may take the place of an old one. */
export interface Owner {
  readonly world: string
  readonly seed: number
}

/** Copies a world and its content to a new folder, even while it is served. */
export function takeBackup(
  world: string,
  out: string,
  content: ConfigFolder | undefined,
  owner?: Owner,
): Promise<Snapshot> {
  requireDatabase(world)
  // A full disk stops the game, so a backup leaves as much again free.
  requireRoom({ folder: out, bytes: 2 * sizeOfWorld(world) })
  return fillNewFolder(out, (draft) => {
    const snapshot = takeSnapshot(world, draft)
    if (owner) writeFileSync(join(draft, OWNER_FILE), JSON.stringify(owner))
    // The shipped files too, since they may have been edited, and a later release has others.
    content?.copyTo(join(draft, CONTENT_FOLDER))
    return {
      ...snapshot,
      files: [...(owner ? [OWNER_FILE] : []), ...(content ? [CONTENT_FOLDER] : []), ...snapshot.files],
    }
  })
}

export function backupsFolderOf(world: string, { folder }: { readonly folder?: string }): string {
  return resolve(folder ?? `${resolve(world)}-backups`)
}

/** In UTC, so that names sort by time, and with nothing that Windows forbids. */
export const datedName = (date = new Date()): string => date.toISOString().replace(/[:.]/g, '-')
