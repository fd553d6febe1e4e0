import { readFileSync } from 'node:fs'
import { sumOf } from '../../core/collections'
import type { Query } from '../../plugin/network/database'
import { childrenOf, type Postgres } from '../../testing/harness/postgres'

/** Linux counts CPU time in hundredths of a second. */
const MS_PER_CLOCK_TICK = 10

export interface Cost {
  readonly seconds: number
  /** Of all PostgreSQL's processes. */
  readonly cpuMs: number
  readonly walBytes: number
  /** The servers' own count of their writes. Each is a commit that waits for the disk. */
  readonly writes: number
}

/** What PostgreSQL spends while `work` runs. */
export async function costOf(postgres: Postgres, query: Query, work: () => Promise<unknown>): Promise<Cost> {
  const read = async (): Promise<Cost> => {
    const [counts] = await query<Pick<Cost, 'walBytes' | 'writes'>>(
      `SELECT (pg_current_wal_lsn() - '0/0')::float8 AS "walBytes", sum(writes)::float8 AS writes FROM servers`,
    )
    const pid = postgres.pid!
    return { ...counts!, seconds: performance.now() / 1000, cpuMs: sumOf([...childrenOf(pid), pid], cpuMsOf) }
  }
  const before = await read()
  await work()
  const after = await read()
  const spent = (key: keyof Cost) => after[key] - before[key]
  return { seconds: spent('seconds'), cpuMs: spent('cpuMs'), walBytes: spent('walBytes'), writes: spent('writes') }
}

/** With that of its children that have ended. */
function cpuMsOf(pid: number): number {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ')
    return sumOf(fields.slice(11, 15), Number) * MS_PER_CLOCK_TICK
  } catch {
    return 0
  }
}
