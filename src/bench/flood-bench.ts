import { offset, type Point } from '../core/geometry'
import { TempFolder } from '../testing/harness/temp-folder'
import { Island } from '../world/island/island'
import { SEA_LEVEL } from '../world/terrain'
import { type Figures, rounded } from './figures'
import type { Watch } from './flood-scenes'
import { joinMany, type Site, withOurServer } from './servers'
import { chunksHaveCome } from './usage'

/** `poursSide` and `breachSide` are the sides of squares, of buckets and of blocks. */
const SIZE = { poursSide: 4, breachSide: 32, crops: 10_000 }
/** On seed 1, the lowland south of the start. */
const LOWLAND = { x: 0, z: 400 }
const HEIGHT = { pours: 300, field: 200 }
const SEA_DEPTH = 15
const WATCHERS = 4
const VIEW = 7
const SCENE_REACH = 56

/** What water and lava poured from the sky, a breached sea floor and a great field each cost the tick. */
export async function benchFloods(shared: Site): Promise<Figures> {
  const { poursSide, breachSide, crops } = SIZE
  const site = { ...shared, world: new TempFolder().path }
  const floor = seaFloorOf(new Island(site.seed))
  return withOurServer(async (server) => {
    const { port } = await server.call('start', { ...site, viewDistance: VIEW })
    const clients = await joinMany(port, WATCHERS, VIEW)
    const watchFrom = async (place: Point) => {
      await server.call('place', Object.fromEntries(clients.map(({ name }) => [name, place])))
      await server.call('landHasCome', SCENE_REACH)
      await chunksHaveCome(clients)
    }

    const sky = { ...LOWLAND, y: HEIGHT.pours }
    await watchFrom(offset(sky, 0, 10, 0))
    const pours = await server.call('pourFromTheSky', { middle: sky, side: poursSide })
    await watchFrom({ ...floor, y: SEA_LEVEL + 10 })
    const breach = await server.call('breachSeaFloor', { floor, side: breachSide })
    const field = { ...floor, y: HEIGHT.field }
    await watchFrom(offset(field, 0, 10, 0))
    const [growing, owed] = await server.call('growCrops', { middle: field, count: crops })
    return {
      ...figuresOf('pours', pours),
      pours_backlog: pours.backlog,
      ...figuresOf('breach', breach),
      breach_backlog: breach.backlog,
      ...figuresOf('crops', growing),
      ...figuresOf('crops_owed', owed),
    }
  })
}

/** The first deep water south of the lowland. */
function seaFloorOf(island: Island): Point {
  const { x } = LOWLAND
  let { z } = LOWLAND
  while (island.groundAt(x, z) > SEA_LEVEL - SEA_DEPTH) z += 16
  return { x, y: island.groundAt(x, z), z }
}

function figuresOf(scene: string, { ticks, p99Ms, worstMs, blocksChanged }: Watch): Figures {
  return {
    [`${scene}_p99_tick_ms`]: rounded(p99Ms),
    [`${scene}_worst_tick_ms`]: rounded(worstMs),
    [`${scene}_ticks`]: ticks,
    [`${scene}_blocks_changed`]: blocksChanged,
  }
}
