import { DEFAULT_WORLD } from '../../plugin/settings'
import { SEED_OPTION, cliCommand, wholeNumber } from './options'

export const serveCommand = cliCommand(
  'serve',
  'Run the server',
  {
    world: { type: 'string', requiresArg: true, default: DEFAULT_WORLD, describe: 'Where the world is saved' },
    seed: SEED_OPTION,
    port: { ...wholeNumber('port', '0 picks a free one', 0, 65_535), default: 25_565 },
    host: {
      type: 'string',
      requiresArg: true,
      default: '127.0.0.1',
      describe: 'Any other makes the server check accounts',
    },
    offline: { type: 'boolean', default: false, describe: 'Do not check accounts, whatever the host' },
    op: { type: 'string', array: true, requiresArg: true, default: [], describe: 'Make this player an operator' },
    'view-distance': { ...wholeNumber('view-distance', 'In chunks', 2, 32), default: 10 },
    'max-players': { ...wholeNumber('max-players', 'Operators may exceed it', 1, 1000), default: 100 },
  },
  async ({ world, config, seed, op, ...network }) => {
    // Merely loading the host takes over standard input, which other commands need.
    const { serve } = await import('../serve.js')
    await serve({ world, config, seed, operators: [...op] }, network)
  },
)
