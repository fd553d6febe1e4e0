import { chosenWorld } from './chosen-world'
import { contentCommand } from './content-command'
import { WORLD_OR_SEED } from './options'
import { writeOutput } from './output'

export const mapCommand = contentCommand(
  'map',
  'Draw the zones, guardian spots and cave layers',
  { ...WORLD_OR_SEED, out: { type: 'string', requiresArg: true, default: 'build/zone-map.png' } },
  async (args) => {
    const { content, terrain, layout } = chosenWorld(args)
    const { drawZoneMap } = await import('../../plugin/map/zone-map.js')
    writeOutput(args.out, drawZoneMap(terrain, layout, content))
  },
)
