// Walks the blocks of many islands, and measures how far apart their sights are.
// Usage: npm run prove:island [-- LAST_SEED [FIRST_SEED]]
import console from 'node:console'
import process from 'node:process'
import { loadContent } from '../dist/game/load-content.js'
import { proveIsland } from '../dist/tools/island-proof/proof.js'

const [last = 20, first = 1] = process.argv.slice(2).map(Number)
if (!Number.isInteger(first) || !Number.isInteger(last) || first > last) {
  console.error('The seeds must be whole numbers: the last, and then perhaps the first.')
  process.exit(2)
}
const content = loadContent()

for (let seed = first; seed <= last; seed++) {
  const { faults, goals, sights, gap } = proveIsland(seed, content)
  const verdict = faults.length === 0 ? `all ${goals} places can be reached` : faults.join('; ')
  console.log(`seed ${seed}: ${verdict}. No land is over ${Math.ceil(gap.blocks)} blocks from one of ${sights} sights`)
  if (faults.length > 0) process.exitCode = 1
}
