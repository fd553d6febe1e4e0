// What the tools do to a draft. Each changes it in place.
import type { Draft, DraftZone } from './api.js'

const UNNAMED = 'New zone'

const MAX_ID_LENGTH = 40

/** The gear that the editor can make, by slot. */
export const NEW_GEAR = { head: 'helmet', chest: 'chestplate', legs: 'leggings', feet: 'boots' }

/** Files may spell an id in any letter case, and with a prefix. */
export const plainId = (id: string): string =>
  id
    .trim()
    .toLowerCase()
    .replace(/^minecraft:/, '')

export const wordsOf = (id: string): string => id.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase())

/** By its id, or by one that it had. */
export function zoneIn({ zones }: Draft, id: string | undefined): DraftZone | undefined {
  return id === undefined ? undefined : zones.zones.find((zone) => idsOf(zone).includes(plainId(id)))
}

export function ownersOf(draft: Draft, biome: string, isCave = false): DraftZone[] {
  return draft.zones.zones.filter(
    ({ cave = false, biomes = [] }) => cave === isCave && biomes.some((each) => plainId(each) === biome),
  )
}

export function addZone(draft: Draft, saved: Draft): DraftZone {
  const levels = structuredClone(zoneIn(draft, draft.zones.start_zone)!.levels)
  const zone = { id: freeId(UNNAMED, zoneIds(draft, saved)), name: UNNAMED, levels }
  draft.zones.zones.push(zone)
  return zone
}

/** What came after it then comes after what it came after, so that the chain holds. */
export function removeZone(draft: Draft, zone: DraftZone): void {
  const isIt = (id: string) => zoneIn(draft, id) === zone
  const { zones } = draft
  for (const other of zones.zones) {
    if (other.after?.some(isIt))
      other.after = [...new Set(other.after.flatMap((id) => (isIt(id) ? (zone.after ?? []) : id)))]
  }
  zones.species &&= Object.fromEntries(Object.entries(zones.species).filter(([, id]) => !isIt(id)))
  zones.zones = zones.zones.filter((other) => other !== zone)
}

/** Until a zone is saved, its id follows its name. */
export function nameZone(draft: Draft, saved: Draft, zone: DraftZone, name: string): void {
  zone.name = name
  if (idsOf(zone).some((id) => zoneIn(saved, id))) return
  const taken = zoneIds(draft, saved).filter((id) => id !== zone.id)
  changeZoneId(draft, saved, zone, freeId(name, taken))
}

/** An id that was ever saved is kept under `was`, so that players' timers follow. */
export function changeZoneId(draft: Draft, saved: Draft, zone: DraftZone, id: string): void {
  const follow = (given: string) => (zoneIn(draft, given) === zone ? id : given)
  const { zones } = draft
  for (const other of zones.zones) if (other.after) other.after = other.after.map(follow)
  for (const [line, home] of Object.entries(zones.species ?? {})) zones.species![line] = follow(home)
  zones.start_zone = follow(zones.start_zone)
  zones.sea_zone = follow(zones.sea_zone)
  const former = idsOf(zone).filter((old) => old !== id && zoneIn(saved, old))
  zone.id = id
  if (former.length > 0) zone.was = former.length === 1 ? former[0] : former
  else delete zone.was
}

/** A zone with a region shares the biome. Any other takes all of it. */
export function giveBiome(draft: Draft, saved: Draft, zone: DraftZone, biome: string): void {
  const owners = ownersOf(draft, biome, zone.cave)
  for (const owner of zone.region ? [] : owners) {
    if (owner !== zone) owner.biomes = owner.biomes!.filter((each) => plainId(each) !== biome)
  }
  if (!owners.includes(zone)) zone.biomes = [...(zone.biomes ?? []), biome]
  if (zone.name === UNNAMED) nameZone(draft, saved, zone, wordsOf(biome))
}

/** With no zone, the line goes back to where it is dealt. */
export function pinLine({ zones }: Draft, line: string, zone: DraftZone | undefined): void {
  const others = Object.entries(zones.species ?? {}).filter(([each]) => plainId(each) !== line)
  zones.species = { ...Object.fromEntries(others), ...(zone && { [line]: zone.id }) }
}

/** Makes a piece of armour that protects from the zone's hazard. */
export function addGear(draft: Draft, zone: DraftZone, slot: keyof typeof NEW_GEAR, taken: readonly string[]): string {
  const name = `${zone.name.slice(0, 32)} ${wordsOf(NEW_GEAR[slot])}`
  const id = freeId(name, taken)
  draft.items.items[id] = { name, looks_like: `leather_${NEW_GEAR[slot]}`, armor: { slot, points: 1 } }
  zone.hazard!.gear = [...(zone.hazard!.gear ?? []), id]
  return id
}

/** Until an item is saved, its id follows its name. Returns the id. */
export function nameItem(draft: Draft, saved: Draft, old: string, name: string, taken: readonly string[]): string {
  const { items } = draft
  items.items[old]!.name = name
  if (Object.hasOwn(saved.items.items, old)) return old
  const others = taken.filter((each) => each !== old)
  const id = freeId(name, others)
  const follow = (given: string) => (given === old ? id : given)
  items.items = Object.fromEntries(Object.entries(items.items).map(([key, item]) => [follow(key), item]))
  replaceItems(draft.zones, follow)
  return id
}

/** Gear that was made and then taken off its zone would only litter the file. */
export function dropUnusedGear(draft: Draft, saved: Draft): void {
  const used = new Set(Object.keys(saved.items.items))
  replaceItems(draft.zones, (id) => {
    used.add(id)
    return id
  })
  draft.items.items = Object.fromEntries(Object.entries(draft.items.items).filter(([id]) => used.has(id)))
}

function replaceItems(within: object, replace: (id: string) => string): void {
  for (const [key, value] of Object.entries(within) as [string, unknown][]) {
    if (key === 'item' && typeof value === 'string') Reflect.set(within, key, replace(value))
    else if (key === 'gear' && Array.isArray(value)) Reflect.set(within, key, value.map(replace))
    else if (typeof value === 'object' && value) replaceItems(value, replace)
  }
}

const idsOf = ({ id, was = [] }: DraftZone): string[] => [id, was].flat().map(plainId)

/** Those of removed zones too, or a new zone would inherit their timers. */
export const zoneIds = (...drafts: Draft[]): string[] => drafts.flatMap(({ zones }) => zones.zones.flatMap(idsOf))

function freeId(name: string, taken: readonly string[]): string {
  const letters = name.normalize('NFD').replace(/\p{M}|'/gu, '')
  const words = letters.toLowerCase().match(/[a-z0-9]+/g) ?? ['unnamed']
  const stem = words.join('_').slice(0, MAX_ID_LENGTH - '_100'.length)
  let id = stem
  for (let number = 2; taken.includes(id); number++) id = `${stem}_${number}`
  return id
}
