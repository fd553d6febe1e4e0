import { networkIn } from '../../engine/other-servers'
import { hopsIn } from '../../game/hops/link'
import type { GameServer } from '../game-server'
import { followAbsentOwners } from './absent-owners'
import { type Entrance, NetworkHopLink } from './hop-link'
import type { Network } from './network'
import { otherServersOf } from './other-players'
import { SharedAccess } from './shared-access'

/** Makes the servers one community, with hops, messages and one set of bans and roles. Call it before the network starts. */
export function joinUp(network: Network, server: GameServer, entrance: Entrance, maxPlayers: number): void {
  const link = new NetworkHopLink(network, server, entrance, maxPlayers)
  new SharedAccess(network, server)
  followAbsentOwners(network)
  networkIn(server.game).others = otherServersOf(network)
  hopsIn(server.game).link = link
  server.whyFull = (login) => link.whyFull(login)
}
