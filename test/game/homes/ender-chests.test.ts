import { applyInput } from '../../../src/engine/inputs'
import { ENDER_CHEST } from '../../../src/engine/items/ender-chest'
import { vanillaRecipes } from '../../../src/minecraft/recipes'
import { shipped } from '../../support/testbed'
import { total } from '../history/support'
import { home } from './support'

const [ONE, OTHER] = [
  [40, 64, 8],
  [44, 64, 8],
]
const stored = (player) => total(ENDER_CHEST.of(player))

async function withChests() {
  const scene = await home()
  for (const at of [ONE, OTHER]) scene.set('ender_chest', at)
  return scene
}

test("every ender chest opens on the player's own slots, which outlast the block and a kill", async () => {
  const { plot, testbed, ada, bob } = await withChests()
  plot.give(ada, 'diamond', 5)
  plot.move(ada, 'put', 'diamond', ONE)
  plot.move(bob, 'take', 'diamond', ONE)
  plot.dig(bob, ONE)
  expect([plot.ground, plot.ownedBy(bob)]).toEqual([{ obsidian: 8 }, {}])
  testbed.game.saves.commitSoon()
  testbed.tick()
  testbed.restart({ how: 'crash' })
  expect((await plot.run('invsee Ada')).join()).toMatch(/ender chest holds 5 Diamond/)
  const [back] = await plot.join('Ada')
  plot.move(back, 'take', 'diamond', OTHER)
  expect([stored(back), total(back.inventory.slots)]).toEqual([{}, { diamond: 5 }])
})

test("it hides nothing from a rollback, even an absent thief's", async () => {
  const { plot, ada, bob, set } = await withChests()
  const chest = [42, 64, 4]
  set('barrel', chest)
  plot.give(ada, 'diamond', 5)
  plot.move(ada, 'put', 'diamond', chest)
  plot.move(bob, 'take', 'diamond', chest)
  plot.move(bob, 'put', 'diamond', ONE)
  expect(stored(bob)).toEqual({ diamond: 5 })
  plot.leave(bob)
  await plot.run('cs rollback Bob 1h')
  expect([plot.contentsOf(chest), plot.ownedBy(bob)]).toEqual([{ diamond: 5 }, {}])
})

test('it takes no find by any click, and shuts on the way into another world', async () => {
  const { plot, ada } = await withChests()
  ada.inventory.slots[1] = { item: 'diamond', count: 1, found: true }
  plot.click(ada, ONE)
  const carriedAt = ada.window.slots.findIndex(({ stack }) => stack)
  const picks = [carriedAt, 0].map((slot) => ({ kind: 'pick', slot, button: 'left' }))
  for (const click of [{ kind: 'shift', slot: carriedAt }, { kind: 'swap', slot: 0, carried: 1 }, ...picks])
    applyInput(plot.game, ada, { type: 'click', click })
  expect([stored(ada), ada.inventory.cursor?.item]).toEqual([{}, 'diamond'])
  ada.enter(plot.game.island, ada.position)
  expect(ada.window).toBeUndefined()
})

test('what it is made of can be had on the island', () => {
  const makes = (item) => vanillaRecipes().find(({ result }) => result.item === item).ingredients
  expect(new Set([...makes('ender_chest'), ...makes('ender_eye')].flat())).toEqual(
    new Set(['obsidian', 'ender_eye', 'ender_pearl', 'blaze_powder']),
  )
  const drops = [...shipped.lines.values()].flatMap((line) => line.drops.map(({ item }) => item))
  expect(drops).toEqual(expect.arrayContaining(['ender_pearl', 'blaze_rod']))
})
