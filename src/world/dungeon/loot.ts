import type { ItemCount } from '../../content/fields'
import type { LootRarity, Raids } from '../../content/raids/raids-schema'
import type { Random } from '../../core/random'

type Entries = Raids['loot']['common']['gear']

export function rollChest({ loot }: Raids, rarity: LootRarity, random: Random): ItemCount[] {
  const { gear, gear_rolls, supplies, supply_rolls } = loot[rarity]
  const rolls = (entries: Entries, counts: [number, number]) =>
    Array.from({ length: random.int(...counts) }, () => rollOne(entries, random))
  return [...rolls(gear, gear_rolls), ...rolls(supplies, supply_rolls)]
}

/** What lies on the ground, or falls from a plain enemy. */
export function rollCommon({ loot: { common }, population }: Raids, random: Random): ItemCount {
  return rollOne(population.floor_gear ? [...common.supplies, ...common.gear] : common.supplies, random)
}

export function rollOne(entries: Entries, random: Random): ItemCount {
  const { item, count } = random.weighted(entries, ({ weight }) => weight)!
  return { item, count }
}
