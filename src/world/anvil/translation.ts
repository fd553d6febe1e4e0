import { type BlockState, withProperties } from '../../minecraft/block-states'
import { biomeId, registry } from '../../minecraft/registry'
import { RENAMED_BLOCKS, standInBiome, standInBlock } from './stand-ins'

/** One way in which an imported world differs from its source. */
export interface Change {
  readonly kind:
    | 'renamed'
    | 'block'
    | 'property'
    | 'biome'
    | 'filled'
    | 'barrel'
    | 'left'
    | 'stack'
    | 'packed'
    | 'item'
    | 'data'
    | 'undefined'
  readonly what: string
}

/** A block state or a biome id of 1.21.1. */
export interface Translated {
  readonly id: number
  readonly change?: Change
}

export interface SavedBlock {
  readonly Name: string
  readonly Properties?: Record<string, string>
}

/** Bounded by the kinds of block in a world, and not by its size. */
const knownBlocks = new Map<string, Translated>()

export function translateBlock(saved: SavedBlock): Translated {
  const key = saved.Properties ? saved.Name + JSON.stringify(saved.Properties) : saved.Name
  if (!knownBlocks.has(key)) knownBlocks.set(key, findBlock(saved))
  return knownBlocks.get(key)!
}

export function translateBiome(saved: string): Translated {
  const name = withoutVanilla(saved)
  if (Object.hasOwn(registry.biomesByName, name)) return { id: biomeId(name) }
  const standIn = standInBiome(withoutNamespace(name))
  return { id: biomeId(standIn), change: { kind: 'biome', what: `${name} -> ${standIn}` } }
}

export const withoutVanilla = (name: string): string => name.replace(/^minecraft:/, '')

const withoutNamespace = (name: string): string => name.slice(name.indexOf(':') + 1)

function findBlock({ Name, Properties = {} }: SavedBlock): Translated {
  const name = withoutVanilla(Name)
  const ours = RENAMED_BLOCKS.get(name) ?? standInBlock(withoutNamespace(name))
  const { id, dropped } = withKnownProperties(registry.blocksByName[ours]!.defaultState, Properties)
  if (ours !== name) {
    return { id, change: { kind: RENAMED_BLOCKS.has(name) ? 'renamed' : 'block', what: `${name} -> ${ours}` } }
  }
  return dropped.length > 0 ? { id, change: { kind: 'property', what: `${name}[${dropped.join(',')}]` } } : { id }
}

function withKnownProperties(id: BlockState, properties: Record<string, string>) {
  const dropped: string[] = []
  for (const [key, value] of Object.entries(properties)) {
    const { type, values } = registry.blocksByStateId[id]!.states?.find(({ name }) => name === key) ?? {}
    if ((type === 'bool' ? ['true', 'false'] : values)?.includes(value)) id = withProperties(id, { [key]: value })
    else dropped.push(`${key}=${value}`)
  }
  return { id, dropped }
}
