import { heapProbeFlags, takeCensus } from '../../src/bench/heap-census'
import { Random } from '../../src/core/random'
import { MINUTE } from '../../src/core/time'
import { ServerProcess } from '../../src/testing/harness/server-process'
import { CLI } from '../support/cli'
import { scratchFolder } from '../support/folders'
import { reload } from './churn/reloads'
import { enter, gather, leave, playRuns, RUNNERS, untilEmpty } from './churn/runs'
import { visit } from './churn/visits'
import { isSoak, report, sized } from './scale'

/** Code that is compiled late, and caches, take some. The stock host would add 160 MB over the joins alone. */
const MAX_MB_GROWN = 5
/** A closing socket, a chunk that a worker was still building, or a replaced content can outlast its use by a moment. */
const MAX_LOOKS = 5
const NOBODY = { players: 0, sessions: 0, hostClients: 0, hostPlayerCount: 0, entities: 0, runs: 0 }
/** The contents are the one that the server started with, and the one in use. */
const AT_REST = { ...NOBODY, worlds: 1, chunks: 1, loadedChunks: 1, contents: 2 }

const random = Random.seeded(1)
const CHURN = {
  joins: { act: (count) => visit(server, count, random), warmUp: sized(6, 30), count: sized(30, 500) },
  runs: { act: (count) => playRuns(server, count), warmUp: sized(2, 12), count: sized(6, 100) },
  reloads: { act: (count) => reload(server, count), warmUp: sized(1, 10), count: sized(5, 100) },
}

let server
let baseline

jest.setTimeout(sized(300_000, 3_600_000))

beforeAll(async () => {
  const nodeFlags = heapProbeFlags(CLI)
  server = await ServerProcess.start({ cli: CLI, seed: 1, config: scratchFolder(), operators: RUNNERS, nodeFlags })
  for (const { act, warmUp } of Object.values(CHURN)) await act(warmUp)
  baseline = await censusAtRest(AT_REST)
  report({ leak_baseline_mb: megabytes(baseline.bytes) })
})
afterEach(() => expect(server.faults).toEqual([]))
afterAll(() => server.close())

test('an empty server holds nothing of its players, and only the chunk in which they start', () => {
  expect(baseline.counts).toMatchObject(AT_REST)
})

test.each(Object.entries(CHURN))('%s leave nothing behind', async (name, { act, count }) => {
  await act(count)
  const { bytes, counts } = await censusAtRest(baseline.counts)
  const grown = megabytes(bytes - baseline.bytes)
  report({ [`leak_${name}`]: count, [`leak_mb_over_baseline_after_${name}`]: grown })
  expect(counts).toEqual(baseline.counts)
  if (isSoak) expect(grown).toBeLessThan(MAX_MB_GROWN)
})

test('the census does see a party in a raid', async () => {
  const party = await gather(server)
  await enter(party[0], '/cs raid 0 1')
  const { counts } = await takeCensus(server)
  await leave(party, server)
  const ours = ['players', 'sessions', 'entities', 'runs', 'worlds', 'chunks']
  const hosts = ['hostClients', 'hostEntries', 'hostPlayerCount', 'sockets', 'timers', 'emitters', 'listeners']
  expect([...ours, ...hosts].filter((name) => counts[name] <= baseline.counts[name])).toEqual([])
})

async function censusAtRest(expected) {
  await untilEmpty(server)
  for (let looks = 1; ; looks++) {
    // Wild creatures stay a while after the last player has gone.
    await server.command(`tick sprint ${MINUTE}`, /Sprint completed/)
    const census = await takeCensus(server)
    const isAsExpected = Object.entries(expected).every(([name, count]) => census.counts[name] === count)
    if (isAsExpected || looks === MAX_LOOKS) return census
  }
}

const megabytes = (bytes) => Math.round(bytes / 1e4) / 100
