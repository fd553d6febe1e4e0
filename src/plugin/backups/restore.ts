import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { UserError } from '../../core/user-error'
import { LAND_FILE } from '../../world/imported/land-file'
import { parsingData } from '../store/faults'
import { DATABASE_FILE, LOG_FILE, LOG_INDEX_FILE, LOG_MARK_FILE } from '../store/files'
import { fillNewFolder, flush, removeDraft } from '../store/new-folder'
import { takeSnapshot } from '../store/snapshot'
import { DRAFT, isDraft, lockFolder, requireDatabase, setForeignLogAside } from '../store/world-folder'
import { datedName } from './backup'
import { carryOver } from './carry-over'
import { type NetworkRestore, planForNetwork } from './in-network'
import { requireRoom, sizeOfWorld } from './room'

export interface Restoration {
  /** Where the world that was replaced is now, if there was one. */
  readonly replaced: string | undefined
  /** Why today's bans, roles and whitelist could not be kept, if they could not. */
  readonly loss: string | undefined
}

const WORLD_FILES = [LAND_FILE, LOG_FILE, LOG_INDEX_FILE, LOG_MARK_FILE, DATABASE_FILE]

/**
 * Puts a copy of a backup in a world's place. The world is not touched until the backup has been checked, and its own
 * files have been copied to `backupsFolder`. The folder itself stays, since it may be a link or a mounted disk.
 */
export async function restoreBackup(
  backup: string,
  world: string,
  backupsFolder: string,
  inNetwork?: NetworkRestore,
): Promise<Restoration> {
  requireDatabase(backup)
  if (existsSync(world) && realpathSync(world) === realpathSync(backup)) {
    throw new UserError(`${backup} is the world itself. Name a backup of it`)
  }
  const release = lockFolder(world)
  const draft = join(world, `${DRAFT}restore`)
  try {
    for (const name of readdirSync(world).filter(isDraft)) removeDraft(join(world, name))
    requireRoom({ folder: world, bytes: sizeOfWorld(backup) }, { folder: backupsFolder, bytes: sizeOfWorld(world) })
    mkdirSync(draft)
    const { files } = takeSnapshot(backup, draft)
    // An earlier restore may have been cut short. Its world would be misread through the log that it left.
    setForeignLogAside(world)
    const forNetwork = parsingData(backup, () => planForNetwork(world, draft, inNetwork))
    const replaced = await keepFiles(world, join(backupsFolder, `${datedName()}-replaced`))
    const loss = carryOver(world, draft, forNetwork)
    flush(draft)
    // Should this be cut short, the server knows the old log for another database's, and sets it aside.
    for (const name of files) renameSync(join(draft, name), join(world, name))
    for (const name of WORLD_FILES) if (!files.includes(name)) rmSync(join(world, name), { force: true })
    return { replaced, loss }
  } finally {
    removeDraft(draft)
    release()
  }
}

/** Byte for byte, since the world may be damaged. */
async function keepFiles(world: string, target: string): Promise<string | undefined> {
  const files = WORLD_FILES.filter((name) => existsSync(join(world, name)))
  if (files.length === 0) return undefined
  await fillNewFolder(target, (draft) => {
    for (const name of files) copyFileSync(join(world, name), join(draft, name))
    return { files }
  })
  return target
}
