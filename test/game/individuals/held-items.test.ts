import { MAIL } from '../../../src/engine/items/mail'
import { teamOf } from '../../../src/game/creatures/trainer'
import { carried, shipped } from '../../support/testbed'
import { trainerWith } from './support'

async function holding(item) {
  const scene = await trainerWith('tuftle', 5)
  await scene.testbed.say(scene.ada, `/cs give @s ${item} 2`)
  await scene.testbed.say(scene.ada, '/cs team')
  scene.press('Tuftle', 'Give it', shipped.items.get(item).name)
  return scene
}

test('one is given, acts at once, is swapped and is taken back', async () => {
  const { testbed, ada, lead, press, out } = await holding('power_band')
  const { attack } = shipped.lines.get('tuftle').stats
  expect([lead.held, carried(ada), out().profile.attack]).toEqual(['power_band', { power_band: 1 }, attack * 1.1])
  await testbed.say(ada, '/cs give @s quick_plume')
  press('Holds', 'Quick Plume')
  expect([lead.held, carried(ada), out().profile.attack]).toEqual(['quick_plume', { power_band: 2 }, attack])
  press('Holds', 'Take its')
  expect([lead.held, carried(ada)]).toEqual([undefined, { power_band: 2, quick_plume: 1 }])
})

test('a kill of the server leaves it in one place', async () => {
  const { testbed } = await holding('power_band')
  testbed.restart({ how: 'crash' })
  const ada = await testbed.join()
  expect([teamOf(ada.player)[0].held, carried(ada)]).toEqual(['power_band', { power_band: 1 }])
})

test.each([
  ['taking it back', ['Holds', 'Take its']],
  ['a release', ['Release', 'Release it']],
])('with a full inventory, %s sends it to the mailbox', async (_, presses) => {
  const { ada, add, press } = await holding('power_band')
  add('baabble', 5)
  ada.player.inventory.slots.fill({ item: 'dirt', count: 64 }, 0, 36)
  press(...presses)
  expect(MAIL.of(ada.player)).toEqual([{ item: 'power_band', count: 1 }])
  expect(teamOf(ada.player).filter(({ held }) => held)).toEqual([])
})

test.each([
  [
    'a find of a run',
    ({ ada }) => (ada.player.inventory.slots[0] = { item: 'power_band', count: 1, found: true }),
    /not yet yours/,
  ],
  ['an item that has gone', ({ ada }) => (ada.player.inventory.slots[0] = undefined), /You have no Power Band/],
  ['a change in a fight', ({ ada, game }) => (ada.player.lastFoughtAt = game.now), /until the fight is over/],
  ['a creature that has gone', ({ ada }) => teamOf(ada.player).pop(), /no longer yours/],
])('%s is refused, though the menu was open before', async (_, change, refusal) => {
  const scene = await holding('power_band')
  scene.press('Holds', 'Take its', 'Give it')
  change(scene)
  const before = carried(scene.ada)
  scene.press('Power Band')
  expect([scene.ada.chat.at(-1), scene.lead.held, carried(scene.ada)]).toEqual([
    expect.stringMatching(refusal),
    undefined,
    before,
  ])
})

test('the menu says how to make each that the trainer lacks', async () => {
  const { press, lore } = await holding('power_band')
  press('Holds')
  for (const { name } of shipped.items.all().filter(({ held, id }) => held && id !== 'power_band'))
    expect(lore(name).at(-1)).toMatch(/^Crafted from Leather and \w/)
})
