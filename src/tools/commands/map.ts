import type { Point } from '../../core/geometry'
import { WAYS_IN } from '../../game/landmarks/ways-in'
import { listSites } from '../../game/sites/site'
import { GATES } from '../../game/travel/gates'
import { WAYSTONES } from '../../game/travel/waystones'
import type { SignedPlace } from '../../plugin/map/signs'
import { chosenWorld, type ChosenWorld } from './chosen-world'
import { contentCommand } from './content-command'
import { WORLD_OR_SEED } from './options'
import { writeOutput } from './output'

const SIGNED_KINDS = [WAYSTONES, GATES, WAYS_IN]

export const mapCommand = contentCommand(
  'map',
  'Draw the zones, guardians, waystones, gates and cave layers',
  { ...WORLD_OR_SEED, out: { type: 'string', requiresArg: true, default: 'build/zone-map.png' } },
  async (args) => {
    const world = chosenWorld(args)
    const { drawZoneMap } = await import('../../plugin/map/zone-map.js')
    writeOutput(args.out, drawZoneMap(world.terrain, world.layout, world.content, signedPlaces(world)))
  },
)

function signedPlaces(world: ChosenWorld): SignedPlace[] {
  const isOnSurface = ({ x, y, z }: Point) => !world.layout.tagAt({ x, y, z }, world.terrain.biomeAt(x, y, z)).zone.cave
  return SIGNED_KINDS.flatMap((kind) =>
    listSites(kind, world, world.built)
      .filter(({ built, at }) => (built ?? world.isBuilding) && isOnSurface(at))
      .map(({ at }) => ({ sign: kind.sign!, at })),
  )
}
