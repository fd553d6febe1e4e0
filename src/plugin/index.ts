import type { Api } from '../api/types'
import { hostOptions } from './host/host-options'
import { takeOverPlayer } from './host/player-takeover'
import { abortStart } from './host/server-takeover'
import type { HostPlayer, HostServer } from './host/types'
import { Lifecycle } from './lifecycle'
import { gameServerOf, lifecycles } from './lifecycles'
import { checkedName } from './load-plugins'
import { readSettings } from './load-settings'
import type { FlyingSquidPlayer, FlyingSquidServer, Settings } from './public-types'
import { checkSettings } from './settings'

export type * from '../api/types'
export type { FlyingSquidPlayer as HostPlayer, FlyingSquidServer as HostServer, Settings } from './public-types'

/** flying-squid calls this once. A wrong version, bad content or an unusable world makes `createMCServer` throw. */
export function server(host: FlyingSquidServer, config: object): void {
  const serv = host as HostServer
  try {
    const { settings } = Object.values(serv.plugins).find((plugin) => plugin.server === server)!
    lifecycles.set(serv, new Lifecycle(serv, config, settings))
  } catch (error) {
    abortStart(serv)
    throw error
  }
}

/** flying-squid calls this for each player, before it has set up its own login. */
export function player(joining: FlyingSquidPlayer, host: FlyingSquidServer): void {
  const [hostPlayer, serv] = [joining as HostPlayer, host as HostServer]
  const gameServer = lifecycles.get(serv)!.running!
  hostPlayer.once('asap', () => (hostPlayer.login = () => takeOverPlayer(serv, hostPlayer, gameServer)))
}

/** Resolves with the API once players can join. `name` is what saved data is kept under, and what the log shows. */
export async function ready(serv: FlyingSquidServer, name = 'host'): Promise<Api> {
  return (await gameServerOf(serv as HostServer)).plugins.apiOf(checkedName(name))
}

/** Reads a settings file, by default the current folder's. The environment overrides it, and `overrides` both. */
export function loadSettings(file?: string, overrides?: Settings): Settings {
  return readSettings(file, overrides)
}

/** All that `createMCServer` needs to serve the game by these settings, as `cobblesurvival serve` does. */
export function serverOptions(settings: Settings = {}): { plugins: Record<string, object> } {
  return hostOptions(checkSettings(settings))
}
