import { createRequire } from 'node:module'
import { MINECRAFT_VERSION } from '../minecraft/registry'
import { chunkPacket } from '../plugin/net/chunk-packet'
import { serialize } from '../plugin/net/encode'
import type { Clientbound } from '../plugin/net/packet-types'
import { ColumnBuilder } from '../world/chunks/column-builder'
import { Island } from '../world/island/island'
import { type Figures, rounded } from './figures'
import { cpuMs } from './usage'

type Work = (chunkX: number, chunkZ: number) => unknown
type StockGenerator = (
  options: object,
) => (x: number, z: number) => { dump(): Buffer; dumpLight(): Omit<Clientbound['update_light'], 'chunkX' | 'chunkZ'> }

/** The corners of squares that are each a view of distance 10. The first only warms the code up. */
const VIEWS = [
  [20, 20],
  [-10, -10],
  [-10, 20],
] as const
const VIEW_SIDE = 21

/** The CPU to generate, light and encode a chunk. Ours includes the ring of neighbours that a view's light needs. */
export function benchChunks(seed: number): Figures {
  const builder = new ColumnBuilder(new Island(seed))
  const ours = costOf((x, z) => chunkPacket(x, z, builder.build(x, z)))
  const stock = costOf(stockWork(seed))
  return { chunk_cost_ratio: rounded(ours / stock), chunk_cpu_ms: rounded(ours), chunk_stock_cpu_ms: rounded(stock) }
}

function costOf(work: Work): number {
  const [, ...costs] = VIEWS.map(([west, north]) => {
    const before = cpuMs()
    for (let i = 0; i < VIEW_SIDE ** 2; i++) work(west + (i % VIEW_SIDE), north + Math.floor(i / VIEW_SIDE))
    return (cpuMs() - before) / VIEW_SIDE ** 2
  })
  return costs.reduce((sum, cost) => sum + cost) / costs.length
}

/** As the host's `sendChunk` does it, with the host's own copies of its libraries. */
function stockWork(seed: number): Work {
  const fromHost = createRequire(require.resolve('flying-squid'))
  const registry = (fromHost('prismarine-registry') as (version: string) => object)(MINECRAFT_VERSION)
  const generate = (fromHost('diamond-square') as StockGenerator)({
    seed,
    worldHeight: 80,
    registry,
    version: MINECRAFT_VERSION,
  })
  const heightmaps = { type: 'compound', name: '', value: {} }
  return (x, z) => {
    const chunk = generate(x, z)
    const params = { x, z, heightmaps, chunkData: chunk.dump(), blockEntities: [], ...chunk.dumpLight() }
    return serialize('map_chunk', params)
  }
}
