import { createHash, randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'

const require = createRequire(import.meta.url)
const OPTIONS = { transforms: ['typescript', 'imports', 'jest'], disableESTransforms: true }
const RECIPE = JSON.stringify([require('sucrase/package.json').version, OPTIONS])

/** As a transformer for jest, which has a cache of its own. */
export default { process: (source, file) => ({ code: compile(source, file) }) }

export function compileCached(file, cacheDirectory) {
  const source = readFileSync(file, 'utf8')
  const folder = join(cacheDirectory, 'sucrase')
  const cached = join(folder, createHash('sha1').update(RECIPE).update(source).digest('hex'))
  if (existsSync(cached)) return readFileSync(cached, 'utf8')
  const code = compile(source, file)
  // The other worker must never read half of it.
  const draft = `${cached}.${randomUUID()}`
  try {
    mkdirSync(folder, { recursive: true })
    writeFileSync(draft, code)
    renameSync(draft, cached)
  } catch {
    // Windows refuses while the other worker reads its own copy, which will do.
  }
  return code
}

/** Strips the types, and leaves each statement on its line. `npm run typecheck` checks them. */
function compile(source, filePath) {
  return require('sucrase').transform(source, { ...OPTIONS, filePath }).code
}
