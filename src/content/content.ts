import { z } from 'zod'
import { remembered } from '../core/collections'
import { UserError } from '../core/user-error'
import { registry } from '../minecraft/registry'
import { ConfigFolder, CONTENT_NAMES, type ContentName } from './config-folder'
import { type ContentSource, readSource, sourceOfText } from './content-source'
import { type CreaturesFile, creaturesSchema } from './creatures-schema'
import { type Ending, endingSchema } from './ending-schema'
import { type Defined, type DefinedIds, normalizeId } from './fields'
import { type Fishing, fishingSchema } from './fishing-schema'
import type { HazardFormat } from './hazard-schema'
import { ItemCatalog } from './item-catalog'
import { itemsSchema, type Recipe } from './items-schema'
import { toJsonSchema } from './json-schema'
import { type Landmarks, landmarksSchema } from './landmarks/landmarks-schema'
import { hasIds, isTable, valueAt } from './overlay'
import { type People, peopleSchema } from './people-schema'
import { type Raids, raidsSchema } from './raids/raids-schema'
import { definedIds, type Renames } from './renames'
import { type Roles, rolesSchema } from './roles-schema'
import { type Rules, rulesSchema } from './rules-schema'
import { type TraitRules, traitsSchema } from './traits-schema'
import { type Travel, travelSchema } from './travel-schema'
import { type Waves, wavesSchema } from './waves/waves-schema'
import { type ZonesFile, zonesSchema } from './zones-schema'

/** All that the content files say, checked. Keys are spelled as in the files, and durations are ticks. */
export interface Content extends Omit<ZonesFile & CreaturesFile, '$schema'> {
  readonly rules: Rules
  readonly traits: TraitRules
  readonly raids: Raids
  readonly waves: Waves
  readonly people: People
  readonly travel: Travel
  readonly fishing: Fishing
  readonly ending: Ending
  readonly landmarks: Landmarks
  readonly roles: Roles
  readonly items: ItemCatalog
  readonly recipes: readonly Recipe[]
  readonly renames: Renames
}

/** What code defines, and content may name. */
export interface Kinds {
  readonly hazards: readonly HazardFormat[]
  /** Besides vanilla's. */
  readonly effects: readonly string[]
}

/** Texts to be read in place of a folder's files, to try them before they are saved. */
export type Unsaved = Partial<Record<ContentName, string>>

/** Reads a config folder, taking the files that it lacks from the shipped content. Lists every error at once. */
export function readContent(path: string | undefined, { hazards, effects }: Kinds, unsaved: Unsaved = {}): Content {
  const folder = new ConfigFolder(path)
  const read = (name: ContentName) => (unsaved[name] ? sourceOfText(name, unsaved[name]) : readSource(folder, name))
  const files = forEachFile(read)
  const customItems = keysOf(files.items, 'items')
  const [raidEnemies, waveEnemies] = [files.raids, files.waves].map((file) => keysOf(file, 'enemies'))
  const [zoneIds, lineIds] = [zoneIdsOf(files.zones), keysOf(files.creatures, 'lines')]
  const [moveIds, typeIds] = ['moves', 'types'].map((table) => keysOf(files.creatures, table))
  const itemIds =
    customItems && new Set([...customItems, ...Object.keys(registry.itemsByName).filter((id) => id !== 'air')])
  const defined = {
    effect: new Set(effects),
    item: itemIds,
    hazard: new Set(hazards.map(({ name }) => name)),
    type: typeIds,
    move: moveIds,
    // A shipped file that only hands things out, or only mentions them, must load beside an operator's that lacks some of them.
    taught_move: withShipped(moveIds, shippedKeys('creatures', 'moves')),
    optional_item: withShipped(itemIds, shippedKeys('items', 'items')),
    optional_line: withShipped(lineIds, shippedKeys('creatures', 'lines')),
    optional_type: withShipped(typeIds, shippedKeys('creatures', 'types')),
    optional_zone: withShipped(zoneIds, zoneIdsOf(shippedSources('zones'))!),
    line: lineIds,
    zone: zoneIds,
    enemy: raidEnemies,
    role: roleIdsOf(files.roles),
    wave_enemy: raidEnemies && waveEnemies && new Set([...waveEnemies, ...raidEnemies]),
  }
  const schemas = contentSchemas(hazards, defined, folder.path)
  const parsed = forEachFile((name) => files[name].parse<unknown>(schemas[name]))
  const problems = [...folder.problems, ...Object.values(files).flatMap(({ file }) => file.problems)]
  if (problems.length > 0) throw new UserError(problems.join('\n'))

  const { zones, creatures, items, ...others } = parsed as { [Name in ContentName]: z.output<(typeof schemas)[Name]> }
  const renames = { zone: zoneIds!.renamed!, line: lineIds!.renamed! }
  return { ...zones, ...creatures, ...others, items: new ItemCatalog(items), recipes: items.recipes, renames }
}

function forEachFile<Value>(valueOf: (name: ContentName) => Value): Record<ContentName, Value> {
  return Object.fromEntries(CONTENT_NAMES.map((name) => [name, valueOf(name)])) as Record<ContentName, Value>
}

/** The JSON Schema of each file, for editors. */
export function jsonSchemas(hazards: Kinds['hazards']): Record<string, object> {
  const schemas = contentSchemas(hazards, {})
  const entries = Object.entries(schemas).map(([name, schema]) => {
    const dialect = { allowComments: true, allowTrailingCommas: true }
    return [name, { ...toJsonSchema(schema, { needsNoKey: name === 'rules' }), ...dialect }] as const
  })
  return Object.fromEntries(entries)
}

function contentSchemas(hazards: Kinds['hazards'], defined: Defined, folder?: string) {
  return {
    zones: zonesSchema(defined, hazards),
    creatures: creaturesSchema(defined),
    traits: traitsSchema(defined),
    items: itemsSchema(defined),
    rules: rulesSchema(defined),
    raids: raidsSchema(defined),
    waves: wavesSchema(defined),
    people: peopleSchema(defined),
    travel: travelSchema,
    fishing: fishingSchema(defined),
    ending: endingSchema(defined),
    landmarks: landmarksSchema(defined, folder),
    roles: rolesSchema(defined),
  }
}

function keysOf({ value }: ContentSource, table: string): DefinedIds | undefined {
  const entries = valueAt(value, [table])
  return isTable(entries) ? definedIds(Object.entries(entries)) : undefined
}

const shippedSources = remembered((name: ContentName) => readSource(new ConfigFolder(), name))

const shippedKeys = (name: ContentName, table: string): DefinedIds => keysOf(shippedSources(name), table)!

function withShipped(own: DefinedIds | undefined, shipped: DefinedIds): DefinedIds | undefined {
  return own && Object.assign(new Set([...own, ...shipped]), { renamed: own.renamed })
}

function zoneIdsOf({ value }: ContentSource): DefinedIds | undefined {
  const zones = valueAt(value, ['zones'])
  return hasIds(zones) ? definedIds(zones.map((zone) => [zone.id as string, zone])) : undefined
}

function roleIdsOf({ value }: ContentSource): Set<string> | undefined {
  const roles = z.object({ roles: z.array(z.string()) }).safeParse(value).data?.roles
  return roles && new Set(roles.map(normalizeId))
}
