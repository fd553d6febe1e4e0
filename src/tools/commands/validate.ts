import { loadContent } from '../../content/content'
import { UserError } from '../../core/user-error'
import { progressionFaults, startWarnings } from '../../zones/progression-faults'
import { chosenWorld } from './chosen-world'
import { WORLD_OR_SEED, cliCommand } from './options'

export const validateCommand = cliCommand(
  'validate',
  'Check the content files, and the progression that they describe',
  WORLD_OR_SEED,
  (args) => {
    const content = loadContent(args.config)
    const layout = (args.world ?? args.seed) === undefined ? undefined : chosenWorld(args, content).layout
    if (layout)
      for (const warning of [...layout.data.warnings, ...startWarnings(layout, content)])
        console.log(`Warning: ${warning}`)
    // Nobody can be stuck in a zone that their world lacks.
    const faults = progressionFaults(content).filter(({ zone }) => !layout || layout.sitesOf(zone))
    if (faults.length > 0) throw new UserError(faults.map(({ message }) => `zones.json: ${message}`).join('\n'))
    const { zones, lines, moves, recipes } = content
    console.log(
      `The content is valid: ${zones.length} zones, ${lines.size} lines, ${moves.size} moves, ${recipes.length} recipes`,
    )
  },
)
