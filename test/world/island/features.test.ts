import { Random } from '../../../src/core/random'
import { AIR } from '../../../src/minecraft/block-states'
import { Canvas } from '../../../src/world/island/canvas'
import * as features from '../../../src/world/island/features'
import { MAX_REACH } from '../../../src/world/island/shapes'
import * as trees from '../../../src/world/island/trees'
import { WATER } from '../../../src/world/palette'
import { SEA_LEVEL, blockIndex, emptyChunk } from '../../../src/world/terrain'
import { seeds } from './support'

// A chunk builds only the features that say they reach it, so one that goes further is cut off at the border.
test.each(Object.entries({ ...trees, ...features }))('%s keeps within its reach', (name, feature) => {
  const foot = { x: 0, y: name === 'coral' ? SEA_LEVEL - 6 : SEA_LEVEL + 8, z: 0 }
  const canvases = [-16, 0].flatMap((minX) => [-16, 0].map((minZ) => new Canvas(emptyChunk().blocks, minX, minZ)))
  let furthest = -1
  for (const canvas of canvases) {
    canvas.blocks.fill(WATER, 0, blockIndex(0, SEA_LEVEL + 1, 0))
    for (const seed of seeds(20)) feature.build(canvas, foot, Random.seeded(seed))
    canvas.eachColumn((x, z) => {
      for (let y = foot.y - 4; y < foot.y + 45; y++) {
        const state = canvas.get(x, y, z)
        if (state !== AIR && state !== WATER) furthest = Math.max(furthest, Math.abs(x), Math.abs(z))
      }
    })
  }
  expect(furthest).toBeGreaterThanOrEqual(0)
  expect(furthest).toBeLessThanOrEqual(Math.min(feature.reach, MAX_REACH))
})
