import { buildingSite } from '../../support/building'
import { home } from './support'

const facesAt = (plot, at) => [...plot.stateAt(at).matchAll(/(\w+)=true/g)].map(([, face]) => face)

test('a vine takes one face at a time, hangs from the vine above, and goes with its last wall', async () => {
  const { plot, testbed, ada, set, apply } = await home()
  const [vine, below] = [66, 65].map((y) => [41, y, 9])
  set('stone', [40, 66, 9])
  set('stone', [41, 66, 8])
  apply(ada, 'vine', [45, 63, 8])
  apply(ada, 'vine', [40, 66, 9], 'east')
  apply(ada, 'vine', [41, 66, 8], 'south')
  set('vine[west=true]', below)
  expect([facesAt(plot, vine), plot.ownedBy(ada)]).toEqual([['north', 'west'], { vine: 1 }])
  set('air', [40, 66, 9])
  testbed.tick(3)
  expect([facesAt(plot, vine), plot.nameAt(below)]).toEqual([['north'], 'air'])
  plot.dig(ada, [41, 66, 8])
  expect([plot.nameAt(vine), plot.ground.vine]).toEqual(['air', undefined])
})

test('only shears harvest it', async () => {
  const site = await buildingSite()
  site.testbed.fill('stone', [42, 64, 8])
  for (const tool of ['iron_axe', 'shears']) {
    site.place('vine', [42, 64, 8], 'west')
    site.hold(tool)
    expect(site.dig([41, 64, 8])).toBeLessThan(20)
    expect(site.loot().vine).toBe(tool === 'shears' ? 1 : undefined)
  }
})

test('lichen also covers floors, hangs from nothing, and gives shears one for each face', async () => {
  const site = await buildingSite()
  site.testbed.fill('stone', [42, 64, 8])
  site.place('glow_lichen', [42, 64, 8], 'west')
  site.place('glow_lichen', [41, 63, 8])
  expect([facesAt(site, [41, 64, 8]), site.loot().glow_lichen]).toEqual([['down', 'east'], undefined])
  site.hold('shears')
  site.dig([41, 64, 8])
  expect(site.loot().glow_lichen).toBe(2)

  site.testbed.fill('vine[east=true]', [41, 65, 8])
  site.testbed.fill('stone', [42, 65, 8])
  site.testbed.fill('glow_lichen[east=true]', [41, 64, 8])
  site.hold('diamond_pickaxe')
  site.ada.player.moveTo({ x: 42.5, y: 64, z: 6.5 })
  site.dig([42, 64, 8])
  site.testbed.tick()
  expect([site.nameAt([41, 65, 8]), site.nameAt([41, 64, 8])]).toEqual(['vine', 'air'])
})
