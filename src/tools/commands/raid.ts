import { randomInt } from 'node:crypto'
import { extname } from 'node:path'
import type { Raids } from '../../content/raids/raids-schema'
import { UserError } from '../../core/user-error'
import { loadContent } from '../../game/load-content'
import { type Destination, planFloor } from '../../world/dungeon/plan-floor'
import { floorJson } from '../raid/floor-json'
import { floorText } from '../raid/floor-text'
import { contentCommand } from './content-command'
import { wholeNumber } from './options'
import { writeQuietly } from './output'

const FRESH_SEED = -1
const MAX_FLOORS = 1_000_000

export const raidCommand = contentCommand(
  'raid',
  'Preview or export raid floors',
  {
    biome: { type: 'string', requiresArg: true, describe: 'Counted from 0' },
    floor: { type: 'string', requiresArg: true, describe: 'Counted from 1' },
    tutorial: { type: 'boolean', conflicts: ['biome', 'floor'], describe: 'The tutorial floor instead' },
    seed: wholeNumber(
      'seed',
      `The recipe's by default. ${FRESH_SEED} gives a fresh one`,
      FRESH_SEED,
      Number.MAX_SAFE_INTEGER - MAX_FLOORS,
    ),
    count: wholeNumber('count', 'This many floors, each with the next seed', 1, MAX_FLOORS),
    json: { type: 'boolean', describe: 'Print one JSON object for each floor' },
    png: { type: 'string', requiresArg: true, describe: 'Draw the floor into this file' },
    schem: { type: 'string', requiresArg: true, describe: 'Write its blocks as a schematic, for WorldEdit' },
  },
  async ({ config, kinds, seed, count = 1, json, png, schem, ...place }) => {
    const content = loadContent(config, kinds)
    const { raids } = content
    const destination = destinationOf(raids, place)
    const wanted = seed ?? raids.biomes[destination === 'tutorial' ? 0 : destination.biome]!.seed
    const firstSeed = wanted === FRESH_SEED ? randomInt(2 ** 31) : wanted
    // `print` is told of each failure. With no listener, the stream would also throw it.
    process.stdout.on('error', () => {})

    for (let i = 0; i < count; i++) {
      const floor = planFloor(raids, destination, firstSeed + i)
      const title = `${titleOf(raids, destination)}, seed ${floor.seed}`
      const suffix = count > 1 ? `-${floor.seed}` : ''
      if (png !== undefined) {
        const { drawFloor } = await import('../raid/floor-picture.js')
        save(png, suffix, drawFloor(raids, floor, title))
      }
      if (schem !== undefined) {
        const { schematicOf } = await import('../raid/schematic.js')
        save(schem, suffix, schematicOf(content, floor, title))
      }
      if (!(await print(json ? JSON.stringify(floorJson(floor)) : floorText(raids, floor, title)))) return
    }
  },
)

/** The ranges are the ladder's, so they can be checked only once the content is read. */
function destinationOf({ ladder }: Raids, given: { tutorial?: boolean; biome?: string; floor?: string }): Destination {
  if (given.tutorial) return 'tutorial'
  if (given.biome === undefined || given.floor === undefined) {
    throw new UserError('Name a floor, with --biome and --floor, or with --tutorial')
  }
  const biome = wholeNumber('biome', '', 0, ladder.sizes.length - 1).coerce(given.biome)
  return { biome, floor: wholeNumber('floor', '', 1, ladder.sizes[biome]!.length).coerce(given.floor) }
}

function titleOf({ tutorial, biomes }: Raids, destination: Destination): string {
  return destination === 'tutorial' ? tutorial.name : `${biomes[destination.biome]!.name}, floor ${destination.floor}`
}

/** Says so on stderr, since stdout may be JSON. */
function save(path: string, suffix: string, contents: Buffer): void {
  const extension = extname(path)
  const named = path.slice(0, path.length - extension.length) + suffix + extension
  writeQuietly(named, contents)
  console.error(`Wrote ${named}`)
}

/** Waits for the reader, and gives false once it has gone. */
function print(line: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${line}\n`, (error?: NodeJS.ErrnoException | null) => {
      if (error && error.code !== 'EPIPE') reject(error)
      else resolve(!error)
    })
  })
}
