import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import {
  ConfigFolder,
  CONTENT_NAMES,
  type ContentName,
  SETTINGS_FILE,
  SHIPPED_CONTENT,
} from '../../content/config-folder'
import { jsonSchemas } from '../../content/content'
import { overlaySchema } from '../../content/overlay-schema'
import { HAZARD_KINDS } from '../../game/hazards/kinds'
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

const firstOverlay = (
  name: ContentName,
) => `// Write only what you change. The rest comes from the shipped file, and follows each release.
// "cobblesurvival merged ${name}" prints the whole.
{
  "$schema": "./schema/${name}.overlay.schema.json",
  "extends": "shipped"
}
`

export const initCommand = cliCommand(
  'init <dir>',
  'Put a settings file and the content files in a folder, for editing',
  {
    dir: positional('Files that are already there are left as they are'),
    overlay: { type: 'boolean', describe: 'Write files that hold only your changes, in place of whole copies' },
  },
  ({ dir, config, overlay }) => {
    // The settings may name the very folder that is to be filled.
    const source = new ConfigFolder(config !== undefined && resolve(config) !== resolve(dir) ? config : undefined)
    writeSchemas(join(dir, 'schema'))
    for (const name of CONTENT_NAMES.toSorted()) {
      const isOwn = !source.isShipped && source.has(name)
      writeNew(join(dir, `${name}.json`), overlay && !isOwn ? firstOverlay(name) : readFileSync(source.pathOf(name)))
    }
    const settings = join(dir, SETTINGS_FILE)
    // Only its owner may read it, since it is where the password goes.
    writeNew(settings, FIRST_SETTINGS, 0o600)
    if (!overlay) console.log('Whole copies do not follow new releases. With --overlay, files hold only your changes.')
    console.log(`Edit the content while this runs: cobblesurvival serve --settings ${settings} --watch`)
  },
)

function writeSchemas(folder: string): void {
  const isKept = existsSync(folder)
  cpSync(join(SHIPPED_CONTENT, 'schema'), folder, { recursive: true, force: false })
  for (const [name, schema] of Object.entries(jsonSchemas(HAZARD_KINDS))) {
    const target = join(folder, `${name}.overlay.schema.json`)
    if (!existsSync(target)) writeFileSync(target, JSON.stringify(overlaySchema(schema)))
  }
  console.log(`${isKept ? 'Kept' : 'Wrote'} ${folder}`)
}

function writeNew(path: string, contents: string | Buffer, mode?: number): void {
  const isKept = existsSync(path)
  if (!isKept) writeFileSync(path, contents, { mode })
  console.log(`${isKept ? 'Kept' : 'Wrote'} ${path}`)
}
