import type { Content } from '../../../content/content'
import type { Line } from '../../../content/creatures-schema'
import type { Hazard } from '../../../content/hazard-schema'
import type { Item } from '../../../content/item-catalog'
import type { Zone } from '../../../content/zones-schema'
import { registry } from '../../../minecraft/registry'

// Operators add, remove and rename things, so checks choose them by the part that they play.

export function startZone({ zones, start_zone }: Content): Zone {
  return zones.find(({ id }) => id === start_zone)!
}

/** The harmless lands that come right after the start. */
export function lowlands({ zones, start_zone, sea_zone }: Content): Zone[] {
  return zones.filter(
    ({ id, cave, hazard, after }) => !cave && !hazard && id !== sea_zone && after.includes(start_zone),
  )
}

/** Those on the surface come first. */
export function zonesWith(kind: Hazard['kind'], { zones }: Content): Zone[] {
  return zones.filter(({ hazard }) => hazard?.kind === kind).sort((a, b) => Number(a.cave) - Number(b.cave))
}

export function findItem({ items }: Content, fits: (item: Item) => unknown): Item | undefined {
  return items.all().find(fits)
}

/** As much of a hazard's gear as one player can wear at once. */
export function outfitFor({ gear }: Hazard, { items }: Content) {
  const pieces = gear.map((id) => items.get(id)).flatMap(({ id, armor }) => (armor ? { id, slot: armor.slot } : []))
  return pieces.filter(({ slot }, index) => pieces.findIndex((other) => other.slot === slot) === index)
}

/** It finds room beside its trainer anywhere. */
export function smallestLine({ lines }: Content): Line {
  const bulk = ({ forms }: Line) =>
    Math.max(
      ...forms.map(({ model, scale }) => {
        const { width, height } = registry.entitiesByName[model]!
        return Math.max(width!, height!) * scale
      }),
    )
  return [...lines.values()].sort((a, b) => bulk(a) - bulk(b))[0]!
}
