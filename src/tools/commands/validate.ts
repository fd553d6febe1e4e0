import { loadContent } from '../../content/content'
import { UserError } from '../../core/user-error'
import { progressionFaults } from '../../zones/progression-faults'
import { chosenWorld } from './chosen-world'
import { WORLD_OR_SEED, cliCommand } from './options'

export const validateCommand = cliCommand(
  'validate',
  'Check the content files, and the progression that they describe',
  WORLD_OR_SEED,
  (args) => {
    const content = loadContent(args.config)
    if (args.world !== undefined || args.seed !== undefined) {
      for (const warning of chosenWorld(args, content).layout.data.warnings) console.log(`Warning: ${warning}`)
    }
    const faults = progressionFaults(content)
    if (faults.length > 0) throw new UserError(faults.map((fault) => `zones.json: ${fault}`).join('\n'))
    const { zones, lines, moves, recipes } = content
    console.log(
      `The content is valid: ${zones.length} zones, ${lines.size} lines, ${moves.size} moves, ${recipes.length} recipes`,
    )
  },
)
