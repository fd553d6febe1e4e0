import { setTimeout as sleep } from 'node:timers/promises'
import { offset, standingIn } from '../core/geometry'
import { MS_PER_TICK } from '../core/time'
import { TempFolder } from '../testing/harness/temp-folder'
import { type Figures, rounded } from './figures'
import { LightClient } from './light-client'
import { type Site, withOurServer } from './servers'
import { chunksHaveCome, observe } from './usage'

const VIEW = 4
/** Over the sea, where nothing stops a sunbeam for 217 blocks. */
const ROOF = { middle: { x: 300, y: 280, z: 1100 }, reach: 14 }
const READERS = 32
const ROUTES = ['metrics', 'api/map', 'api/live']
/** For what the scenes were set with to be saved and sent. */
const SETTLING_MS = 1000
const SCENE_MS = 5000
/** A held button repeats this often. */
const REPEAT_MS = 4 * MS_PER_TICK

type Act = (turn: number) => Promise<unknown>

/** What the tick suffers from the worst that one player, or the readers of the web map, are known to do. */
export function benchLag(site: Site): Promise<Figures> {
  const folder = new TempFolder()
  return withOurServer(async (server) => {
    const { port } = await server.call('start', { ...site, world: folder.path, viewDistance: VIEW })
    const url = await server.call('serveWeb')
    const player = await LightClient.join(port, 'Griefer', VIEW)
    const { name, counts } = player
    const read = async (route: string) => {
      const response = await fetch(url + route)
      await response.arrayBuffer()
      if (!response.ok) throw new Error(`/${route} answered ${response.status}`)
    }
    // The map's first answer takes a second to work out.
    await Promise.all(ROUTES.map(read))
    await server.call('place', { [name]: standingIn(offset(ROOF.middle, 2, 1, 0)) })
    for (const line of ['gamemode creative', 'cs give @s stone']) await server.call('say', [name, line])
    await chunksHaveCome([player])
    await server.call('buildRoof', ROOF)
    await server.call('fillBox', name)
    await sleep(SETTLING_MS)

    /** Each act is repeated until the time is up. It waits for its effect, so one that is refused is an error. */
    const scene = async (key: string, acts: readonly Act[]): Promise<Figures> => {
      let [isOver, done] = [false, 0]
      await server.call('resetTimings')
      const acting = acts.map(async (act) => {
        for (let turn = 0; !isOver; turn++, done++) await act(turn)
      })
      const watching = observe(() => server.call('usage'), [player], SCENE_MS).finally(() => (isOver = true))
      const [{ tps }] = await Promise.all([watching, ...acting])
      const { timings, worstStallMs } = await server.call('census')
      return {
        [`lag_${key}_tps`]: rounded(tps),
        [`lag_${key}_worst_tick_ms`]: rounded(timings.whole!.max),
        [`lag_${key}_worst_stall_ms`]: rounded(worstStallMs),
        [`lag_${key}_acts`]: done,
      }
    }
    const repeating = (effect: 'blockChanges' | 'windows', act: (turn: number) => void): Act[] => [
      (turn) => {
        const before = counts[effect]
        act(turn)
        return Promise.all([player.waiter.until(`more ${effect}`, () => counts[effect] > before), sleep(REPEAT_MS)])
      },
    ]
    const toggleRoof = (turn: number) => (turn % 2 ? player.build(ROOF.middle) : player.dig(ROOF.middle))
    const readers = Array.from({ length: READERS }, (_, i) => () => read(ROUTES[i % ROUTES.length]!))
    const openBox = () => player.command('cs box')
    const figures = { ...(await scene('web', readers)), ...(await scene('box', repeating('windows', openBox))) }
    const { lightUpdates } = counts
    Object.assign(figures, await scene('roof', repeating('blockChanges', toggleRoof)))
    if (counts.lightUpdates === lightUpdates)
      throw new Error('No light changed, so the figures would flatter the server')
    return figures
  }).finally(() => folder.remove())
}
