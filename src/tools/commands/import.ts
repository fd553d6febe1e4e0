import { resolve } from 'node:path'
import { UserError } from '../../core/user-error'
import { loadContent } from '../../game/load-content'
import type { Place } from '../../world/chunk-area'
import { LARGEST_RADIUS } from '../worlds/import-plan'
import { contentCommand } from './content-command'
import { positional, wholeNumber, worldOption } from './options'

export const importCommand = contentCommand(
  'import <vanilla>',
  'Make a world from a Java Edition one, of 1.18 or later',
  {
    vanilla: positional('The folder that holds region/. It is only read'),
    world: worldOption('A new or empty folder to save to'),
    radius: wholeNumber('radius', 'Take only the land within this many blocks of the spawn point', 0, LARGEST_RADIUS),
    center: {
      type: 'string',
      requiresArg: true,
      implies: 'radius',
      describe: 'Measure the radius from here instead, as in --center=-200,350',
      coerce: readPlace,
    },
    'skip-unreadable': { type: 'boolean', default: false, describe: 'Make sea of older, newer and damaged chunks' },
    'build-nothing': {
      type: 'boolean',
      default: false,
      describe: 'Add no camp, landmark, waystone or gate to the land',
    },
  },
  async ({ vanilla, world, radius, center, skipUnreadable, buildNothing, config, kinds }) => {
    const content = loadContent(config, kinds)
    const { importWorld } = await import('../worlds/import-world.js')
    const { describeImport } = await import('../worlds/import-report.js')
    const result = await importWorld(
      { from: vanilla, to: world, radius, center, skipUnreadable, buildNothing, config },
      content,
    )
    for (const line of describeImport(result, content)) console.log(line)
    console.log(`Made a new world in ${resolve(world)}`)
    console.log(`Play it with: cobblesurvival serve --world ${quoted(world)}`)
  },
)

/** Double quotes are the only kind that every system's shell takes. */
const quoted = (path: string): string => (path.includes(' ') ? `"${path}"` : path)

function readPlace(given: unknown): Place {
  const [, x, z] = /^(-?\d{1,8}), ?(-?\d{1,8})$/.exec(String(given)) ?? []
  if (!x) throw new UserError(`--center must be X,Z in blocks, not "${String(given)}"`)
  return { x: Number(x), z: Number(z) }
}
