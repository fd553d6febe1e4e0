import type { GameServer } from '../game-server'
import { preventPlayerLeaks } from './player-leaks'
import type { HostConfig, HostServer } from './types'

/** Must run before the host's own world module, which would write a level.dat and regions into the folder. */
export function keepHostOffDisk(config: HostConfig): void {
  delete config.worldFolder
}

/** Switches off the parts of the host that would work against ours. Runs once the host has loaded all of them. */
export function silenceHost(serv: HostServer, config: HostConfig): void {
  // Unless this is set, every join adds two process listeners that turn any error into exit code 0.
  serv.debug ??= () => undefined
  // Otherwise the protocol library checks its own type definitions at every login, which stalls the tick for 0.1 s.
  config.validateChannelProtocol ??= false
  preventPlayerLeaks(serv, config)
  serv.doDaylightCycle = false
  // The host reads this at every join, and throws without it.
  config['player-list-text'] ??= {}
}

/** Sends the host's console, and other plugins' broadcasts, through the game. */
export function routeThrough(serv: HostServer, ready: Promise<GameServer>): void {
  serv.handleCommand = (line) => {
    if (line.trim() !== '') void ready.then((server) => server.runConsoleLine(line))
  }
  serv.broadcast = (message, { whitelist, blacklist } = {}) => {
    if (!whitelist && !blacklist) return void ready.then(({ game }) => game.announce(message))
    for (const player of [whitelist ?? serv.players].flat()) if (!blacklist?.includes(player)) player.chat(message)
  }
}

/** The host is listening by the time a plugin can object, and would wait for ever for its plugins. */
export function abortStart(serv: HostServer): void {
  serv._server.once('listening', () => serv._server.close())
  serv.emit('pluginsReady')
}
