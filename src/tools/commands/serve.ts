import { SEED_OPTION, cliCommand, pluginOption, wholeNumber, worldOption } from './options'

const LOOPBACK = '127.0.0.1'

export const serveCommand = cliCommand(
  'serve',
  'Run the server',
  {
    world: worldOption('Where the world is saved'),
    seed: SEED_OPTION,
    port: { ...wholeNumber('port', '0 picks a free one', 0, 65_535), default: 25_565 },
    host: {
      type: 'string',
      requiresArg: true,
      default: LOOPBACK,
      describe: 'Any other makes the server check accounts',
    },
    online: { type: 'boolean', conflicts: 'offline', describe: 'Check accounts, whatever the host, as for a tunnel' },
    offline: { type: 'boolean', describe: 'Do not check accounts, and let anyone in under any name' },
    op: { type: 'string', array: true, requiresArg: true, default: [], describe: 'Make this player an operator' },
    plugin: pluginOption('Load this plugin, a file or a package; may be repeated'),
    'view-distance': { ...wholeNumber('view-distance', 'In chunks', 2, 32), default: 10 },
    'max-players': { ...wholeNumber('max-players', 'Operators may exceed it', 1, 1000), default: 100 },
    watch: { type: 'boolean', default: false, describe: 'Reload the content whenever one of its files is saved' },
    web: wholeNumber('web', 'Serve the web map and /metrics on this port; 0 picks a free one', 0, 65_535),
    'web-host': {
      type: 'string',
      requiresArg: true,
      implies: 'web',
      defaultDescription: LOOPBACK,
      describe: 'Anyone who can reach it sees where the players are',
    },
  },
  async ({ world, config, seed, op, plugin, watch, web, webHost, ...network }) => {
    // First, so that a port in use stops the start before a world is made. An empty host would mean every address.
    const webServer = web === undefined ? undefined : await openWebServer(webHost || LOOPBACK, web)
    // Merely loading the host takes over standard input, which other commands need.
    const { serve } = await import('../serve.js')
    await serve({ world, config, seed, watch, operators: [...op], plugins: plugin }, network, webServer)
  },
)

async function openWebServer(host: string, port: number) {
  const { WebServer } = await import('../web/web-server.js')
  return WebServer.open(host, port)
}
