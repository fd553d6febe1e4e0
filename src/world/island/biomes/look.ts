import { type Palette, palette } from '../../palette'
import type { Odds } from '../odds'
import { type Plant, inDrifts, small, submerged, tall } from '../plants'
import type { Feature } from '../shapes'

/** What a surface biome is made of, and what grows there. */
export interface Look {
  readonly top: Palette
  /** The few blocks under the top. */
  readonly soil: Palette
  /** The top, under water. */
  readonly bed: Palette
  /** The strata that slopes too steep for soil lay bare, from the bottom up and repeating. */
  readonly rock: Palette
  /** Whether snow lies on the land and ice on the water. */
  readonly frozen?: true
  /** By the column. None of them is in a walker's way. */
  readonly plants: Odds<Plant>
  readonly waterPlants: Odds<Plant>
  /** By the 4x4 cell. */
  readonly features: Odds<Feature>
  readonly waterFeatures: Odds<Feature>
}

export const strata = (...layers: [name: string, thickness: number][]): Palette =>
  layers.flatMap(([name, thickness]) => palette(...Array<string>(thickness).fill(name)))

export const grass = small('short_grass')
export const tallGrass = tall('tall_grass')
export const fern = small('fern')
export const mushrooms = small('red_mushroom', 'brown_mushroom')
export const seagrass = submerged('seagrass')
export const wildflowers = inDrifts(small('cornflower', 'poppy', 'dandelion', 'oxeye_daisy', 'azure_bluet'))

/** Every other look is this one, with changes. */
export const grassland: Look = {
  top: palette('grass_block'),
  soil: palette('dirt'),
  bed: palette('clay', 'sand', 'sand', 'gravel'),
  rock: strata(['stone', 5], ['andesite', 2], ['stone', 4], ['tuff', 1], ['stone', 3], ['andesite', 1]),
  plants: [
    [grass, 0.2],
    [tallGrass, 0.015],
    [wildflowers, 0.09],
  ],
  waterPlants: [[seagrass, 0.2]],
  features: [],
  waterFeatures: [],
}

export const sands: Look = {
  ...grassland,
  top: palette('sand'),
  soil: palette('sand'),
  rock: palette('sandstone'),
  plants: [],
}
