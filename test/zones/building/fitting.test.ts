import { formatBlock, offset } from '../../../src/core/geometry'
import { structureOf } from '../../../src/game/landmarks/shapes'
import { biomeId } from '../../../src/minecraft/registry'
import { Walker } from '../../../src/tools/island-proof/walker'
import { ImportedTerrain } from '../../../src/world/imported/imported-terrain'
import { STONE } from '../../../src/world/palette'
import { fitStructure } from '../../../src/zones/building/fitting'
import { hasWayOut } from '../../../src/zones/building/way-out'
import { BlockSurvey } from '../../../src/zones/tagging/sites/block-survey'
import { FLOOR, Strips } from '../../support/strips'
import { shipped } from '../../support/testbed'
const { landmarks, zones } = shipped
const strips = () => new Strips(shipped)
const order = (design, at, changes = {}) => ({
  structure: structureOf(landmarks, design, 1),
  ground: 'land',
  candidates: [at],
  caveBiomes: [],
  obstacles: [],
  ...changes,
})

test('a shaft lets one climb down to a sealed cave', () => {
  const terrain = strips()
  const cave = zones.find((zone) => zone.cave)
  const floor = terrain.middleOf(cave.id)
  const survey = new BlockSurvey(terrain)
  const fitting = fitStructure(survey, order(landmarks.ways_in.land, floor, { caveBiomes: cave.biomes.map(biomeId) }))
  const walksDown = (edits) => {
    const built = new Map(edits.map(({ at, state }) => [formatBlock(at), state]))
    const blockAt = (x, y, z) =>
      Math.hypot(x - floor.x, z) > 8 ? STONE : (built.get(formatBlock({ x, y, z })) ?? survey.blockAt(x, y, z))
    return new Walker(blockAt, fitting.doorstep).reaches(offset(floor, 3, 0, 3))
  }
  expect([walksDown([]), walksDown(fitting.edits)]).toEqual([false, true])
})

test.each([
  ['poppy', true],
  ['oak_log', false],
  ['oak_log under oak_leaves', true],
  ['oak_log[axis=x]', false],
  ['oak_leaves[persistent=true]', false],
  ['torch', false],
  ['farmland', false],
  ['cobblestone', false],
])('imported land with a %s beside the site is built on: %s', (blocks, isBuilt) => {
  const terrain = strips()
  blocks.split(' under ').forEach((block, up) => terrain.fill(block, [10, FLOOR + up, 0], [10, FLOOR + up, 0]))
  const imported = Object.assign(Object.create(ImportedTerrain.prototype), {
    groundAt: () => terrain.groundAt(),
    chunkAt: (x, z) => terrain.chunkAt(x, z),
  })
  const fitting = fitStructure(new BlockSurvey(imported), order(landmarks.ways_in.land, { x: 0, z: 0 }))
  expect(fitting !== undefined).toBe(isBuilt)
})

test.each([
  [1, true],
  [2, false],
])('a plateau with an edge %i high has a way out: %s', (height, isOpen) => {
  expect(hasWayOut({ groundAt: (x, z) => FLOOR + (Math.hypot(x, z) < 15 ? height : 0) }, { x: 0, z: 0 })).toBe(isOpen)
})
