import { LightClient } from './light-client'
import type { OurOffers } from './our-server'
import { Remote } from './remote'
import type { StockOffers } from './stock-server'

export type OurServer = Remote<OurOffers>

/** The island that the benchmarks are played on. */
export interface Site {
  readonly world: string
  readonly seed: number
  readonly config: string | undefined
}

export function withOurServer<T>(use: (server: OurServer) => Promise<T>): Promise<T> {
  const server = new Remote<OurOffers>(require.resolve('./our-server'))
  return use(server).finally(() => server.close())
}

export function withStockServer<T>(use: (server: Remote<StockOffers>) => Promise<T>): Promise<T> {
  const server = new Remote<StockOffers>(require.resolve('./stock-server'))
  return use(server).finally(() => server.close())
}

/** One after another, named from `first` on. They are cut off when their server closes. */
export async function joinMany(port: number, count: number, viewDistance: number, first = 0): Promise<LightClient[]> {
  const clients = []
  for (let i = first; i < first + count; i++) clients.push(await LightClient.join(port, `Light${i}`, viewDistance))
  return clients
}
