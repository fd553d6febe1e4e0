import { gzipSync } from 'node:zlib'
import { byte, comp, int, list, long, string } from 'prismarine-nbt'
import { z } from 'zod'
import type { Point } from '../../core/geometry'
import { writeNbt } from '../../minecraft/nbt'
import { MINECRAFT_VERSION, registry } from '../../minecraft/registry'
import type { Long } from '../chunks/longs'
import { SEA_BIOME, SEA_LAYERS } from '../imported/sea'
import { COMPRESSION, decompress } from './compression'
import { OLDEST_DATA_VERSION, TooOldError, parseNbt } from './saved-nbt'

export const LEVEL_FILE = 'level.dat'

export interface Level {
  readonly name: string
  readonly seed: number
  readonly spawn: Point
  /** In ticks, as is the hour. */
  readonly age: number
  readonly hour: number
}

const ANVIL_VERSION = 19133
const OVERWORLD = 'minecraft:overworld'

const levelDat = z.object({
  Data: z.object({
    DataVersion: z.int().optional(),
    SpawnX: z.int().optional(),
    SpawnY: z.int().optional(),
    SpawnZ: z.int().optional(),
    /** In place of those three, in later versions. */
    spawn: z.object({ pos: z.tuple([z.int(), z.int(), z.int()]), dimension: z.string().default(OVERWORLD) }).optional(),
  }),
})

/** The overworld's spawn point in a level.dat, if it has one. Throws what `describeFault` explains. */
export function readSpawn(file: Buffer): Point | undefined {
  const { DataVersion, SpawnX, SpawnY, SpawnZ, spawn } = levelDat.parse(
    parseNbt(decompress(COMPRESSION.gzip, file)),
  ).Data
  if (DataVersion !== undefined && DataVersion < OLDEST_DATA_VERSION) throw new TooOldError(DataVersion)
  const [x, y, z] = spawn?.dimension === OVERWORLD ? spawn.pos : [SpawnX, SpawnY, SpawnZ]
  return x === undefined || y === undefined || z === undefined ? undefined : { x, y, z }
}

export function writeLevel({ name, seed, spawn, age, hour }: Level): Buffer {
  const dataVersion = int(registry.version.dataVersion!)
  const data = {
    version: int(ANVIL_VERSION),
    DataVersion: dataVersion,
    Version: comp({ Id: dataVersion, Name: string(MINECRAFT_VERSION), Series: string('main'), Snapshot: byte(0) }),
    LevelName: string(name),
    initialized: byte(1),
    allowCommands: byte(1),
    GameType: int(0),
    Difficulty: byte(2),
    SpawnX: int(spawn.x),
    SpawnY: int(spawn.y),
    SpawnZ: int(spawn.z),
    Time: longOf(age),
    DayTime: longOf(hour),
    DataPacks: comp({ Enabled: list(string(['vanilla'])), Disabled: list(string([])) }),
    WorldGenSettings: comp({
      seed: longOf(seed),
      generate_features: byte(0),
      bonus_chest: byte(0),
      dimensions: comp(dimensionTags()),
    }),
  }
  return gzipSync(writeNbt(comp({ Data: comp(data) }, '')))
}

/** Minecraft fills in whatever was not exported with a flat sea, and has its usual Nether and End. */
function dimensionTags() {
  const id = (name: string) => string(`minecraft:${name}`)
  const dimension = (type: string, generator: object) => comp({ type: id(type), generator: comp(generator) })
  const noise = (settings: string, biomes: object) => ({
    type: id('noise'),
    settings: id(settings),
    biome_source: comp(biomes),
  })
  const layers = SEA_LAYERS.map(({ block, height }) => ({ block: id(block), height: int(height) }))
  const sea = { biome: id(SEA_BIOME), layers: list(comp(layers)), structure_overrides: list(string([])) }
  return {
    [OVERWORLD]: dimension('overworld', { type: id('flat'), settings: comp(sea) }),
    'minecraft:the_nether': dimension('the_nether', noise('nether', { type: id('multi_noise'), preset: id('nether') })),
    'minecraft:the_end': dimension('the_end', noise('end', { type: id('the_end') })),
  }
}

const longOf = (value: number) => long([Math.floor(value / 2 ** 32), value | 0] satisfies Long)
