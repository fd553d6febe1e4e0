import { auditOf, describeAudit } from '../../../src/game/people/shop/audit'
import { goodsOf, listedDeals } from '../../../src/game/people/shop/deals'
import { shipped } from '../../support/testbed'

const withTrader = (trader, recipes = []) => {
  const offers = (table) => new Map(Object.entries(table).map(([id, [count, price]]) => [id, { id, count, price }]))
  const edits = Object.fromEntries(Object.entries(trader).map(([side, table]) => [side, offers(table)]))
  return {
    ...shipped,
    recipes: recipes.length > 0 ? [...shipped.recipes, ...recipes] : shipped.recipes,
    people: { ...shipped.people, trader: { ...shipped.people.trader, ...edits } },
  }
}
const goods = (audit, kind) => audit.deals.filter((deal) => deal.kind === kind).map((deal) => goodsOf(deal).item)

test('the shipped trader buys every signature drop, and no loop makes a profit', () => {
  const audit = auditOf(shipped)
  const drops = shipped.zones.flatMap(({ signature_drops }) => signature_drops.map(({ item }) => item))
  expect(audit.faults).toEqual([])
  expect(new Set(goods(audit, 'sale'))).toEqual(new Set(drops))
  expect(describeAudit(audit)).toMatch(/no loop makes a profit, over \d+ deals and \d{4} ways/)
})

test('of all that guardians drop, it sells only plain orbs and torches', () => {
  const drops = shipped.zones.flatMap(({ guardian }) => guardian.drops.map(({ item }) => item))
  expect(goods(auditOf(shipped), 'purchase').filter((item) => drops.includes(item))).toEqual(['orb', 'torch'])
})

const DOUBLING = { pattern: ['ab'], key: { a: ['echo_shard'], b: ['bread'] }, result: { item: 'echo_shard', count: 2 } }

test.each(
  [
    [
      'selling straight back',
      { sells: { bread: [4, 1] }, buys: { bread: [3, 1] } },
      'buy 4 Bread for 1, then sell 3 Bread for 1',
    ],
    [
      'a chain of crafts',
      { sells: { oak_log: [1, 1] }, buys: { stick: [7, 1] } },
      'buy 1 Oak Log for 1, then craft 4 Oak Planks, then craft 4 Stick, then sell 7 Stick for 1',
    ],
    ['smelting', { sells: { sand: [2, 1] }, buys: { glass: [1, 1] } }, 'smelt Sand for 1 Glass, then sell'],
    ['digging', { sells: { melon: [1, 2] }, buys: { melon_slice: [3, 1] } }, 'place and dig Melon for 7 Melon Slice'],
    ['an empty dish', { sells: { rabbit_stew: [2, 1] }, buys: { bowl: [1, 1] } }, 'use up Rabbit Stew for 1 Bowl'],
    [
      'making the money itself',
      { sells: { emerald_block: [1, 8] } },
      'buy 1 Block of Emerald for 8, then craft 9 Emerald',
    ],
    [
      'breeding what is not for sale',
      { sells: { bread: [4, 1] } },
      'craft 2 Echo Shard, then sell 1 Echo Shard',
      [DOUBLING],
    ],
  ].map(([name, trader, steps, recipes = []]) => ({ name, trader, steps, recipes })),
)('a profit by $name is caught, and a deal of that loop is withdrawn', ({ trader, steps, recipes }) => {
  const content = withTrader(trader, recipes)
  const { faults, deals } = auditOf(content)
  expect(faults).toEqual([expect.stringContaining(steps)])
  expect(deals).toHaveLength(listedDeals(content).length - 1)
})

test('a loop that only breaks even passes', () => {
  const trader = { sells: { oak_log: [1, 1], emerald_block: [1, 9] }, buys: { stick: [8, 1] } }
  expect(auditOf(withTrader(trader)).faults).toEqual([])
})

test("whatever would spare a player a guardian's drops is not sold", () => {
  const audit = auditOf(
    withTrader({ sells: { heat_rock: [1, 9], fur_coat: [1, 9], mire_waders: [1, 9], bread: [1, 1] } }),
  )
  expect(audit.faults).toHaveLength(3)
  expect(audit.faults[0]).toBe("the trader sells Heat Rock, so nobody needs a guardian's drops to enter Frostpeak")
  expect(goods(audit, 'purchase')).toEqual(['bread'])
})
