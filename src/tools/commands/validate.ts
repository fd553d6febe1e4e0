import type { Content, Kinds } from '../../content/content'
import { UserError } from '../../core/user-error'
import { loadContent } from '../../game/load-content'
import { auditOf } from '../../game/people/shop/audit'
import { readIcon } from '../../plugin/host/host-options'
import { loadProxies } from '../../plugin/host/proxies'
import { WorldStore } from '../../plugin/store/world-store'
import { rememberedConfig, reportContent } from '../../plugin/world-content'
import type { ZoneLayout } from '../../zones/layout'
import { progressionFaults, startWarnings } from '../../zones/progression-faults'
import { chosenWorld, savedWorld } from './chosen-world'
import { contentCommand } from './content-command'
import { WORLD_OR_SEED } from './options'

export const validateCommand = contentCommand(
  'validate',
  'Check the settings, the content files, and the progression that they describe',
  WORLD_OR_SEED,
  async ({ world, seed, config, kinds }, { icon, network }) => {
    if (icon !== undefined) readIcon(icon)
    loadProxies(network)
    if (world !== undefined) return validateWorld(world, config, kinds)
    validate(seed === undefined ? { content: loadContent(config, kinds) } : chosenWorld({ seed, config, kinds }))
  },
)

async function validateWorld(world: string, given: string | undefined, kinds: Kinds): Promise<void> {
  const store = WorldStore.inspect(world)
  try {
    const config = given ?? rememberedConfig(store)
    const saved = savedWorld(store, kinds, config)
    const { files, warnings } = await reportContent(store, config, saved.content)
    console.log(files)
    warnings.forEach(warn)
    validate(saved)
  } finally {
    store.close()
  }
}

function validate({ content, layout }: { content: Content; layout?: ZoneLayout }): void {
  if (layout) [...layout.data.warnings, ...startWarnings(layout, content)].forEach(warn)
  // Nobody can be stuck in a zone that their world lacks.
  const faults = progressionFaults(content).filter(({ zone }) => !layout || layout.sitesOf(zone))
  const problems = [
    ...faults.map(({ message }) => `zones.json: ${message}`),
    ...auditOf(content).faults.map((fault) => `people.json: ${fault}`),
  ]
  if (problems.length > 0) throw new UserError(problems.join('\n'))
  const { zones, lines, moves, recipes } = content
  console.log(
    `The content is valid: ${zones.length} zones, ${lines.size} lines, ${moves.size} moves, ${recipes.length} recipes`,
  )
}

const warn = (warning: string): void => console.log(`Warning: ${warning}`)
