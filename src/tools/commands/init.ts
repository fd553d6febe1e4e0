import { cpSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { SHIPPED_CONTENT } from '../../content/content'
import { cliCommand, positional } from './options'

export const initCommand = cliCommand(
  'init <dir>',
  'Copy the content files to a folder, for editing',
  { dir: positional('Files that are already there are left as they are') },
  ({ dir, config = SHIPPED_CONTENT }) => {
    for (const name of readdirSync(SHIPPED_CONTENT)) {
      const [own, target] = [join(config, name), join(dir, name)]
      const isKept = existsSync(target)
      cpSync(existsSync(own) ? own : join(SHIPPED_CONTENT, name), target, { recursive: true, force: false })
      console.log(`${isKept ? 'Kept' : 'Wrote'} ${target}`)
    }
    console.log(`Edit them while this runs: cobblesurvival serve --config ${dir} --watch`)
  },
)
