import { biomeId } from '../../../minecraft/registry'
import { DRYLANDS } from './drylands'
import { HIGHLANDS } from './highlands'
import type { Look } from './look'
import { LOWLANDS } from './lowlands'
import { TROPICS } from './tropics'
import { WATERS } from './waters'

export type SurfaceBiome = keyof typeof LOOKS

export const lookOf = (biome: number): Look => looksById[biome]!

const LOOKS = { ...LOWLANDS, ...DRYLANDS, ...TROPICS, ...HIGHLANDS, ...WATERS }

const looksById: Look[] = []
for (const [name, look] of Object.entries(LOOKS)) looksById[biomeId(name)] = look
