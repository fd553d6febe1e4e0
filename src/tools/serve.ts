import { once } from 'node:events'
import { stripVTControlCharacters } from 'node:util'
import { createMCServer } from 'flying-squid'
import { UserError } from '../core/user-error'
import { MINECRAFT_VERSION } from '../minecraft/registry'
import { quietHost } from '../plugin/host/console'
import type { HostClient } from '../plugin/host/types'
import { gameServerOf } from '../plugin/lifecycles'
import type { Settings } from '../plugin/settings'
import { ENDING_SIGNALS } from './signals'
import type { WebServer } from './web/web-server'

export interface Network {
  readonly host: string
  readonly port: number
  readonly online?: boolean
  readonly offline?: boolean
  readonly viewDistance: number
  readonly maxPlayers: number
}

const LOOPBACK = ['127.0.0.1', 'localhost', '::1']

/** Runs flying-squid with the plugin, until `/stop` or a signal. */
export async function serve(
  settings: Settings,
  { host, port, online = false, offline = false, viewDistance, maxPlayers }: Network,
  web?: WebServer,
): Promise<void> {
  // Ends the line on which the host has printed its prompt.
  console.log()
  const localOnly = LOOPBACK.includes(host) && !online && !offline
  if (offline) console.warn(`Warning: accounts are not checked, so anyone who can reach ${host} can take any name.`)
  const serv = createMCServer({
    version: MINECRAFT_VERSION,
    motd: 'cobblesurvival',
    host,
    port,
    'online-mode': !localOnly && !offline,
    'max-players': maxPlayers,
    'view-distance': viewDistance,
    hideErrors: true,
    noConsoleOutput: true,
    errorHandler: (client: HostClient) => client.socket.destroy(),
    plugins: { [require.resolve('../plugin/index')]: { ...settings, localOnly } },
  })
  quietHost(serv, (line) => console.log(stripVTControlCharacters(line)))
  for (const signal of ENDING_SIGNALS) {
    // Ahead of the host's own handler, which exits with a code that means failure.
    process.prependListener(signal, () => process.exit())
  }

  await once(serv, 'listening').catch((error: unknown) => {
    throw new UserError(`Cannot listen on ${host}:${port}: ${(error as Error).message}`)
  })
  const gameServer = await gameServerOf(serv)
  if (web) {
    await web.show(gameServer)
    console.log(`Web map on ${web.url}`)
  }
  console.log(`Ready on ${host}:${serv.listeningPort}`)
}
