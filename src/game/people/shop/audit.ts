import type { Content } from '../../../content/content'
import type { ItemCount } from '../../../content/fields'
import type { Zone } from '../../../content/zones-schema'
import { attachment } from '../../../core/attachment'
import { allOf } from '../../../engine/wording'
import { suppliesFor } from '../../../zones/progression'
import { type Conversion, conversionsIn, dealing } from './conversions'
import { type Deal, goodsOf, listedDeals } from './deals'
import { findProfit } from './profit-proof'

/** What the trader's prices come to, beside all that can be made. */
export interface Audit {
  /** Those that are offered. Any that has a part in a fault is not. */
  readonly deals: readonly Deal[]
  readonly faults: readonly string[]
  /** How many the proof covers, besides the deals. */
  readonly conversions: number
}

export const auditOf = attachment((content: Content): Audit => {
  const conversions = conversionsIn(content)
  const earned = earnedProtection(content)
  const listed = listedDeals(content)
  const shortcuts = listed.filter(({ gives }) => earned.has(gives.item))
  const faults = shortcuts.map(
    ({ gives }) =>
      `the trader sells ${nameOf(gives, content)}, so nobody needs a guardian's drops to enter ${earned.get(gives.item)!.name}`,
  )

  let deals = listed.filter((deal) => !shortcuts.includes(deal))
  for (;;) {
    const loop = findProfit([...deals.map(dealing), ...conversions], content.people.currency)
    if (loop)
      faults.push(`this loop makes a profit: ${loop.map((step) => describeStep(step, content)).join(', then ')}`)
    const culprit = loop?.findLast(({ deal }) => deal)?.deal
    if (!culprit) return { deals, faults, conversions: conversions.length }
    deals = deals.filter((deal) => deal !== culprit)
  }
})

/** For a report. */
export function describeAudit({ deals, faults, conversions }: Audit): string {
  if (faults.length > 0) return faults.map((fault) => `The economy: ${fault}`).join('\n')
  return `The economy: no loop makes a profit, over ${deals.length} deals and ${conversions} ways to craft, smelt, dig or use up`
}

/** All that would let a player into a hazard without a guardian's drops, with a zone that has that hazard. */
function earnedProtection(content: Content): Map<string, Zone> {
  return new Map(
    content.zones.flatMap((zone) => {
      const { gear = [], effect } = zone.hazard ?? {}
      const { crafts, materials } = suppliesFor(gear, content)
      const drops = materials.filter(({ guardians, wilds }) => guardians.length > 0 && wilds.length === 0)
      if (drops.length === 0) return []
      const potions = content.items.all().filter(({ potion }) => potion && potion.effect === effect)
      const items = [...drops, ...crafts.map(({ result }) => result)].map(({ item }) => item)
      return [...items, ...potions.map(({ id }) => id)].map((item) => [item, zone] as const)
    }),
  )
}

function describeStep({ verb, inputs, outputs, deal }: Conversion, content: Content): string {
  const counted = (stack: ItemCount) => `${stack.count} ${nameOf(stack, content)}`
  if (deal) return `${verb} ${counted(goodsOf(deal))} for ${(deal.kind === 'sale' ? deal.gives : deal.costs).count}`
  const made = allOf(outputs.map(counted))
  return verb === 'craft' ? `craft ${made}` : `${verb} ${content.items.get(inputs[0]!.anyOf[0]!).name} for ${made}`
}

const nameOf = ({ item }: ItemCount, { items }: Content): string => items.get(item).name
