/// <reference types="node" preserve="true" />
import type { Game } from '../engine/game'
import { hostOptions } from './host/host-options'
import { takeOverPlayer } from './host/player-takeover'
import { abortStart } from './host/server-takeover'
import type { HostConfig, HostPlayer, HostServer } from './host/types'
import { Lifecycle } from './lifecycle'
import { gameServerOf, lifecycles } from './lifecycles'
import { readSettings } from './load-settings'
import { type Settings, checkSettings } from './settings'

export type { GameEvents } from '../engine/events'
export type { HostServer } from './host/types'
export type { Settings } from './settings'

/** flying-squid calls this once. A wrong version, bad content or an unusable world makes `createMCServer` throw. */
export function server(serv: HostServer, config: HostConfig): void {
  try {
    const { settings } = Object.values(serv.plugins).find((plugin) => plugin.server === server)!
    lifecycles.set(serv, new Lifecycle(serv, config, settings))
  } catch (error) {
    abortStart(serv)
    throw error
  }
}

/** flying-squid calls this for each player, before it has set up its own login. */
export function player(hostPlayer: HostPlayer, serv: HostServer): void {
  const gameServer = lifecycles.get(serv)!.running!
  hostPlayer.once('asap', () => (hostPlayer.login = () => takeOverPlayer(serv, hostPlayer, gameServer)))
}

/** Resolves once players can join, with the game's events for other plugins to listen to. */
export async function ready(serv: HostServer): Promise<Pick<Game, 'events'>> {
  return (await gameServerOf(serv)).game
}

/** Reads a settings file, by default the current folder's. The environment overrides it, and `overrides` both. */
export function loadSettings(file?: string, overrides?: Settings): Settings {
  return readSettings(file, overrides)
}

/** All that `createMCServer` needs to serve the game by these settings, as `cobblesurvival serve` does. */
export function serverOptions(settings: Settings = {}): { plugins: Record<string, object> } {
  return hostOptions(checkSettings(settings))
}
