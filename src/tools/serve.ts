import { once } from 'node:events'
import { UserError } from '../core/user-error'
import type { GameServer } from '../plugin/game-server'
import { startQuietHost } from '../plugin/host/console'
import { hostOptions } from '../plugin/host/host-options'
import type { HostClient } from '../plugin/host/types'
import { gameServerOf } from '../plugin/lifecycles'
import { loadPlugins } from '../plugin/load-plugins'
import { type CheckedSettings, pluginPaths } from '../plugin/settings'
import { ENDING_SIGNALS } from '../plugin/signals'
import { handOverWebPort, openWebPort } from '../plugin/web/start-web-map'

/** Runs flying-squid with the plugin, until `/stop` or a signal. Resolves once players can join. */
export async function serve(settings: CheckedSettings): Promise<GameServer> {
  // The host cannot wait for a module that has a top-level await.
  const plugins = (await loadPlugins(pluginPaths(settings))).map(({ module }) => module)
  // Taken now, so that a port in use stops the start before a world is made.
  const web = await openWebPort(settings.web)
  const options = hostOptions({ ...settings, plugins })
  const { host, port } = options
  if (settings.network.accounts === 'offline') {
    console.warn(`Warning: accounts are not checked, so anyone who can reach ${host} can take any name.`)
  }
  const serv = startQuietHost({
    ...options,
    hideErrors: true,
    errorHandler: (client: HostClient) => client.socket.destroy(),
  })
  if (web) handOverWebPort(serv, web)
  for (const signal of ENDING_SIGNALS) {
    // Ahead of the host's own handler, which exits with a code that means failure.
    process.prependListener(signal, () => process.exit())
  }

  await once(serv, 'listening').catch((error: unknown) => {
    throw new UserError(`Cannot listen on ${host}:${port}: ${(error as Error).message}`)
  })
  const gameServer = await gameServerOf(serv)
  if (web) console.log(`Web map on ${web.url}`)
  console.log(`Ready on ${host}:${serv.listeningPort}`)
  return gameServer
}
