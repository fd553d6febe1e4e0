import type { Hazard } from '../../content/hazard-schema'
import type { Zone } from '../../content/zones-schema'
import { lerp } from '../../core/geometry'
import { rgbOf } from '../../minecraft/map-colors'

export type Color = readonly [red: number, green: number, blue: number]

export const PAPER: Color = [17, 26, 38]
export const INK: Color = [240, 236, 224]
export const FAINT_INK: Color = [150, 165, 182]
export const GOLD: Color = [255, 205, 74]
export const WHITE: Color = [255, 255, 255]
export const SHALLOWS: Color = [92, 172, 200]
export const DEEPS: Color = [28, 66, 112]

export const hazardColor = ({ color }: Hazard): Color => rgbOf(parseInt(color.slice(1), 16))

/** The first pattern that fits a biome's name gives its colours. Zones with like biomes take them in turn. */
const FAMILIES: readonly (readonly [RegExp, ...number[]])[] = [
  [/beach|shore|ocean/, 0xeadfb8, 0xb9d3cf],
  [/desert/, 0xeeb45e, 0xe0c883],
  [/badlands/, 0xcf7444],
  [/peaks|slopes|ice|snowy_plains/, 0xe9f0f7, 0xbcd4ea],
  [/taiga|^grove|windswept/, 0x6c9a96, 0x7d8f7a],
  [/swamp/, 0x7d7098, 0x66704a],
  [/jungle/, 0x2b9158, 0x1f7a66],
  [/lush/, 0x72d06a],
  [/dripstone/, 0xcf9d72],
  [/basalt/, 0xf2643c],
  [/deep_dark/, 0x2c9db0],
  [/./, 0xb4e07c, 0x7fbb58, 0xc48d6a, 0xc6c262, 0xd79bb4, 0x8fa9d8],
]

/** A colour for each zone, from its first biome. Once a family's colours run out, they come round again, darker. */
export function zoneColors(zones: readonly Zone[]): Map<Zone, Color> {
  const familyOf = (zone: Zone) => FAMILIES.find(([pattern]) => pattern.test(zone.biomes[0] ?? 'none'))!
  return new Map(
    zones.map((zone, index) => {
      const [, ...choices] = familyOf(zone)
      const turn = zones.slice(0, index).filter((other) => familyOf(other) === familyOf(zone)).length
      const color = rgbOf(choices[turn % choices.length]!)
      return [zone, blend(PAPER, color, 0.75 ** Math.floor(turn / choices.length))]
    }),
  )
}

export function blend(from: Color, to: Color, share: number): Color {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)]
}

export const css = (color: Color): string => `rgb(${color.map(Math.round).join()})`
