import { type Block, known, registry } from './registry'

/** One block with one value for each of its properties, as the protocol numbers them. */
export type BlockState = number

type Property = NonNullable<Block['states']>[number]

export const AIR: BlockState = 0
export const STATE_COUNT = registry.blocksArray.at(-1)!.maxStateId + 1

/** Reads `stone` or `oak_log[axis=x]`. Properties that are not named keep their defaults. */
export function blockState(text: string): BlockState {
  const [name = '', ...assignments] = text.split(/[[,\]]/).filter(Boolean)
  const block = known('block', name, registry.blocksByName)
  const wanted = Object.fromEntries(assignments.map((assignment) => assignment.split('=') as [string, string]))
  for (const key of Object.keys(wanted)) known(`property of ${name} called`, key, propertiesOf(block.defaultState))
  return withProperties(block.defaultState, wanted)
}

/** Properties that the block does not have are ignored. */
export function withProperties(state: BlockState, changes: Record<string, string | number | boolean>): BlockState {
  const block = registry.blocksByStateId[state]!
  const wanted = { ...propertiesOf(state), ...changes }
  let index = 0
  for (const property of block.states ?? []) {
    const value = String(wanted[property.name])
    const choice = valuesOf(property).indexOf(value)
    if (choice < 0)
      throw new Error(`"${block.name}[${property.name}=${value}]" has an unknown value for ${property.name}`)
    index = index * property.num_values + choice
  }
  return block.minStateId + index
}

/** Another block, with such of this one's properties as it has too. */
export function recast(state: BlockState, name: string): BlockState {
  return withProperties(blockState(name), propertiesOf(state))
}

/** The inverse of `blockState`, with every property spelled out. */
export function describeState(state: BlockState): string {
  const assignments = Object.entries(propertiesOf(state)).map(([key, value]) => `${key}=${value}`)
  return assignments.length === 0 ? blockName(state) : `${blockName(state)}[${assignments.join(',')}]`
}

export function blockName(state: BlockState): string {
  return registry.blocksByStateId[state]!.name
}

export function propertiesOf(state: BlockState): Record<string, string> {
  const block = registry.blocksByStateId[state]!
  let stride = block.maxStateId - block.minStateId + 1
  const properties: Record<string, string> = {}
  for (const property of block.states ?? []) {
    stride /= property.num_values
    properties[property.name] =
      valuesOf(property)[Math.floor((state - block.minStateId) / stride) % property.num_values]!
  }
  return properties
}

/** A reader of one property in the states of one block, which is far quicker than `propertiesOf`. */
export function propertyOf(block: Block, name: string): (state: BlockState) => string | undefined {
  const properties = block.states ?? []
  const place = properties.findIndex((property) => property.name === name)
  if (place < 0) return () => undefined
  const values = valuesOf(properties[place]!)
  const stride = properties.slice(place + 1).reduce((product, { num_values }) => product * num_values, 1)
  return (state) => values[Math.floor((state - block.minStateId) / stride) % values.length]
}

function valuesOf(property: Property): string[] {
  return property.type === 'bool' ? ['true', 'false'] : (property.values as string[])
}
