import { createDeserializer, createSerializer, states } from 'minecraft-protocol'
import type { Content } from '../../content/content'
import { auditOf } from '../../game/people/shop/audit'
import { MINECRAFT_VERSION, registry } from '../../minecraft/registry'
import { recipeDeclaration } from './recipe-packets'

type Types = Record<string, unknown>
type Protocol = { types: Types } & Record<string, unknown>

/** The protocol library compiles each state's codecs at their first use, which would stall the first login. */
export function warmUp(content: Content): void {
  for (const state of Object.values(states)) compileCodecs(state)
  recipeDeclaration(content)
  // The proof would otherwise stall the first visit to the trader.
  auditOf(content)
}

/** The library would compile all the shared types for each state, though only the play state needs most of them. */
function compileCodecs(state: (typeof states)[keyof typeof states]): void {
  const protocol = registry.protocol as Protocol
  const { types } = protocol
  if (state !== states.PLAY) protocol.types = typesUsedBy(protocol[state], types)
  try {
    const options = { state, isServer: true, version: MINECRAFT_VERSION, customPackets: {} }
    createSerializer(options)
    createDeserializer(options)
  } finally {
    protocol.types = types
  }
}

/** Any string that names a type counts as a use of it. */
function typesUsedBy(packets: unknown, types: Types): Types {
  const used = new Set<string>()
  const visit = (part: unknown): void => {
    if (typeof part === 'object' && part) Object.values(part).forEach(visit)
    else if (typeof part === 'string' && Object.hasOwn(types, part) && !used.has(part)) {
      used.add(part)
      visit(types[part])
    }
  }
  visit(packets)
  return Object.fromEntries(Object.entries(types).filter(([name, type]) => type === 'native' || used.has(name)))
}
