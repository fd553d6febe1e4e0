import { checkIsland } from './island-checks'

const SEEDS = Array.from({ length: 50 }, (_, i) => i + 1)

test.each(SEEDS)('the island of seed %d has every zone, with its sites and a harmless way south', (seed) => {
  checkIsland(seed)
})
