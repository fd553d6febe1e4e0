import { offset } from '../../../src/core/geometry'
import { topOfObstacles } from '../../../src/engine/motion/clearance'
import { currentAt, fluidHeightAt } from '../../../src/engine/world/currents'
import { blockName } from '../../../src/minecraft/block-states'
import { afloat, drive, lakeside } from './support'

const HULL = { width: 1.375, height: 0.5625 }
const FRICTION = { packed_ice: 0.98, blue_ice: 0.989 }

/** A client's boat at full stroke southwards, on a course that is the same from side to side. */
function clientBoat(world) {
  const speed = { y: 0, z: 0 }
  let wasInAir = false
  const rowsUnder = ({ x, z }, y) => [-0.687, 0, 0.687].map((dz) => ({ x, y: Math.floor(y), z: Math.floor(z + dz) }))
  const surfaceIn = (at, y) =>
    Math.max(...rowsUnder(at, y).map((cell) => cell.y + (fluidHeightAt(world, cell) || -Infinity)))
  const obstacle = (at) => topOfObstacles(world, HULL, at)

  return (from) => {
    let at = from
    const [surface, top] = [surfaceIn(at, at.y), at.y + HULL.height]
    const isUnder = surfaceIn(at, top) > top
    const isWet = isUnder || surface > at.y
    const ground = rowsUnder(at, at.y - 0.001).map((cell) => blockName(world.blockHolding(cell)))
    const frictions = ground.filter((name) => !['air', 'water'].includes(name)).map((name) => FRICTION[name] ?? 0.6)
    const isAground = !isWet && obstacle(offset(at, 0, -0.001, 0)) !== undefined
    speed.z += 0.014 * Math.sign(rowsUnder(at, at.y).reduce((sum, cell) => sum + currentAt(world, cell).z, 0))
    if (wasInAir && isWet) {
      // A splash puts it at the surface, with no drag.
      let y = Math.floor(top)
      while (surfaceIn(at, y) === y + 1) y++
      at = { ...at, y: Math.max(y, surfaceIn(at, y)) - HULL.height + 0.101 }
      speed.y = 0
    } else {
      const buoyancy = isUnder ? 0.01 : isWet ? (surface - at.y) / HULL.height : 0
      speed.z *= isUnder ? 0.45 : isAground ? frictions.reduce((a, b) => a + b) / frictions.length : 0.9
      speed.y = buoyancy > 0 ? (speed.y - 0.04 + buoyancy * 0.0615) * 0.75 : speed.y - 0.04
    }
    wasInAir = !isWet && !isAground
    speed.z += 0.04
    const floor = obstacle(offset(at, 0, speed.y, 0))
    at = { ...at, y: floor ?? at.y + speed.y }
    if (floor !== undefined) speed.y = 0
    if (obstacle(offset(at, 0, 0, speed.z)) !== undefined) speed.z = 0
    return offset(at, 0, 0, speed.z)
  }
}

const span = (block, [low, high], [north, south]) => [block, [34, low, north], [46, high, south]]
const pool = (surface, along) => [span('air', [surface + 1, 63], along), span('water', [surface - 5, surface], along)]

test.each([
  ['still water', []],
  ['a drop of one block into water', pool(62, [10, 60])],
  ['a drop of twenty', pool(43, [10, 60])],
  ['a flight of pools', [0, 1, 2, 3, 4, 5].flatMap((step) => pool(62 - step, [10 + 5 * step, 60]))],
  ['ice that ends in water', [span('blue_ice', [63, 63], [2, 20]), ...pool(62, [21, 70])]],
  [
    'a stream',
    [1, 2, 3, 4, 5, 6, 7]
      .map((level) => span(`water[level=${level}]`, [63, 63], [9 + level, 9 + level]))
      .concat([span('stone', [61, 62], [10, 60]), span('air', [63, 63], [17, 60])]),
  ],
])("a boat that moves by a client's physics is never set back on %s", async (_, fills) => {
  const testbed = lakeside()
  for (const fill of fills) testbed.fill(...fill)
  const scene = await afloat(testbed)
  const end = await drive(scene, 100, clientBoat(testbed.game.island))
  expect([scene.boat.position, scene.ada.packets('vehicle_move').length]).toEqual([end, 1])
  expect(end.z).toBeGreaterThan(18)
})

test('skipping along the surface gains no speed', async () => {
  const scene = await afloat()
  let speed = 0
  await drive(scene, 2, ({ y }) => ({ y: y + 0.16 }))
  const { y } = scene.boat
  await drive(scene, 50, ({ z }, tick) => {
    speed = speed * (tick % 2 === 0 ? 1 : 0.9) + 0.04
    return { y: tick % 2 === 0 ? y + 0.06 : y, z: z + speed }
  })
  expect(scene.boat.z).toBeGreaterThan(5)
  expect(scene.ada.packets('vehicle_move').length).toBeGreaterThan(1)
})
