import { TempFolder } from '../testing/harness/temp-folder'
import { type Figures, rounded } from './figures'
import { LightClient } from './light-client'
import { type Site, withOurServer, withStockServer } from './servers'
import { chunksHaveCome } from './usage'

const VIEW = 10

/** From connecting to the last chunk of a full view, for the first player of a new world. */
export async function benchJoin({ seed, config }: Site): Promise<Figures> {
  const folder = new TempFolder()
  const ours = await withOurServer(async (server) => {
    const { port } = await server.call('start', { world: folder.path, seed, config, viewDistance: VIEW })
    return timeJoin(port)
  }).finally(() => folder.remove())
  const stock = await withStockServer(async (server) =>
    timeJoin(await server.call('start', { generator: 'diamond_square', viewDistance: VIEW })),
  )
  return {
    join_speedup: rounded(stock.seconds / ours.seconds),
    join_speedup_per_chunk: rounded(stock.seconds / stock.chunks / (ours.seconds / ours.chunks)),
    join_s: rounded(ours.seconds),
    join_chunks: ours.chunks,
    join_stock_s: rounded(stock.seconds),
    join_stock_chunks: stock.chunks,
  }
}

async function timeJoin(port: number): Promise<{ seconds: number; chunks: number }> {
  const start = performance.now()
  const client = await LightClient.join(port, 'Newcomer', VIEW)
  await chunksHaveCome([client], 2000)
  return { seconds: (client.lastChunkAt - start) / 1000, chunks: client.counts.chunks }
}
