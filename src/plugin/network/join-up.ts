import { networkIn } from '../../engine/other-servers'
import type { GameServer } from '../game-server'
import type { Network } from './network'
import { otherServersOf } from './other-players'
import { SharedAccess } from './shared-access'

/** Makes the servers one community: one set of bans and roles, and messages between them. Call it before the network starts. */
export function joinUp(network: Network, server: GameServer): void {
  new SharedAccess(network, server)
  networkIn(server.game).others = otherServersOf(network)
}
