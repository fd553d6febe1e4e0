import { spawnPoolsOf } from '../../../src/game/creatures/spawner'
import { describeItems } from '../../../src/plugin/web/item-facts'
import { describeAbilities, describeLines, describeMoves } from '../../../src/plugin/web/line-facts'
import { NAMED_HOURS } from '../../../src/zones/daylight'
import { rollSpawn } from '../../../src/zones/spawn-pool'
import { shipped } from '../../support/testbed'

const game = { content: shipped, rules: shipped.rules }
const lines = [...describeLines(game)]
const items = describeItems(game)
const lineOf = (id) => lines.find((line) => line.id === id)
const itemOf = (id) => items.find((item) => item.id === id)

test('every line is described once, with all of its forms', () => {
  const namesOf = (all) => all.map(({ id, forms }) => [id, ...forms.map(({ name }) => name)].join()).sort()
  expect(namesOf(lines)).toEqual(namesOf([...shipped.lines.values()]))
  expect(lines.filter(({ isStarter }) => isStarter)).toHaveLength(shipped.starters.lines.length)
})

test('the legendary has a page, though it lives in no zone', () => {
  const { haunt, isFinalFoe, forms } = lineOf(shipped.ending.species)
  expect([haunt, isFinalFoe, forms[0].wild]).toEqual([undefined, true, undefined])
})

test.each([
  ['by day', 'where bright', NAMED_HOURS.day, 12],
  ['by day', 'where dark', NAMED_HOURS.day, 3],
  ['by night', 'where bright', NAMED_HOURS.night, 12],
  ['by night', 'where dark', NAMED_HOURS.night, 3],
])('%s and %s, the odds are what the spawner rolls', (time, place, hour, light) => {
  const ROLLS = 250
  const rules = {
    ...shipped.rules,
    spawning: { ...shipped.rules.spawning, odds: { common: 4, uncommon: 3, rare: 2, very_rare: 1 } },
  }
  const zone = shipped.zones.find(({ id }) => id === 'westmarch')
  const pool = spawnPoolsOf(shipped).get(zone.id)
  const described = [...describeLines({ content: { ...shipped, rules }, rules })]
  for (const line of pool) {
    const at = { habitat: line.habitat, hour, light }
    const rolled = Array.from({ length: ROLLS }, (_, roll) =>
      rollSpawn(zone, pool, at, rules.spawning, { next: () => (roll + 0.5) / ROLLS, int: (low) => low }),
    )
    const { odds } = described.find(({ id }) => id === line.id).haunt
    const fitting = odds.filter(({ when }) => ['at any time', time, place, `${time}, ${place}`].includes(when))
    const chance = rolled.filter((spawn) => spawn?.line === line).length / ROLLS
    expect(fitting.map((each) => each.chance)).toEqual([expect.closeTo(chance, 2)])
  }
  expect(pool.some(({ hours }) => hours)).toBe(true)
})

test('a form is wild at those of its levels that are in its band', () => {
  expect(lineOf('mossling').forms.map(({ wild }) => wild)).toEqual([[2, 8], [9, 10], undefined])
})

test('a form says what it needs besides its level, in the words of its card', () => {
  const line = [...shipped.lines.values()].find(({ forms }) => forms.at(-1).needs?.item)
  const { level, needs } = line.forms.at(-1)
  expect(lineOf(line.id).forms.at(-1)).toMatchObject({
    evolution: expect.stringMatching(`^Lv ${level}, .*with 1 ${itemOf(needs.item).name}$`),
    evolvesWith: needs.item,
  })
})

test("a line's moves include its tactics, its scrolls teach it something new, and each is described", () => {
  const [moves, abilities] = [describeMoves(game), describeAbilities(game)]
  const line = shipped.lines.get('mossling')
  const described = lineOf('mossling')
  const learned = Object.fromEntries(described.moves.map(({ move, level }) => [move, level]))
  expect(learned).toEqual({ ...line.moves, ...line.tactics })
  const taught = described.scrolls.map((id) => itemOf(id).teaches)
  expect([taught.length > 0, taught.filter((move) => move in learned)]).toEqual([true, []])
  expect(new Set(lines.map(({ scrolls }) => scrolls.join())).size).toBeGreaterThan(1)
  expect(moves.lullaby.description).toMatch(/every \S+s\. Leaves its foe asleep/i)
  expect(abilities[described.abilities[0]].description).not.toBe('')
})

test("a line's drops include its zone's", () => {
  const zone = shipped.zones.find(({ signature_drops }) => signature_drops.length > 0)
  const { drops } = lines.find(({ haunt }) => haunt.zone === zone.id)
  expect(drops).toEqual(expect.arrayContaining(zone.signature_drops))
})

test('an item says how it is had and what it is for, and every item that is named has an entry', () => {
  expect(itemOf('fur_coat')).toMatchObject({
    recipes: [{ count: 1, ingredients: [{ items: ['goat_fur'], count: 8 }] }],
    protectsIn: ['frostpeak'],
  })
  expect(itemOf('orb').otherSources).toEqual(expect.arrayContaining(['A gift with your starter', 'Sold by the trader']))
  expect(itemOf('exp_candy').guardians).toContainEqual({ zone: 'frostpeak', count: expect.any(Number) })
  const named = [
    ...lines.flatMap(({ drops }) => drops.map(({ item }) => item)),
    ...items.flatMap(({ recipes }) => recipes.flatMap(({ ingredients }) => ingredients.flatMap(({ items }) => items))),
  ]
  expect(named.filter((id) => !itemOf(id))).toEqual([])
})
