import { standingIn } from '../../../src/core/geometry'
import { GroundItem } from '../../../src/engine/items/ground-item'
import { registry } from '../../../src/minecraft/registry'
import { mechanismSound, opensByPower, switchIn } from '../../../src/minecraft/switches'
import { point } from '../claims/support'
import { home } from './support'

const DOOR = [40, 64, 8]

async function withDoor(options?) {
  const scene = await home(options)
  scene.plot.build(scene.ada, 'iron_door', DOOR)
  const isOpen = (at = DOOR) => scene.plot.stateAt(at).includes('open=true')
  return { ...scene, isOpen, ticksToShut: () => scene.testbed.tickUntil(() => !isOpen(), 100) }
}

test.each([
  ['stone_button', 20],
  ['oak_button', 30],
])('an iron door ignores a hand, but a %s on the wall beside it opens it for %d ticks', async (button, ticks) => {
  const { plot, ada, set, apply, isOpen, ticksToShut } = await withDoor()
  set('stone', [41, 65, 8])
  apply(ada, button, [41, 65, 8], 'south')
  plot.click(ada, DOOR)
  expect(isOpen()).toBe(false)
  plot.click(ada, [41, 65, 9])
  expect([isOpen(), isOpen([40, 65, 8])]).toEqual([true, true])
  expect(ticksToShut()).toBe(ticks)
})

test('a button springs back after a kill', async () => {
  const { plot, testbed, ada, set, isOpen, ticksToShut } = await withDoor()
  set('oak_button[face=floor]', [41, 64, 8])
  plot.click(ada, [41, 64, 8])
  testbed.server.save()
  testbed.restart({ how: 'crash' })
  await plot.join('Bob')
  expect(isOpen()).toBe(true)
  expect(ticksToShut()).toBeLessThan(60)
  expect(plot.stateAt([41, 64, 8])).toContain('powered=false')
})

test('power passes through one solid block, and neither through glass nor through two', async () => {
  const { plot, ada, set, isOpen } = await withDoor()
  const opensThrough = (...blocks) => {
    blocks.forEach((block, step) => set(block, [41 + step, 64, 8]))
    const lever = [41 + blocks.length, 64, 8]
    set('lever[face=wall,facing=east]', lever)
    plot.click(ada, lever)
    const result = isOpen()
    plot.dig(ada, lever)
    expect(isOpen()).toBe(false)
    return result
  }
  expect([opensThrough('stone'), opensThrough('glass'), opensThrough('stone', 'stone')]).toEqual([true, false, false])
})

test('a lever works a trapdoor and a gate, a new door at once, and a rollback shuts them', async () => {
  const { plot, ada, bob, set, isOpen } = await withDoor()
  const [trapdoor, gate, door] = [
    [44, 65, 8],
    [45, 64, 8],
    [44, 64, 9],
  ]
  set('lever[face=floor]', [44, 64, 8])
  set('iron_trapdoor', trapdoor)
  set('oak_fence_gate', gate)
  plot.click(bob, [44, 64, 8])
  plot.build(ada, 'oak_door', door)
  expect([trapdoor, gate, door].map(isOpen)).toEqual([true, true, true])
  await plot.run('cs rollback Bob 1h')
  expect([trapdoor, gate, door].map(isOpen)).toEqual([false, false, false])
})

test('a plate holds a door while someone is on it, and only wood feels an item', async () => {
  const { plot, testbed, ada, set, isOpen, ticksToShut } = await withDoor()
  const plate = [41, 64, 8]
  set('stone_pressure_plate', plate)
  ada.moveTo(standingIn(point(plate)))
  testbed.tick(45)
  expect(isOpen()).toBe(true)
  ada.moveTo(plot.spotOf('Ada'))
  new GroundItem(plot.game, plot.game.island, standingIn(point(plate)), { item: 'stick', count: 1 })
  expect(ticksToShut()).toBeLessThanOrEqual(20)
  set('oak_pressure_plate', plate)
  testbed.tick(4)
  expect(isOpen()).toBe(true)
})

test("a claim's door answers to no switch outside it, and to no stranger at one inside", async () => {
  const { plot, testbed, ada, bob, set, apply, isOpen } = await withDoor({ isClaimed: true })
  apply(bob, 'lever', [39, 63, 8])
  plot.click(bob, [39, 64, 8])
  expect(plot.stateAt([39, 64, 8])).toContain('powered=true')
  set('lever[face=floor]', [40, 64, 7])
  set('oak_button[face=floor]', [40, 64, 9])
  for (const z of [7, 9]) plot.click(bob, [40, 64, z])
  const plate = standingIn(point([41, 64, 8]))
  set('oak_pressure_plate', [41, 64, 8])
  new GroundItem(plot.game, plot.game.island, plate, { item: 'stick', count: 1 }).origin = { by: bob.uuid }
  bob.moveTo(plate)
  expect(testbed.tickUntil(isOpen, 10)).toBe(Infinity)
  ada.moveTo(plate)
  expect(testbed.tickUntil(isOpen, 10)).toBe(1)
})

test('a gate swings away from whoever opens it', async () => {
  const { plot, ada, set } = await home()
  set('oak_fence_gate[facing=north]', DOOR)
  ada.yaw = 0
  plot.click(ada, DOOR)
  expect(plot.stateAt(DOOR)).toMatch(/facing=south.*open=true/)
})

test('every mechanism has sounds that a client knows', () => {
  const deeds = (state) => (opensByPower(state) ? ['open', 'close'] : ['click_on', 'click_off'])
  const names = registry.blocksArray
    .filter(({ name, defaultState }) => opensByPower(defaultState) || (switchIn(defaultState) && name !== 'lever'))
    .flatMap(({ defaultState }) => deeds(defaultState).map((deed) => mechanismSound(defaultState, deed)))
  expect(names.length).toBeGreaterThan(100)
  expect(names.filter((name) => !registry.soundsByName[name])).toEqual([])
})
