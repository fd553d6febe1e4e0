import { join } from 'node:path'
import { z } from 'zod'
import { describeUnknown } from '../../core/suggest'
import { UserError } from '../../core/user-error'
import { SCHEMATIC_FILE } from '../config-folder'
import * as field from '../fields'
import { zoneRole } from '../zone-role'
import { blockText, holdsLoot, paint, type Paints, type Part, partSchema, SHAFT } from './parts'
import { readSchematic, type Schematic } from './schematic'
/** world/landmarks.json and docs/content-landmarks.md say what each key means. */
export type Landmarks = z.output<ReturnType<typeof landmarksSchema>>
export type LandmarkKind = NonNullable<ReturnType<Landmarks['kinds']['get']>>
export type Design = Pick<LandmarkKind, 'shape' | 'palette' | 'schematic'>

const material = z.preprocess(
  (given) => (typeof given === 'string' ? [given] : given),
  z.array(blockText).min(1).max(16),
)
const materials = z.record(field.id, material.meta({ type: ['array', 'string'] }))

/** Schematics are read from `folder`. */
export function landmarksSchema(defined: field.Defined, folder = '') {
  const drops = z.array(field.drop({ item: defined.optional_item })).max(27)
  const spacing = z.int().min(64).max(100_000)
  const design = z.strictObject({
    shape: field.id.optional().describe('One of "shapes"'),
    palette: field.id.optional().describe('One of "palettes", for its shape'),
    schematic: schematicIn(folder).optional().describe('A Sponge schematic beside this file, in place of a shape'),
  })
  const kind = design.extend({
    name: field.displayName,
    ground: z.enum(['land', 'water', 'cave']).default('land').describe('What it stands on'),
    fits: zoneRole,
    from_level: field.range(field.level).optional().describe("Its zone's lowest level must be in this range"),
    is_spare: z.boolean().default(false).describe('It stands only in zones that have too few other kinds'),
    drops: drops.default([]).describe('Besides the loot of its zone'),
  })
  return z
    .strictObject({
      $schema: z.string().optional(),
      spacing,
      cave_spacing: spacing,
      min_per_zone: z.int().min(0).max(10),
      loot: z
        .array(z.strictObject({ from_level: field.level, drops }))
        .max(100)
        .transform((tiers) => tiers.toSorted((a, b) => a.from_level - b.from_level)),
      ways_in: z.strictObject({ land: design, cave: design }),
      kinds: field.table(kind),
      materials,
      palettes: z.record(field.id, materials),
      shapes: z.record(field.id, z.array(partSchema).min(1).max(200)),
    })
    .superRefine(checkDesigns, { when: ({ issues }) => issues.length === 0 })
}

function schematicIn(folder: string) {
  return z
    .string()
    .regex(SCHEMATIC_FILE, { error: 'expected the name of a file beside this one, such as "tower.schem"', abort: true })
    .transform((file, context) => {
      try {
        return readSchematic(join(folder, file))
      } catch (error) {
        if (!(error instanceof UserError)) throw error
        context.addIssue({ code: 'custom', message: `${file} ${error.message}` })
        return z.NEVER
      }
    })
}

type Drawn = Record<'shape' | 'palette', string | undefined> & { schematic: Schematic | undefined }

interface Designs extends Paints {
  readonly kinds: ReadonlyMap<string, Partial<Drawn>>
  readonly ways_in: Record<string, Partial<Drawn>>
  readonly shapes: Record<string, readonly Part[]>
}

function checkDesigns(file: Designs, context: z.RefinementCtx): void {
  const complain = (path: PropertyKey[], message: string) => context.addIssue({ code: 'custom', path, message })
  const check = (path: string[], { shape, palette, schematic }: Partial<Drawn>, needsChest: boolean): void => {
    if (!shape === !schematic) return complain(path, 'give either a "shape" or a "schematic"')
    if (palette && !Object.hasOwn(file.palettes, palette))
      return complain([...path, 'palette'], describeUnknown('palette', palette, Object.keys(file.palettes)))
    if (shape && !Object.hasOwn(file.shapes, shape))
      return complain([...path, 'shape'], describeUnknown('shape', shape, Object.keys(file.shapes)))
    const blocks = schematic ? [...new Set(schematic.blocks)] : blocksOf(shape!, palette)
    if (needsChest && !blocks.some(holdsLoot)) complain(path, 'it has no chest or barrel to hold its loot')
  }
  const reported = new Set<Part>()
  const blocksOf = (shape: string, palette: string | undefined) =>
    file.shapes[shape]!.flatMap((part, index) => {
      try {
        return part.of === SHAFT ? [] : paint(file, palette, part.of)
      } catch (error) {
        if (!reported.has(part)) complain(['shapes', shape, index, 'of'], (error as Error).message)
        reported.add(part)
        return []
      }
    })
  for (const [id, kind] of file.kinds) check(['kinds', id], kind, true)
  for (const [ground, design] of Object.entries(file.ways_in)) check(['ways_in', ground], design, false)
  const { shape = '', schematic } = file.ways_in.land!
  const isBlind = Object.hasOwn(file.shapes, shape) && !file.shapes[shape]!.some(({ of }) => of === SHAFT)
  if (schematic || isBlind)
    complain(['ways_in', 'land'], `it needs a "shape" with a part of "${SHAFT}", where its ladder starts`)
}
