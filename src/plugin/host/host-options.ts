import { readFileSync, statSync } from 'node:fs'
import { UserError } from '../../core/user-error'
import { MINECRAFT_VERSION } from '../../minecraft/registry'
import { type CheckedSettings, LOOPBACK, THIS_MACHINE } from '../settings'
import type { HostConfig, HostServer } from './types'

const DEFAULTS = { host: LOOPBACK, port: 25_565, motd: 'cobblesurvival', maxPlayers: 100 }

/** A PNG's signature, and the start of a header that says 64 by 64 pixels. */
const ICON_START = Buffer.from('89504e470d0a1a0a0000000d494844520000004000000040', 'hex')
/** It goes in base 64 into the answer to a ping, which has 32,767 characters at most. */
const MAX_ICON_BYTES = 22_000

/** The config of a host that is there only for this game. */
export function hostOptions(settings: CheckedSettings) {
  const { host = DEFAULTS.host, port = DEFAULTS.port, accounts } = settings.network
  const localOnly = THIS_MACHINE.includes(host) && accounts === undefined
  return {
    version: MINECRAFT_VERSION,
    motd: DEFAULTS.motd,
    host,
    port,
    'online-mode': !localOnly,
    'max-players': DEFAULTS.maxPlayers,
    plugins: { [require.resolve('../index')]: { ...settings, localOnly } },
  }
}

/** Lays the settings over the host's own. It is listening by now, so its address can only be checked. */
export function applyToHost(serv: HostServer, config: HostConfig, { motd, icon, network }: CheckedSettings): void {
  for (const key of ['host', 'port'] as const) {
    if (network[key] === undefined || network[key] === config[key]) continue
    throw new UserError(
      `The setting network.${key} is ${network[key]}, but the server's "${key}" is ${config[key] ?? 'not set'}. ` +
        'Start it with createMCServer(serverOptions(settings))',
    )
  }
  if (motd !== undefined) serv._server.motd = motd
  if (icon !== undefined) serv._server.favicon = readIcon(icon)
  if (network.max_players !== undefined) serv._server.maxPlayers = network.max_players
  if (network.view_distance !== undefined) config['view-distance'] = network.view_distance
  if (network.accounts !== undefined) config['online-mode'] = network.accounts === 'online'
}

/** As the URL that a ping's answer carries. */
export function readIcon(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile()) throw new UserError(`The icon ${path} does not exist, or is not a file`)
  const bytes = stats.size <= MAX_ICON_BYTES ? readFileSync(path) : undefined
  if (!bytes?.subarray(0, ICON_START.length).equals(ICON_START)) {
    throw new UserError(`The icon ${path} must be a PNG of 64 by 64 pixels, and of ${MAX_ICON_BYTES / 1000} kB at most`)
  }
  return `data:image/png;base64,${bytes.toString('base64')}`
}
