import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { CONTENT_NAMES, ConfigFolder, SHIPPED_CONTENT } from '../../content/config-folder'
import { cliCommand, positional } from './options'

export const initCommand = cliCommand(
  'init <dir>',
  'Copy the content files to a folder, for editing',
  { dir: positional('Files that are already there are left as they are') },
  ({ dir, config }) => {
    const source = new ConfigFolder(config)
    const copies = CONTENT_NAMES.toSorted().map((name) => [source.pathOf(name), `${name}.json`] as const)
    for (const [original, name] of [...copies, [join(SHIPPED_CONTENT, 'schema'), 'schema'] as const]) {
      const target = join(dir, name)
      const isKept = existsSync(target)
      cpSync(original, target, { recursive: true, force: false })
      console.log(`${isKept ? 'Kept' : 'Wrote'} ${target}`)
    }
    console.log(`Edit them while this runs: cobblesurvival serve --config ${dir} --watch`)
  },
)
