import { SECOND } from '../../../src/core/time'
import { evolveByTrade } from '../../../src/game/creatures/evolution'
import { creatureName } from '../../../src/game/creatures/roster'
import { gainXp, xpToNextLevel } from '../../../src/game/creatures/team'
import { teamOf } from '../../../src/game/creatures/trainer'
import { loadContent } from '../../../src/game/load-content'
import { configWith } from '../../support/folders'
import { carried, shipped, Testbed } from '../../support/testbed'
import { trainerWith } from './support'

/** Her lead has just reached the level of its last form. */
async function grown(line, testbed?) {
  const { level } = shipped.lines.get(line).forms.at(-1)
  const scene = await trainerWith(line, level - 1, {}, testbed)
  gainXp(scene.game, scene.ada.player, scene.lead, xpToNextLevel(scene.game, level - 1))
  scene.testbed.tick(2 * SECOND)
  return scene
}

test('an item evolves a creature from its menu, and is used up in the same commit', async () => {
  const { testbed, ada, press, lore, out } = await grown('frizzlamb')
  expect([out().name, ada.chat.join()]).toEqual([
    'Statifleece',
    expect.stringContaining('ready to evolve with 1 Copper Ingot'),
  ])
  await testbed.say(ada, '/cs team')
  expect(lore('Statifleece')).toContain('Evolves at Lv 17, with 1 Copper Ingot')
  press('Statifleece', 'Evolve')
  expect(ada.chat.at(-1)).toBe('You have no Copper Ingot.')
  await testbed.say(ada, '/cs give @s copper_ingot 2')
  press('Evolve')
  testbed.tick()
  expect(out().name).toBe('Thunderam')
  testbed.restart({ how: 'crash' })
  const again = await testbed.join()
  expect([creatureName(testbed.game, teamOf(again.player)[0]), carried(again)]).toEqual([
    'Thunderam',
    { copper_ingot: 1 },
  ])
})

test('a zone evolves the creature that is out in it', async () => {
  const { testbed, ada, out } = await grown('rimepup')
  expect(out().name).toBe('Hoarhowl')
  await testbed.say(ada, '/cs tp frostpeak')
  testbed.tick(3 * SECOND)
  expect(out().name).toBe('Boreawulf')
})

test('the level is enough where the zone does not exist', async () => {
  const rename = ({ zones }) => (zones.find(({ id }) => id === 'frostpeak').id = 'summit')
  const content = loadContent(configWith({ 'zones.json': rename }))
  expect((await grown('rimepup', new Testbed(content))).out().name).toBe('Boreawulf')
})

test('a trade evolves only a line that needs one, and only at its level', async () => {
  const { game, ada, lead, add } = await grown('blotlet')
  const others = [add('blotlet', 16), Object.assign(add('frizzlamb', 16), { level: 17 })]
  for (const creature of [lead, ...others]) evolveByTrade(game, ada.player, creature)
  expect([lead, ...others].map((creature) => creatureName(game, creature))).toEqual([
    'Inkognito',
    'Squiggloo',
    'Statifleece',
  ])
})

test('every shipped form can be reached alone, and no starter needs more than levels', () => {
  const needsOf = (lines) => lines.flatMap(({ forms }) => forms.flatMap(({ needs }) => needs ?? []))
  const dropped = [...shipped.lines.values()]
    .flatMap(({ drops }) => drops)
    .concat(shipped.zones.flatMap((zone) => zone.signature_drops))
  const isInReach = ({ item, zone }) =>
    dropped.some((drop) => drop.item === item) || shipped.zones.some(({ id }) => id === zone)
  const needs = needsOf([...shipped.lines.values()])
  expect(new Set(needs.flatMap(Object.keys))).toEqual(new Set(['item', 'zone', 'trade']))
  expect(needs.filter((each) => !isInReach(each))).toEqual([])
  expect(needsOf(shipped.starters.lines.map((id) => shipped.lines.get(id)))).toEqual([])
})
