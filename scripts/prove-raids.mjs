// Walks the blocks of every raid floor on many seeds. Usage: npm run prove:raids [-- SEEDS]
import console from 'node:console'
import process from 'node:process'
import { loadContent } from '../dist/game/load-content.js'
import { rungsOf } from '../dist/content/raids/ladder.js'
import { Dungeon } from '../dist/world/dungeon/blocks/dungeon.js'
import { unreachableIn } from '../dist/world/dungeon/blocks/proof.js'
import { planFloor } from '../dist/world/dungeon/plan-floor.js'

const seeds = Number(process.argv[2] ?? 1000)
if (!Number.isInteger(seeds) || seeds < 1) {
  console.error('The number of seeds must be a whole number, at least 1.')
  process.exit(2)
}
const { raids } = loadContent()

for (const destination of ['tutorial', ...rungsOf(raids)]) {
  const name = destination === 'tutorial' ? destination : `biome ${destination.biome}, floor ${destination.floor}`
  let sound = 0
  for (let seed = 1; seed <= seeds; seed++) {
    const floor = planFloor(raids, destination, seed)
    const faults = unreachableIn(new Dungeon(raids, floor), floor)
    if (faults.length === 0) sound++
    else console.error(`${name}, seed ${seed}: ${faults.join('; ')}`)
  }
  console.log(`${name}: ${sound} of ${seeds} seeds are sound`)
  if (sound < seeds) process.exitCode = 1
}
