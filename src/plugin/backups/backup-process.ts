// Takes one scheduled backup, tells its parent how that went, and ends.
import { existsSync, statSync, statfsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { ConfigFolder } from '../../content/config-folder'
import { UserError } from '../../core/user-error'
import { LAND_FILE } from '../../world/imported/land-file'
import { DATABASE_FILE, LOG_FILE } from '../store/files'
import { takeBackup } from './backup'
import type { BackupOrder, BackupOutcome } from './take-in-child'

const SPARE_BYTES = 100e6

async function backUp({ world, seed, out, configFolder }: BackupOrder): Promise<BackupOutcome> {
  try {
    requireRoom(world, out)
    // The server goes on with what it has read, so a folder that is gone is no reason to go without a backup.
    const hasContent = configFolder === undefined || existsSync(configFolder)
    await takeBackup(world, out, hasContent ? new ConfigFolder(configFolder) : undefined, {
      world: resolve(world),
      seed,
    })
    return { hasContent }
  } catch (error) {
    return { failure: (error as Error).message }
  }
}

/** A full disk stops the game, so a backup leaves as much again free. */
function requireRoom(world: string, out: string): void {
  const sizes = [DATABASE_FILE, LOG_FILE, LAND_FILE].map(
    (name) => statSync(join(world, name), { throwIfNoEntry: false })?.size ?? 0,
  )
  const needed = 2 * sizes.reduce((sum, size) => sum + size) + SPARE_BYTES
  let place = out
  while (!existsSync(place) && dirname(place) !== place) place = dirname(place)
  const { bavail, bsize } = statfsSync(place)
  if (bavail * bsize >= needed) return
  throw new UserError(
    `the disk has ${Math.floor((bavail * bsize) / 1e6)} MB free, and needs ${Math.ceil(needed / 1e6)}`,
  )
}

void backUp(JSON.parse(process.argv[2]!) as BackupOrder).then((outcome) => process.send!(outcome, () => process.exit()))
