import type { Content } from '../../../content/content'
import type { ItemCount } from '../../../content/fields'
import { wageOf } from '../pay'

/** One exchange with the trader. A `purchase` is the player's. */
export interface Deal {
  readonly kind: 'purchase' | 'sale'
  readonly costs: ItemCount
  readonly gives: ItemCount
}

/** All that the content asks for, sound or not. */
export function listedDeals(content: Content): Deal[] {
  const { currency, trader } = content.people
  const money = (count: number) => ({ item: currency, count })
  const buys = new Map([...dropOffers(content), ...trader.buys])
  const deals = [
    ...[...trader.sells].map(([item, { count, price }]): Deal => ({
      kind: 'purchase',
      costs: money(price),
      gives: { item, count },
    })),
    ...[...buys].map(([item, { count, price }]): Deal => ({
      kind: 'sale',
      costs: { item, count },
      gives: money(price),
    })),
  ]
  return deals.filter((deal) => content.items.has(goodsOf(deal).item))
}

/** The side of it that is not money. */
export const goodsOf = ({ kind, costs, gives }: Deal): ItemCount => (kind === 'purchase' ? gives : costs)

/** The drops of one win fetch about a wage. One that drops in several zones is priced by the easiest. */
function dropOffers(content: Content): Map<string, { count: number; price: number }> {
  const { currency, trader } = content.people
  const offers = new Map<string, { count: number; price: number }>()
  for (const zone of content.zones.toSorted((a, b) => wageOf(a, content) - wageOf(b, content))) {
    for (const { item, count, chance } of zone.signature_drops) {
      if (offers.has(item) || item === currency || trader.sells.has(item)) continue
      const each = Math.min(
        trader.most_per_drop,
        wageOf(zone, content) / (zone.signature_drops.length * count * chance),
      )
      offers.set(item, each >= 1 ? { count: 1, price: Math.round(each) } : { count: Math.round(1 / each), price: 1 })
    }
  }
  return offers
}
