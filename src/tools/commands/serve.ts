import { UserError } from '../../core/user-error'
import { findSettingsFile, strayVariables, unreadSettingsFile } from '../../plugin/load-settings'
import { LOOPBACK } from '../../plugin/settings'
import { cliCommand, NETWORK_OPTION, pluginOption, SEED_OPTION, wholeNumber, worldOption } from './options'

export const serveCommand = cliCommand(
  'serve',
  'Run the server',
  {
    world: worldOption('Where the world is saved'),
    seed: SEED_OPTION,
    port: { ...wholeNumber('port', '0 picks a free one', 0, 65_535), defaultDescription: '25565' },
    host: {
      type: 'string',
      requiresArg: true,
      defaultDescription: LOOPBACK,
      describe: 'Any other makes the server check accounts',
    },
    online: { type: 'boolean', conflicts: 'offline', describe: 'Check accounts, whatever the host, as for a tunnel' },
    offline: { type: 'boolean', describe: 'Do not check accounts, and let anyone in under any name' },
    'velocity-secret-file': {
      type: 'string',
      requiresArg: true,
      describe: "Velocity's forwarding.secret. Players can then join only through Velocity",
    },
    'proxy-protocol-from': {
      type: 'string',
      array: true,
      requiresArg: true,
      describe: 'Take PROXY protocol headers from this address or range; may be repeated',
    },
    network: NETWORK_OPTION,
    'server-name': { type: 'string', requiresArg: true, describe: "This server's name in the network" },
    'public-address': {
      type: 'string',
      requiresArg: true,
      describe: 'HOST:PORT, where other servers of the network send players',
    },
    op: { type: 'string', array: true, requiresArg: true, describe: 'Make this player an operator' },
    plugin: pluginOption('Load this plugin, a file or a package; may be repeated'),
    'view-distance': { ...wholeNumber('view-distance', 'In chunks', 2, 32), defaultDescription: '10' },
    'max-players': { ...wholeNumber('max-players', 'Operators may exceed it', 1, 1000), defaultDescription: '100' },
    watch: { type: 'boolean', describe: 'Reload the content whenever one of its files is saved' },
    edit: wholeNumber('edit', 'Serve the zone editor on this port, to this machine; 0 picks a free one', 0, 65_535),
    web: wholeNumber('web', 'Serve the web map and /metrics on this port; 0 picks a free one', 0, 65_535),
    'web-host': {
      type: 'string',
      requiresArg: true,
      defaultDescription: LOOPBACK,
      describe: 'Anyone who can reach it sees where the players are',
    },
  },
  async (flags, settings) => {
    if (flags.webHost !== undefined && settings.web.port === undefined) throw new UserError('--web-host needs --web')
    const file = findSettingsFile(flags.settings, flags.config)?.path
    if (file !== undefined) console.log(`Read the settings in ${file}`)
    for (const stray of strayVariables()) console.warn(`Warning: ${stray}`)
    const { serve } = await import('../serve.js')
    const { store } = await serve({ ...settings, world: flags.world })
    // Only the world knows the folder of content that it remembers.
    const unread = unreadSettingsFile(flags.settings, file, store.loadSetup().config)
    if (unread) console.warn(`Warning: ${unread} is not read. To use it, name it with --settings`)
  },
  (flags) => ({
    seed: flags.seed,
    watch: flags.watch,
    operators: flags.op,
    plugins: flags.plugin.length > 0 ? flags.plugin : undefined,
    network: {
      // An empty host has always meant every address.
      host: flags.host === '' ? '0.0.0.0' : flags.host,
      port: flags.port,
      accounts: flags.online ? 'online' : flags.offline ? 'offline' : undefined,
      view_distance: flags.viewDistance,
      max_players: flags.maxPlayers,
      velocity_secret_file: flags.velocitySecretFile,
      proxy_protocol_from: flags.proxyProtocolFrom,
      url: flags.network,
      server_name: flags.serverName,
      public_address: flags.publicAddress,
    },
    editor: { port: flags.edit },
    web: { port: flags.web, host: flags.webHost || undefined },
  }),
)
