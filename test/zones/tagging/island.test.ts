import { checkIsland } from './island-checks'

test.each([1, 2])('the island of seed %d has every zone, with its sites and a harmless way south', (seed) => {
  checkIsland(seed)
})
