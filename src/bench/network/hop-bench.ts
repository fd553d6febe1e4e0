import { setTimeout as sleep } from 'node:timers/promises'
import type { Postgres } from '../../testing/harness/postgres'
import { ServerProcess } from '../../testing/harness/server-process'
import { type Figures, medianOf, rounded } from '../figures'
import { LightClient } from '../light-client'
import type { Site } from '../servers'

const NAMES = ['north', 'south']
const HOPS = 20
const VIEW = 10
/** For the last login's chunks to be built, and for the servers to hear of each other. */
const PAUSE_MS = 2000

/** From the command on one real server to the first position on another, which comes after the chunk that it is in. */
export async function benchHops(postgres: Postgres, { seed, config }: Site): Promise<Figures> {
  const network = postgres.urlOf(await postgres.createDatabase())
  const servers: ServerProcess[] = []
  try {
    for (const name of NAMES) {
      const flags = { network, 'server-name': name, 'view-distance': VIEW }
      servers.push(await ServerProcess.start({ seed, config, flags }))
    }
    let client = await LightClient.join(servers[0]!.port, 'Hopper', VIEW)
    const seconds = []
    for (let hop = 1; hop <= HOPS; hop++) {
      await sleep(PAUSE_MS)
      const start = performance.now()
      client.command(`cs server ${NAMES[hop % NAMES.length]!}`)
      client = await client.followTransfer()
      seconds.push((performance.now() - start) / 1000)
    }
    const [fault] = servers.flatMap(({ faults }) => faults)
    if (fault) throw new Error(`A server failed during the hops: ${fault}`)
    return { network_hop_s: rounded(medianOf(seconds)), network_hop_worst_s: rounded(Math.max(...seconds)) }
  } finally {
    for (const server of servers) await server.close()
  }
}
