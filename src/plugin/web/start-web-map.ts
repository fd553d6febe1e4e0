import type { GameServer } from '../game-server'
import type { HostServer } from '../host/types'
import type { CheckedSettings } from '../settings'
import { metricsTokenOf } from './metrics-access'
import type { WebServer } from './web-server'

const handedOver = new WeakMap<HostServer, WebServer>()

/** Shows the game on the web, if the settings give a port. */
export async function startWebMap(
  server: GameServer,
  settings: CheckedSettings,
  serv: HostServer,
): Promise<WebServer | undefined> {
  const site = handedOver.get(serv) ?? (await openWebPort(settings.web))
  await site?.show(server, metricsTokenOf(settings))
  if (site && !handedOver.has(serv)) serv.info(`Web map on ${site.url}`)
  return site
}

/** A server with no web map never loads its libraries. */
export async function openWebPort({ host, port }: CheckedSettings['web']): Promise<WebServer | undefined> {
  if (port === undefined) return undefined
  const { WebServer } = await import('./web-server.js')
  return WebServer.open(host, port)
}

/** Has the map start on a port that was opened before the host. Whoever opened it tells its address. */
export const handOverWebPort = (serv: HostServer, site: WebServer): void => void handedOver.set(serv, site)
