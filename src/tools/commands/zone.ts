import { createInterface } from 'node:readline'
import { blockOf, clamp, type Point } from '../../core/geometry'
import { UserError } from '../../core/user-error'
import { biomeName } from '../../minecraft/registry'
import { MAX_Y, MIN_Y } from '../../world/terrain'
import { zoneLabel } from '../../zones/labels'
import { chosenWorld } from './chosen-world'
import { contentCommand } from './content-command'
import { WORLD_OR_SEED } from './options'

/** Minecraft's own world border. */
const FURTHEST = 30_000_000

export const zoneCommand = contentCommand(
  'zone',
  'Read lines of "x y z", and print the biome and zone of each',
  { ...WORLD_OR_SEED, json: { type: 'boolean', describe: 'Print one JSON object for each line' } },
  async (args) => {
    if (args.world === undefined && args.seed === undefined) throw new UserError('Name a world, with --world or --seed')
    const { terrain, layout } = chosenWorld(args)
    let lineNumber = 0
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
      lineNumber++
      if (line.trim() === '') continue
      const at = blockOf(readPosition(line, lineNumber))
      const biomeId = terrain.biomeAt(at.x, clamp(at.y, MIN_Y, MAX_Y), at.z)
      const [biome, { zone }] = [biomeName(biomeId), layout.tagAt(at, biomeId)]
      console.log(
        args.json ? JSON.stringify({ biome, zone: zone.id, levels: zone.levels }) : `${zoneLabel(zone)}, ${biome}`,
      )
    }
  },
)

function readPosition(line: string, lineNumber: number): Point {
  const numbers = line.trim().split(/\s+/).map(Number)
  if (numbers.length !== 3 || !numbers.every((number) => Math.abs(number) <= FURTHEST)) {
    throw new UserError(`Line ${lineNumber}: expected "x y z", each within ${FURTHEST}, but got "${line.slice(0, 60)}"`)
  }
  return { x: numbers[0]!, y: numbers[1]!, z: numbers[2]! }
}
