import { join, resolve } from 'node:path'
import { takeSnapshot } from '../../plugin/store/snapshot'
import { requireDatabase } from '../../plugin/store/world-folder'
import { fillNewFolder } from '../worlds/new-folder'
import { cliCommand, worldOption } from './options'

export const backupCommand = cliCommand(
  'backup [out]',
  'Copy a world and check the copy, even while it is served',
  {
    out: { type: 'string', describe: 'A new or empty folder. By default WORLD-backups/DATE' },
    world: worldOption('A saved world'),
  },
  async ({ world, out = datedFolder(world) }) => {
    requireDatabase(world)
    const { players, chunks } = await fillNewFolder(out, (draft) => takeSnapshot(world, draft))
    console.log(`Backed up ${world} to ${out}, and checked the copy (players: ${players}, chunks: ${chunks}).`)
  },
)

function datedFolder(world: string): string {
  return join(`${resolve(world)}-backups`, new Date().toISOString().replace(/[:.]/g, '-'))
}
