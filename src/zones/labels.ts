import type { Hazard } from '../content/hazard-schema'
import type { Zone } from '../content/zones-schema'

export const bandLabel = ({ levels: [low, high] }: Zone): string => `Lv ${low}-${high}`

export const zoneLabel = (zone: Zone): string => `${zone.name} (${bandLabel(zone)})`

/** As in "Beware the thin air". */
export const hazardLabel = ({ kind }: Pick<Hazard, 'kind'>): string => kind.replaceAll('_', ' ')
