import type { Content } from '../../content/content'
import { sumOf } from '../../core/collections'
import { formatBlock, isSamePoint } from '../../core/geometry'
import type { Change } from '../../world/anvil/translation'
import { hazardLabel, zoneLabel } from '../../zones/labels'
import type { ImportResult } from './import-world'

const HEADINGS: Record<Change['kind'], string> = {
  renamed: 'Renamed blocks',
  block: 'Unknown blocks, replaced',
  property: 'Unknown block properties, left at their defaults',
  biome: 'Unknown biomes, replaced (in cells of 4x4x4 blocks)',
  filled: 'Filled with plain deepslate below y 0, where Minecraft had made nothing yet',
  barrel: 'Containers that this game lacks, made barrels so as to keep what they hold',
  left: 'Left behind',
  stack: 'Stacks left behind',
  packed: 'Items in shulker boxes and bundles, left behind since their container had no room to unpack them',
  item: 'Items that this game lacks, left behind',
  data: 'Stacks that came without some of their data',
  undefined: "This game's items that the content files do not define, kept until they do",
}

const NEVER_TAKEN =
  'Import never takes entities (mobs, item frames, vehicles), players and their ender chests, the Nether or the End.'

/** Tells an operator what became of their world. */
export function describeImport(result: ImportResult, content: Content): string[] {
  const { chunks, containers, signs, counts, source, layout, startZone } = result
  const changes = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const lines = counts
      .filter((count) => count.kind === kind)
      .map(({ what, count }) => `  ${printable(what)}: ${count}`)
    return lines.length > 0 ? [`${heading}:`, ...lines] : []
  })
  const present = content.zones.filter(({ id }) => Object.hasOwn(layout.sites, id))
  const stacks = sumOf(containers, ({ saved }) => saved!.slots.filter(Boolean).length)
  return [
    `Imported ${chunks} finished chunks from ${source.regionFolder}. Everywhere else is sea.`,
    `Stacks brought along in chests, barrels and furnaces: ${stacks}`,
    ...(signs > 0 ? [`Signs brought along, as plain text: ${signs}`] : []),
    ...changes,
    NEVER_TAKEN,
    `Players start at ${formatBlock(layout.start)} in ${zoneLabel(startZone)}, ${explainStart(result)}.`,
    `Zones: ${present.map(({ name }) => name).join(', ')}`,
    ...(startZone.hazard ? [`Warning: the start is in a zone with a hazard (${hazardLabel(startZone.hazard)})`] : []),
    ...layout.warnings.map((warning) => `Warning: ${warning}`),
  ]
}

function explainStart({ source: { spawn, noSpawn }, layout: { start } }: ImportResult): string {
  if (!spawn) return `on safe ground, since ${noSpawn!}`
  if (isSamePoint(spawn, start)) return "at the world's spawn point"
  return `since the spawn point at ${formatBlock(spawn)} is not on safe, imported ground`
}

/** Names come from somebody else's files, and must not steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, '?')
