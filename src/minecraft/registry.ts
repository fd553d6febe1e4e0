import minecraftData from 'minecraft-data'

export const MINECRAFT_VERSION = '1.21.1'

/** The library's own declarations leave the sounds out. */
export const registry = minecraftData(MINECRAFT_VERSION) as minecraftData.IndexedData & {
  soundsByName: Record<string, { id: number }>
}

export type Block = (typeof registry.blocksArray)[number]

export function biomeId(name: string): number {
  return known('biome', name, registry.biomesByName).id
}

export function biomeName(id: number): string {
  return registry.biomes[id]!.name
}

/** The block of this name, or with a leading `*` all whose names end so. */
export function blocksMatching(pattern: string): Block[] {
  const ending = pattern.startsWith('*') ? pattern.slice(1) : undefined
  return registry.blocksArray.filter(({ name }) => (ending ? name.endsWith(ending) : name === pattern))
}

/** Looks a name up in one of the registry's tables. The protocol library would write an unknown name as id 0. */
export function known<T>(kind: string, name: string, table: Record<string, T>): T {
  if (!Object.hasOwn(table, name)) throw new Error(`Minecraft ${MINECRAFT_VERSION} has no ${kind} "${name}"`)
  return table[name]!
}
