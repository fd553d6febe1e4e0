import type { Zone } from '../content/zones-schema'

export const bandLabel = ({ levels: [low, high] }: Zone): string => `Lv ${low}-${high}`

export const zoneLabel = (zone: Zone): string => `${zone.name} (${bandLabel(zone)})`
