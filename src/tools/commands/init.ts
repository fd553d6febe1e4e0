import { cpSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { SHIPPED_CONTENT, contentPath } from '../../content/content'
import { cliCommand, positional } from './options'

export const initCommand = cliCommand(
  'init <dir>',
  'Copy the content files to a folder, for editing',
  { dir: positional('Files that are already there are left as they are') },
  ({ dir, config = SHIPPED_CONTENT }) => {
    for (const name of readdirSync(SHIPPED_CONTENT)) {
      const target = join(dir, name)
      const isKept = existsSync(target)
      cpSync(contentPath(config, name), target, { recursive: true, force: false })
      console.log(`${isKept ? 'Kept' : 'Wrote'} ${target}`)
    }
    console.log(`Edit them while this runs: cobblesurvival serve --config ${dir} --watch`)
  },
)
