// Takes one scheduled backup, tells its parent how that went, and ends.
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { ConfigFolder } from '../../content/config-folder'
import { takeBackup } from './backup'
import type { BackupOrder, BackupOutcome } from './take-in-child'

async function backUp({ world, seed, out, configFolder }: BackupOrder): Promise<BackupOutcome> {
  try {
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

void backUp(JSON.parse(process.argv[2]!) as BackupOrder).then((outcome) => process.send!(outcome, () => process.exit()))
