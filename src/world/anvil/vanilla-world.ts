import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Point } from '../../core/geometry'
import { UserError } from '../../core/user-error'
import type { ChunkPosition } from '../chunk-area'
import { LEVEL_FILE, readSpawn } from './level-dat'
import { REGION_CHUNKS } from './region-file'
import { TooOldError, describeFault } from './saved-nbt'

/** What a look at a Java Edition world's folder tells. */
export interface VanillaWorld {
  readonly regionFolder: string
  /** The north-west chunk of each. */
  readonly regions: readonly ChunkPosition[]
  readonly spawn: Point | undefined
  /** Why it has no spawn, if it has none. */
  readonly noSpawn?: string
}

/** Minecraft 26.1 moved the overworld. The last is for someone who names the region folder itself. */
const REGION_FOLDERS = ['dimensions/minecraft/overworld/region', 'region', '.']
const REGION_NAME = /^r\.(0|-?[1-9]\d{0,5})\.(0|-?[1-9]\d{0,5})\.mca$/

export function openVanillaWorld(folder: string): VanillaWorld {
  if (!isFolder(folder))
    throw new UserError(`${folder} is not a folder. Name the one that holds level.dat and region/.`)
  const spawn = spawnIn(join(folder, LEVEL_FILE))
  for (const regionFolder of REGION_FOLDERS.map((name) => join(folder, name)).filter(isFolder)) {
    const names = readdirSync(regionFolder).sort()
    const regions = names.flatMap((name) => {
      const [, x, z] = REGION_NAME.exec(name) ?? []
      return x ? { x: Number(x) * REGION_CHUNKS, z: Number(z) * REGION_CHUNKS } : []
    })
    if (regions.length > 0) return { regionFolder, regions, ...spawn }
    const ancient = names.find((name) => name.endsWith('.mcr'))
    if (ancient) throw tooOld(join(regionFolder, ancient), new TooOldError(undefined))
  }
  throw new UserError(`${folder} has no region files (region/r.X.Z.mca), so it is not a Java Edition world`)
}

function spawnIn(path: string): Pick<VanillaWorld, 'spawn' | 'noSpawn'> {
  if (!existsSync(path)) return { spawn: undefined, noSpawn: `there is no ${LEVEL_FILE}` }
  const file = readFileSync(path)
  try {
    const spawn = readSpawn(file)
    return spawn ? { spawn } : { spawn, noSpawn: `${path} gives no spawn point in the overworld` }
  } catch (error) {
    if (error instanceof TooOldError) throw tooOld(path, error)
    return { spawn: undefined, noSpawn: `${path} ${describeFault(error)}` }
  }
}

function tooOld(path: string, { message }: TooOldError): UserError {
  return new UserError(`${path} ${message}. Open the world in 1.18 or later, and visit the land that you want.`)
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory()
