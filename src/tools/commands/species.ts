import { loadContent } from '../../game/load-content'
import { speciesPage } from '../species-page'
import { contentCommand } from './content-command'
import { writeOutput } from './output'

export const speciesCommand = contentCommand(
  'species',
  'List the lines, levels, drops and guardian of each zone',
  { out: { type: 'string', requiresArg: true, default: 'docs/zone-species.md' } },
  (args) => writeOutput(args.out, speciesPage(loadContent(args.config, args.kinds))),
)
