import { registry } from '../../minecraft/registry'
import type { Clientbound, Handshake } from './packet-types'

/** In minecraft-data's protocol, a packet is a container whose first field maps ids to names. */
interface Direction {
  readonly types: { readonly packet: [string, [{ type: [string, { mappings: Record<string, string> }] }]] }
}

const protocol = registry.protocol as Record<'handshaking' | 'play', Record<'toClient' | 'toServer', Direction>>

export const CLIENTBOUND_IDS = idsOf<keyof Clientbound>(protocol.play.toClient)
export const HANDSHAKE_IDS = idsOf<keyof Handshake>(protocol.handshaking.toServer)
/** All that a playing client can send, whether we read it or not. */
export const SERVERBOUND_NAMES = Object.keys(idsOf(protocol.play.toServer))

function idsOf<Name extends string>({ types }: Direction): Readonly<Record<Name, number>> {
  const ids = Object.entries(types.packet[1][0].type[1].mappings).map(([id, name]) => [name, Number(id)])
  return Object.fromEntries(ids) as Record<Name, number>
}
