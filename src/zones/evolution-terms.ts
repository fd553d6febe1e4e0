import type { Content } from '../content/content'
import type { Form } from '../content/creatures-schema'

/** What takes a trainer's creature into a form, such as `Lv 17, by a trade or with 1 Diamond`. */
export function evolutionTerms(form: Form, content: Content): string {
  const ways = waysInto(form, content)
  return ways ? `Lv ${form.level}, ${ways}` : `Lv ${form.level}`
}

/** Such as `in Lush Caves`. Empty if its level is enough. */
export function waysInto({ needs }: Form, { items, zones }: Content): string {
  const zone = zones.find(({ id }) => id === needs?.zone)
  if (!needs || (needs.zone && !zone)) return ''
  const ways = [
    needs.trade && 'by a trade',
    zone && `in ${zone.name}`,
    needs.item && `with 1 ${items.get(needs.item).name}`,
  ]
  return ways.filter(Boolean).join(' or ')
}
