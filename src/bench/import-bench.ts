import { execFile } from 'node:child_process'
import { copyFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { REGION_CHUNKS, regionPath } from '../world/anvil/region-file'
import { openVanillaWorld } from '../world/anvil/vanilla-world'
import { BUILT_CLI } from '../testing/harness/cli-process'
import { TempFolder } from '../testing/harness/temp-folder'
import { type Figures, rounded, secondsTaken } from './figures'

const SEED = 1
/** The middle of the island: 33x33 chunks, which lie in 2x2 regions. */
const RADIUS = 256
const COPY_CHUNKS = 2 * REGION_CHUNKS
/** Copies of it lie in a grid of 3x3. The sparse world has two of them, and so less both to read and to tag. */
const GRID = 3
const COPIES = { sparse: [0, 8], dense: [0, 1, 2, 3, 4, 5, 6, 7, 8] }

/** How fast `import` is, from launch to exit, and how much more memory a larger world takes it. */
export async function benchImport(config: string | undefined): Promise<Figures> {
  const temp = new TempFolder()
  const folder = (name: string) => join(temp.path, name)
  const importCopies = (kind: keyof typeof COPIES) => {
    tile(folder('sample'), folder(kind), COPIES[kind])
    return measure(config, 'import', folder(kind), '--world', folder(`${kind}-imported`))
  }
  try {
    const pregen = await measure(config, 'pregen', '--world', folder('island'), `--seed=${SEED}`, `--radius=${RADIUS}`)
    const exported = await measure(config, 'export', '--world', folder('island'), folder('sample'))
    const [sparse, dense] = [await importCopies('sparse'), await importCopies('dense')]
    return {
      pregen_chunks_per_s: pregen.chunksPerSecond,
      export_chunks_per_s: exported.chunksPerSecond,
      import_chunks_per_s: dense.chunksPerSecond,
      import_cpu_ms_per_chunk: dense.cpuMsPerChunk,
      import_sparse_chunks: sparse.chunks,
      import_sparse_peak_mb: sparse.peakMegabytes,
      import_dense_chunks: dense.chunks,
      import_dense_peak_mb: dense.peakMegabytes,
    }
  } finally {
    temp.remove()
  }
}

async function measure(config: string | undefined, ...args: string[]) {
  const line = ['--require', require.resolve('./usage-probe'), BUILT_CLI, ...args]
  if (config !== undefined) line.push('--config', config)
  const [seconds, { stdout }] = await secondsTaken(() => promisify(execFile)(process.execPath, line))
  const chunks = Number(/^\w+ (\d+) (?:finished )?chunks/m.exec(stdout)![1])
  const [, peakKilobytes, cpuMicroseconds] = /^Used: (\d+) kB, (\d+) µs/m.exec(stdout)!.map(Number)
  return {
    chunks,
    chunksPerSecond: rounded(chunks / seconds),
    cpuMsPerChunk: rounded(cpuMicroseconds! / 1000 / chunks),
    peakMegabytes: rounded(peakKilobytes! / 1024),
  }
}

/** A chunk lies wherever its region file puts it, so a copy of the file under another name is more land. */
function tile(sample: string, target: string, copies: readonly number[]): void {
  const { regionFolder, regions } = openVanillaWorld(sample)
  mkdirSync(target)
  for (const copy of copies) {
    const [east, south] = [(copy % GRID) * COPY_CHUNKS, Math.floor(copy / GRID) * COPY_CHUNKS]
    for (const { x, z } of regions) {
      copyFileSync(regionPath(regionFolder, { x, z }), regionPath(target, { x: x + east, z: z + south }))
    }
  }
}
