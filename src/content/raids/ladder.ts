import { clamp } from '../../core/geometry'
import type { Raids, Tier } from './raids-schema'

/** One floor of the ladder. Biomes count from 0, and floors from 1. */
export interface Rung {
  readonly biome: number
  readonly floor: number
}

/** All that the ladder decides about a floor. */
export interface FloorSpec extends Rung {
  readonly size: number
  readonly zones: readonly { readonly tier: Tier; readonly mini_boss: boolean }[]
  /** A zone's box reaches this many tiles to each side of its centre. */
  readonly halfWidth: number
  readonly halfHeight: number
  /** Its side in tiles, or 0 for none. */
  readonly vaultSize: number
  readonly isBossFloor: boolean
  readonly danger: number
  readonly lootMul: number
}

/** Every floor, in the order in which they unlock. */
export function rungsOf({ ladder }: Pick<Raids, 'ladder'>): Rung[] {
  return ladder.sizes.flatMap((sizes, biome) => sizes.map((_, index) => ({ biome, floor: index + 1 })))
}

export function floorSpec(
  { ladder, generation }: Pick<Raids, 'ladder' | 'generation'>,
  { biome, floor }: Rung,
): FloorSpec {
  const sizes = ladder.sizes[biome]!
  const size = sizes[floor - 1]!
  const isBossFloor = floor === sizes.length
  const { first, middle, boss, bonus, bonus_per_biome } = ladder.zones
  const bonusZones = Array.from({ length: biome * bonus_per_biome }, (_, index) => bonus[index % bonus.length]!)
  const half = ({ share, limits }: Raids['generation']['zone_half_width']) => Math.round(clamp(share * size, ...limits))
  const { vault } = generation
  return {
    biome,
    floor,
    size,
    zones: [...(isBossFloor ? boss : floor === 1 ? first : middle), ...bonusZones],
    halfWidth: half(generation.zone_half_width),
    halfHeight: half(generation.zone_half_height),
    vaultSize: floor < ladder.vault_from_floor ? 0 : size < vault.large_from ? vault.small : vault.large,
    isBossFloor,
    danger: tidy(1 + ladder.danger_per_biome * biome + ladder.danger_per_floor * (floor - 1)),
    lootMul: tidy(1 + ladder.loot_per_biome * biome),
  }
}

/** The tutorial has a map of its own, and is otherwise like the first floor. */
export function tutorialSpec(raids: Pick<Raids, 'ladder' | 'generation' | 'tutorial'>): FloorSpec {
  const { grid, zones, vault } = raids.tutorial
  return {
    ...floorSpec(raids, { biome: 0, floor: 1 }),
    size: grid.length,
    zones: zones.map(({ tier, mini_boss }) => ({ tier, mini_boss })),
    vaultSize: vault ? vault[2] - vault[0] + 1 : 0,
    isBossFloor: false,
  }
}

/** How many guards stand in a box of `area` tiles, if a zone of full size would have `fullCount`. */
export function guardCount({ population }: Pick<Raids, 'population'>, fullCount: number, area: number): number {
  return Math.max(1, Math.round(fullCount * clamp(area / population.full_zone_area, population.least_guard_share, 1)))
}

/** How many of each thing stand in the open, outside the zones and the vault. */
export function openCounts({ population, biomes }: Pick<Raids, 'population' | 'biomes'>, spec: FloorSpec) {
  const recipe = biomes[spec.biome]!
  const oneFor = (tiles: number, multiplier = 1) => Math.round((spec.size ** 2 * multiplier) / tiles)
  return {
    exits: recipe.exit_portals ?? population.exit_portals,
    descents: recipe.descent ? 1 : 0,
    roamers: oneFor(recipe.tiles_per_roamer),
    rivals: Math.min(population.most_rivals, oneFor(recipe.tiles_per_rival)),
    chests: oneFor(population.tiles_per_chest, spec.lootMul),
    groundLoot: oneFor(population.tiles_per_ground_loot, spec.lootMul),
  }
}

/** So that 2.16 is not 2.1599999999999997. */
const tidy = (value: number): number => Number(value.toFixed(6))
