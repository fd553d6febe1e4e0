import { biomeId, biomeName, registry } from './registry'

// A client's own numbers. It also moves the snow line by up to 8 blocks from place to place.
const SNOWS_BELOW = 0.15
const COOLS_ABOVE_Y = 80
const COOLING_PER_BLOCK = 0.05 / 40

/** What a client draws at this height while it is told that it rains. In a dry biome that is nothing. */
export function precipitationIn(biome: number, y = COOLS_ABOVE_Y): 'rain' | 'snow' | undefined {
  const { has_precipitation, temperature } = registry.biomes[biome]!
  if (!has_precipitation) return undefined
  return temperature - Math.max(0, y - COOLS_ABOVE_Y) * COOLING_PER_BLOCK < SNOWS_BELOW ? 'snow' : 'rain'
}

export const isHumid = (biome: number): boolean => /jungle|swamp|mushroom/.test(biomeName(biome))

/** No warmer than a taiga. */
export const isChilly = (biome: number): boolean =>
  registry.biomes[biome]!.temperature <= registry.biomes[biomeId('old_growth_pine_taiga')]!.temperature
