import type { GameServer } from '../game-server'
import type { AccountMode } from '../host/accounts'
import type { HostServer } from '../host/types'
import { type CheckedSettings, LOOPBACK } from '../settings'
import type { Entrance } from './hop-link'
import { joinUp } from './join-up'
import { handOverAtStop } from './last-handover'
import { Network } from './network'
import { NetworkCustody } from './network-custody'

interface Setting {
  readonly serv: HostServer
  readonly accountMode: AccountMode
  readonly plugins: readonly string[]
  /** Aborted just before the world is saved and closed. */
  readonly closing: AbortSignal
  readonly fail: (error: unknown) => void
}

const ENTRANCES: Record<AccountMode, Entrance> = {
  online: 'online',
  offline: 'offline',
  local: 'offline',
  velocity: 'velocity',
  'velocity-offline': 'velocity',
}

/** Takes the server into its network, if the settings name one. */
export async function startNetwork(
  server: GameServer,
  { url, server_name: name, public_address, host = LOOPBACK }: CheckedSettings['network'],
  { serv, accountMode, plugins, closing, fail }: Setting,
): Promise<Network | undefined> {
  if (url === undefined || name === undefined) return
  const address = public_address ?? `${host.includes(':') ? `[${host}]` : host}:${serv.listeningPort}`
  const network = await Network.open(
    { url, name, address, maxPlayers: serv._server.maxPlayers, plugins },
    {
      game: server.game,
      commitDurably: () => server.commitDurably(),
      log: (message) => server.log(message),
      warn: (message) => serv.warn(message),
      fail,
    },
  )
  closing.addEventListener('abort', () => network.close())
  joinUp(network, server, ENTRANCES[accountMode], serv._server.maxPlayers)
  const custody = new NetworkCustody(network, {
    kick: (player, reason) => server.kick(player, reason),
    listPlayers: () => server.store.listPlayers(),
  })
  server.door = {
    admit: (account) => custody.admit(account),
    uuidsNamed: (name) => custody.uuidsNamed(name),
    close() {
      const stuck = handOverAtStop(url, network.registration, custody.ledger)
      if (stuck > 0) serv.warn(`Could not hand over this server's players (${stuck}). They wait for its next start`)
    },
  }
  await network.start()
  return network
}
