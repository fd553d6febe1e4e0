import { createSerializer, states } from 'minecraft-protocol'
import { useModifiedUtf8 } from '../../minecraft/nbt'
import { MINECRAFT_VERSION } from '../../minecraft/registry'
import { frame } from './frame'

const serializer = useModifiedUtf8(
  createSerializer({ state: states.PLAY, isServer: true, version: MINECRAFT_VERSION, customPackets: {} }) as object,
) as {
  createPacketBuffer(packet: { name: string; params: object }): Buffer
}

/** A packet of the play state, by minecraft-data's names, framed for the socket. */
export function encode(name: string, params: object): Buffer {
  return frame(serialize(name, params))
}

export const serialize = (name: string, params: object): Buffer => serializer.createPacketBuffer({ name, params })
