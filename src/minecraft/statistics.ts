import { registry } from './registry'

/** The ids of a client's `custom_stat` registry, which minecraft-data lacks. One that it does not know disconnects it. */
const GENERAL = {
  leave_game: 0,
  play_time: 1,
  walk_one_cm: 6,
  crouch_one_cm: 7,
  sprint_one_cm: 8,
  boat_one_cm: 15,
  damage_dealt: 23,
  damage_taken: 26,
  deaths: 30,
  mob_kills: 31,
  player_kills: 33,
  fish_caught: 34,
  talked_to_villager: 35,
  traded_with_villager: 36,
  open_chest: 57,
}

type IdTable = Readonly<Record<string, { readonly id: number }>>

/** Each has its id in the `stat_type` registry, and the things that it counts. */
const TYPES: Record<string, { readonly id: number; readonly things: IdTable }> = {
  mined: { id: 0, things: registry.blocksByName },
  crafted: { id: 1, things: registry.itemsByName },

  picked_up: { id: 4, things: registry.itemsByName },
  killed: { id: 6, things: registry.entitiesByName },
  killed_by: { id: 7, things: registry.entitiesByName },
  custom: { id: 8, things: Object.fromEntries(Object.entries(GENERAL).map(([name, id]) => [name, { id }])) },
}

/** A row of the first page of the statistics screen, or a count of one block, item or mob, such as `mined:stone`. */
export type VanillaStatistic =
  keyof typeof GENERAL | `${'mined' | 'crafted' | 'picked_up' | 'killed' | 'killed_by'}:${string}`

/** Undefined for what a client has no row for, such as one of our own items. */
export function statisticIds(statistic: string): { categoryId: number; statisticId: number } | undefined {
  const [name = '', typeName = 'custom'] = statistic.split(':').reverse()
  const type = TYPES[typeName]
  return type && Object.hasOwn(type.things, name)
    ? { categoryId: type.id, statisticId: type.things[name]!.id }
    : undefined
}
