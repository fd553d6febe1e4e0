import { readFileSync, statSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { simplify } from 'prismarine-nbt'
import { z } from 'zod'
import type { Point } from '../../core/geometry'
import { UserError } from '../../core/user-error'
import { AIR, blockName, type BlockState, blockState } from '../../minecraft/block-states'
import { isAir } from '../../minecraft/block-traits'
import { readNbt } from '../../minecraft/nbt'
import { MINECRAFT_VERSION } from '../../minecraft/registry'
import { normalizeId } from '../fields'
import { valueAt } from '../overlay'
import { MAX_STRUCTURE } from './parts'
/** The blocks of a Sponge schematic: east along a row, then south, and then up. */
export interface Schematic {
  readonly size: Point
  readonly blocks: Uint16Array
}

const MAX_MEGABYTES = 2
const GZIP = 0x1f8b
/** What schematics from older and newer versions of Minecraft call the blocks that have been renamed. */
const RENAMED = new Map([
  ['grass', 'short_grass'],
  ['grass_path', 'dirt_path'],
  ['iron_chain', 'chain'],
])

const palette = z.record(z.string(), z.int())
const varints = z.array(z.int())
const sides = z.object({ Width: z.int(), Height: z.int(), Length: z.int() })
const version2 = sides
  .extend({ Palette: palette, BlockData: varints })
  .transform(({ Palette, BlockData, ...rest }) => ({ ...rest, Blocks: { Palette, Data: BlockData } }))
const version3 = sides.extend({ Blocks: z.object({ Palette: palette, Data: varints }) })

/** Reads version 2 or 3. What it throws is the rest of a sentence that names the file. */
export function readSchematic(path: string): Schematic {
  const root = readRoot(path)
  const body = valueAt(root, ['Schematic']) ?? root
  const version = valueAt(body, ['Version'])
  if (version !== 2 && version !== 3)
    throw new UserError('is not a Sponge schematic of version 2 or 3. Save it again with WorldEdit 7')
  const { data, error } = (version === 2 ? version2 : version3).safeParse(body)
  if (!data) throw new UserError(`is damaged: its ${error.issues[0]!.path.join('.')} is missing or of the wrong type`)

  // The sides are unsigned.
  const size = { x: data.Width & 0xffff, y: data.Height & 0xffff, z: data.Length & 0xffff }
  const { side, height } = MAX_STRUCTURE
  if (size.x > side || size.z > side || size.y > height)
    throw new UserError(
      `is ${size.x} by ${size.z} blocks and ${size.y} high. The most is ${side} by ${side} and ${height} high`,
    )
  const states = new Map(Object.entries(data.Blocks.Palette).map(([name, index]) => [index, stateNamed(name)]))
  const indexes = readVarints(data.Blocks.Data)
  if (indexes.length !== size.x * size.y * size.z || !indexes.every((index) => states.has(index)))
    throw new UserError('is damaged: its blocks do not match its size and its palette')
  return { size, blocks: Uint16Array.from(indexes, (index) => states.get(index)!) }
}

function readRoot(path: string): unknown {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile()) throw new UserError('is not in the content folder')
  const maxOutputLength = MAX_MEGABYTES * 2 ** 20
  const tooLarge = new UserError(`holds more than ${MAX_MEGABYTES} MB`)
  if (stats.size > maxOutputLength) throw tooLarge
  try {
    const bytes = readFileSync(path)
    return simplify(readNbt(bytes.readUInt16BE() === GZIP ? gunzipSync(bytes, { maxOutputLength }) : bytes))
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge
    throw new UserError('cannot be read as NBT, so it is damaged or is no schematic', { cause })
  }
}

function stateNamed(name: string): BlockState {
  try {
    const state = blockState(normalizeId(name).replace(/^\w+/, (block) => RENAMED.get(block) ?? block))
    return isAir(state) || blockName(state) === 'structure_void' ? AIR : state
  } catch (cause) {
    throw new UserError(`has a block that Minecraft ${MINECRAFT_VERSION} lacks: ${(cause as Error).message}`, { cause })
  }
}

/** Seven bits at a time. NBT's bytes are signed, so one that is not the last is negative. */
function readVarints(bytes: readonly number[]): number[] {
  const values = []
  let [value, shift] = [0, 0]
  for (const byte of bytes) {
    value |= (byte & 127) << shift
    shift += 7
    if (byte < 0) continue
    values.push(value)
    value = shift = 0
  }
  return values
}
