import { createDeserializer, createSerializer, states } from 'minecraft-protocol'
import type { Content } from '../../content/content'
import { MINECRAFT_VERSION } from '../../minecraft/registry'
import { recipeDeclaration } from './recipe-packets'

/** The protocol library compiles each state's codecs at their first use, which would stall the first login. */
export function warmUp(content: Content): void {
  for (const state of Object.values(states)) {
    const options = { state, isServer: true, version: MINECRAFT_VERSION, customPackets: {} }
    createSerializer(options)
    createDeserializer(options)
  }
  recipeDeclaration(content)
}
