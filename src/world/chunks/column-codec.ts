/**
 * A column as it is saved. Worlds outlive releases, so a change here, other than an optional key in the header, needs a
 * new version and a reader for the old one.
 *
 * The first byte is the version. The rest is gzip, whose checksum finds damage, of:
 *
 *   - a `Header` as one line of JSON;
 *   - a byte for each biome cell: its place in the header's biomes;
 *   - for each section: its cells, then its sky light and its block light unless the header gives their level,
 *     all laid out as in `Section`.
 */
import { constants, gunzipSync, gzipSync } from 'node:zlib'
import { z } from 'zod'
import { remembered } from '../../core/collections'
import { MAX_LIGHT } from '../../minecraft/block-light'
import { blockState, describeState } from '../../minecraft/block-states'
import { biomeId, biomeName } from '../../minecraft/registry'
import { SECTIONS } from '../terrain'
import type { ColumnData } from './column'
import { arraysOf, compact, toPalette } from './packing'
import { BIOME_CELLS, LIGHT_BYTES, SECTION_CELLS, type SectionLight, cellBits } from './section'

const VERSION = 1

const uniformLevel = z.int().min(0).max(MAX_LIGHT).nullable()
const headerSchema = z.object({
  biomes: z.array(z.string()).min(1),
  sections: z
    .array(z.object({ blocks: z.array(z.string()).min(1), skyLight: uniformLevel, blockLight: uniformLevel }))
    .length(SECTIONS),
  staleLight: z.array(z.int().min(0).lt(SECTIONS)).optional(),
})
type Header = z.infer<typeof headerSchema>

export function encodeColumn({ sections, biomes, staleLight }: ColumnData): Buffer {
  const { palette, places } = toPalette(biomes)
  const header: Header = {
    biomes: palette.map(biomeName),
    sections: sections.map((section) => ({
      blocks: section.palette.map(nameOf),
      skyLight: levelIfUniform(section.skyLight),
      blockLight: levelIfUniform(section.blockLight),
    })),
    ...(staleLight?.length && { staleLight: [...staleLight] }),
  }
  const body = [Buffer.from(`${JSON.stringify(header)}\n`), new Uint8Array(places), ...sections.flatMap(arraysOf)]
  return Buffer.concat([Buffer.of(VERSION), gzipSync(Buffer.concat(body), { level: constants.Z_BEST_SPEED })])
}

export function decodeColumn(bytes: Uint8Array): ColumnData {
  const version = bytes[0] ?? 0
  if (version > VERSION) {
    throw new Error(`A saved chunk is from a newer release: its format is ${version}, and this one reads ${VERSION}`)
  }
  try {
    if (version !== VERSION) throw new Error('it has no format version')
    return readBody(gunzipSync(bytes.subarray(1)))
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message
    throw new Error(`A saved chunk is damaged: ${reason}`, { cause })
  }
}

function readBody(body: Buffer): ColumnData {
  let end = body.indexOf('\n') + 1
  const header = headerSchema.parse(JSON.parse(body.toString('utf8', 0, end)))
  const take = (length: number) => body.subarray(end, (end += length))
  const biomeIds = header.biomes.map(biomeId)
  const biomes = take(SECTIONS * BIOME_CELLS).map((place) => biomeIds[place]!)
  const sections = header.sections.map(({ blocks, skyLight, blockLight }) => ({
    palette: blocks.map(stateOf),
    cells: take((SECTION_CELLS * cellBits(blocks.length)) / 8),
    skyLight: skyLight ?? take(LIGHT_BYTES),
    blockLight: blockLight ?? take(LIGHT_BYTES),
  }))
  if (end !== body.length) throw new Error(`it holds ${body.length} bytes, and its header describes ${end}`)
  const { staleLight } = header
  return { ...compact({ sections, biomes }), ...(staleLight && { staleLight }) }
}

const levelIfUniform = (light: SectionLight): number | null => (typeof light === 'number' ? light : null)

const nameOf = remembered(describeState)
const stateOf = remembered(blockState)
