import { cpSync, existsSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { CONTENT_NAMES, ConfigFolder, SETTINGS_FILE, SHIPPED_CONTENT } from '../../content/config-folder'
import { cliCommand, positional } from './options'

const FIRST_SETTINGS = `// Paths are relative to this file. Flags and environment variables override it.
{
  "$schema": "schema/cobblesurvival.schema.json",
  "motd": "cobblesurvival",
  // "icon": "server-icon.png",
  "operators": [],
  "network": {
    // With "0.0.0.0", others can join, and accounts are checked.
    "host": "127.0.0.1",
    "port": 25565
  },
  "world": "saves/island",
  "config": ".",
  "plugins": [],
  // "web": { "port": 8080 },
  "backups": { "every": "6h", "keep": 4, "keep_days": 5 },
  "logs": { "keep_days": 30 },
  // RCON is off until it has a password.
  "rcon": { "password": "" }
}
`

export const initCommand = cliCommand(
  'init <dir>',
  'Put a settings file and the content files in a folder, for editing',
  { dir: positional('Files that are already there are left as they are') },
  ({ dir, config }) => {
    // The settings may name the very folder that is to be filled.
    const source = new ConfigFolder(config !== undefined && resolve(config) !== resolve(dir) ? config : undefined)
    const copies = CONTENT_NAMES.toSorted().map((name) => [source.pathOf(name), `${name}.json`] as const)
    for (const [original, name] of [...copies, [join(SHIPPED_CONTENT, 'schema'), 'schema'] as const]) {
      const target = join(dir, name)
      const isKept = existsSync(target)
      cpSync(original, target, { recursive: true, force: false })
      console.log(`${isKept ? 'Kept' : 'Wrote'} ${target}`)
    }
    const settings = join(dir, SETTINGS_FILE)
    const isKept = existsSync(settings)
    // Only its owner may read it, since it is where the password goes.
    if (!isKept) writeFileSync(settings, FIRST_SETTINGS, { mode: 0o600 })
    console.log(`${isKept ? 'Kept' : 'Wrote'} ${settings}`)
    console.log(`Edit the content while this runs: cobblesurvival serve --settings ${settings} --watch`)
  },
)
