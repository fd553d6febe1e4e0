import { existsSync, readFileSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { ConfigFolder, CONTENT_NAMES } from '../../content/config-folder'
import { UserError } from '../../core/user-error'
import { backupsFolderOf, CONTENT_FOLDER, datedName } from '../../plugin/backups/backup'
import { NETWORK_RESTORES } from '../../plugin/backups/in-network'
import { restoreBackup } from '../../plugin/backups/restore'
import { hasDatabase } from '../../plugin/store/world-folder'
import { WorldStore } from '../../plugin/store/world-store'
import { lastConfigOf, rememberConfig } from '../../plugin/world-content'
import { cliCommand, worldOption } from './options'

export const restoreCommand = cliCommand(
  'restore [backup]',
  "Put a backup in the world's place, keeping today's bans, roles and whitelist",
  {
    backup: { type: 'string', describe: 'Its folder, or its name among the backups. Without it, they are listed' },
    world: worldOption('The world to replace. A copy of it is kept'),
    'in-network': {
      choices: NETWORK_RESTORES,
      requiresArg: true,
      describe:
        'For a server of a network: whether it goes back alone, or together with the database and the other worlds',
    },
  },
  async ({ backup: named, world, config, inNetwork }, { backups }) => {
    const folder = backupsFolderOf(world, backups)
    if (named === undefined) throw new UserError(describeChoices(folder))
    const backup = !hasDatabase(named) && hasDatabase(join(folder, named)) ? join(folder, named) : named
    const { replaced, loss } = await restoreBackup(backup, world, folder, inNetwork)
    console.log(`Restored ${resolve(world)} from ${backup}.`)
    if (replaced !== undefined) console.log(`The world that it replaced is in ${replaced}.`)
    if (loss === undefined) console.log("Today's bans, roles and whitelist were kept.")
    else {
      console.log(
        `Warning: today's bans, roles and whitelist could not be kept, since ${loss}. They are now the backup's, so ` +
          'ban again whoever was banned after it, and check the roles and whether accounts are checked.',
      )
    }
    const saved = join(backup, CONTENT_FOLDER)
    if (existsSync(saved)) settleContent(new ConfigFolder(saved), world, config)
  },
)

function describeChoices(folder: string): string {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => hasDatabase(join(folder, name))) : []
  if (names.length === 0) return `Name a backup. There is none in ${folder}`
  return [`Name a backup. These are in ${folder}:`, ...names.sort()].join('\n')
}

/** Today's content is never overwritten. The backup's is brought back only if there is none. */
function settleContent(saved: ConfigFolder, world: string, named: string | undefined): void {
  const config = named ?? lastConfigOf(world)
  if (config === undefined || existsSync(config)) {
    const today = new ConfigFolder(config)
    const changed = CONTENT_NAMES.filter(
      (name) => !readFileSync(saved.pathOf(name)).equals(readFileSync(today.pathOf(name))),
    )
    if (changed.length === 0) return
    console.log(`Today's content stays. It differs from that in ${saved.path}: ${changed.join('.json, ')}.json.`)
    return
  }
  // The path that the world remembers may be another machine's.
  const target = named ?? `${resolve(world)}-content-${datedName()}`
  saved.copyTo(target)
  const store = WorldStore.claim(world)
  try {
    rememberConfig(store, target)
  } finally {
    store.close()
  }
  console.log(`The content in ${config} is gone, so the backup's was put in ${target}.`)
}
