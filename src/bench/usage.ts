import { setTimeout as sleep } from 'node:timers/promises'
import { type LightClient, totalOf } from './light-client'

const POLL_MS = 250

/** What a server has used since it started. */
export interface Usage {
  /** Of all its threads. */
  readonly cpuMs: number
  /** How long the tick's thread has been busy, in ticks and between them. */
  readonly busyMs?: number
  readonly ticks: number
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

/** Watches a server and its clients for a while, and for longer if that was too few ticks. */
export async function observe(
  usage: () => Promise<Usage>,
  clients: readonly LightClient[],
  milliseconds: number,
  minTicks = 1,
) {
  const sample = async () => ({
    busyMs: 0,
    ...(await usage()),
    at: performance.now(),
    bytes: totalOf(clients, 'bytes'),
    packets: totalOf(clients, 'packets'),
    moves: totalOf(clients, 'moves'),
  })
  const before = await sample()
  await sleep(milliseconds)
  let after = await sample()
  while (after.ticks - before.ticks < minTicks) after = await sleep(POLL_MS).then(sample)
  const gone = clients.find(({ isConnected }) => !isConnected)
  if (gone) throw new Error(`${gone.name} was disconnected, so the figures would flatter the server`)
  const perTick = (what: 'cpuMs' | 'busyMs' | 'bytes' | 'packets' | 'moves') =>
    (after[what] - before[what]) / (after.ticks - before.ticks)
  const tps = (1000 * (after.ticks - before.ticks)) / (after.at - before.at)
  return {
    ticks: after.ticks - before.ticks,
    tps,
    cpuMs: perTick('cpuMs'),
    busyMs: perTick('busyMs'),
    bytes: perTick('bytes'),
    packets: perTick('packets'),
    moves: perTick('moves'),
  }
}

/** Resolves once no chunk has come for a while. */
export async function chunksHaveCome(clients: readonly LightClient[], quietMs = 1000): Promise<void> {
  for (let before = -1; before !== totalOf(clients, 'chunks');) {
    before = totalOf(clients, 'chunks')
    await sleep(quietMs)
  }
}
