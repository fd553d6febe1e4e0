import { createSerializer, states } from 'minecraft-protocol'
import { useModifiedUtf8 } from '../../minecraft/nbt'
import { MINECRAFT_VERSION } from '../../minecraft/registry'
import { frame } from './frame'
import type { Clientbound } from './packet-types'

const serializer = useModifiedUtf8(
  createSerializer({ state: states.PLAY, isServer: true, version: MINECRAFT_VERSION, customPackets: {} }) as object,
) as {
  createPacketBuffer(packet: { name: string; params: object }): Buffer
}

/** A packet of the play state, by minecraft-data's names, framed for the socket. */
export function encode<Name extends keyof Clientbound>(name: Name, params: Clientbound[Name]): Buffer {
  return frame(serialize(name, params))
}

/** From its id on, not yet compressed or framed. */
export function serialize<Name extends keyof Clientbound>(name: Name, params: Clientbound[Name]): Buffer {
  return serializer.createPacketBuffer({ name, params })
}
