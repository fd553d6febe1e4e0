import { loadContent } from '../../content/content'
import { chosenWorld } from './chosen-world'
import { WORLD_OR_SEED, cliCommand } from './options'

export const validateCommand = cliCommand('validate', 'Check the content files', WORLD_OR_SEED, (args) => {
  const content = loadContent(args.config)
  if (args.world !== undefined || args.seed !== undefined) {
    for (const warning of chosenWorld(args, content).layout.data.warnings) console.log(`Warning: ${warning}`)
  }
  const { zones, lines, moves, recipes } = content
  console.log(
    `The content is valid: ${zones.length} zones, ${lines.size} lines, ${moves.size} moves, ${recipes.length} recipes`,
  )
})
