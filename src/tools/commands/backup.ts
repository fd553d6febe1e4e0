import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ConfigFolder } from '../../content/config-folder'
import { backupsFolderOf, datedName, takeBackup } from '../../plugin/backups/backup'
import { lastConfigOf } from '../../plugin/world-content'
import { cliCommand, worldOption } from './options'

export const backupCommand = cliCommand(
  'backup [out]',
  'Copy a world and its content, and check the copy, even while it is served',
  {
    out: { type: 'string', describe: 'A new or empty folder. By default WORLD-backups/DATE' },
    world: worldOption('A saved world'),
  },
  async ({ world, config, out: named }, { backups }) => {
    const out = named ?? join(backupsFolderOf(world, backups), datedName())
    const content = config ?? lastConfigOf(world)
    const isGone = content !== undefined && !existsSync(content)
    const { players, chunks } = await takeBackup(world, out, isGone ? undefined : new ConfigFolder(content))
    console.log(`Backed up ${world} to ${out}, and checked the copy (players: ${players}, chunks: ${chunks}).`)
    if (isGone) console.log(`Warning: the content is not in it, since ${content} is gone.`)
  },
)
