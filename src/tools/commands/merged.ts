import { ConfigFolder, CONTENT_NAMES } from '../../content/config-folder'
import { readSource } from '../../content/content-source'
import { describeUnknown } from '../../core/suggest'
import { UserError } from '../../core/user-error'
import { cliCommand, positional } from './options'

export const mergedCommand = cliCommand(
  'merged <file>',
  'Print a content file whole, with your overlay laid over the shipped one',
  { file: positional(`One of ${CONTENT_NAMES.join(', ')}`) },
  ({ file: given, config }) => {
    const name = CONTENT_NAMES.find((each) => [each, `${each}.json`].includes(given.toLowerCase()))
    if (!name) throw new UserError(describeUnknown('content file', given, CONTENT_NAMES))
    const folder = new ConfigFolder(config)
    const { file, value } = readSource(folder, name)
    // The result is not checked, since it is often wanted to see why a check fails.
    const problems = [...folder.problems, ...file.problems]
    if (problems.length > 0) throw new UserError(problems.join('\n'))
    console.log(JSON.stringify({ ...(value as object), $schema: `./schema/${name}.schema.json` }, null, 2))
  },
)
