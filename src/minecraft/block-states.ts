import { known, registry } from './registry'

/** One block with one value for each of its properties, as the protocol numbers them. */
export type BlockState = number

type Block = (typeof registry.blocksArray)[number]
type Property = NonNullable<Block['states']>[number]

export const AIR: BlockState = 0
export const STATE_COUNT = registry.blocksArray.at(-1)!.maxStateId + 1

/** Reads `stone` or `oak_log[axis=x]`. Properties that are not named keep their defaults. */
export function blockState(text: string): BlockState {
  const [name = '', ...assignments] = text.split(/[[,\]]/).filter(Boolean)
  const block = known('block', name, registry.blocksByName)
  const wanted = propertiesOf(block.defaultState)
  for (const assignment of assignments) {
    const [key = '', value = ''] = assignment.split('=')
    known(`property of ${name} called`, key, wanted)
    wanted[key] = value
  }
  let index = 0
  for (const property of block.states ?? []) {
    const choice = valuesOf(property).indexOf(wanted[property.name]!)
    if (choice < 0) throw new Error(`"${text}" has an unknown value for ${property.name}`)
    index = index * property.num_values + choice
  }
  return block.minStateId + index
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

function valuesOf(property: Property): string[] {
  return property.type === 'bool' ? ['true', 'false'] : (property.values as string[])
}
