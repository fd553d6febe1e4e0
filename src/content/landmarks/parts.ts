import { z } from 'zod'
import { remembered } from '../../core/collections'
import { blockState, type BlockState, withProperties } from '../../minecraft/block-states'
import { isChest } from '../../minecraft/container-blocks'
import * as field from '../fields'
/** Its tick must stay short, and so must the search for ground. */
export const MAX_STRUCTURE = { side: 32, height: 40 }

/** In place of a material: where a ladder may start down to a cave. */
export const SHAFT = 'shaft'

const REACH = MAX_STRUCTURE.side / 2 - 1

const across = z.int().min(-REACH).max(REACH)
const point = z
  .tuple([
    across,
    z
      .int()
      .min(0)
      .max(MAX_STRUCTURE.height - 1),
    across,
  ])
  .transform(([x, y, z]) => ({ x, y, z }))
const radius = field.between(0, REACH)

export const partSchema = z.strictObject({
  form: z.enum(['box', 'line', 'round', 'ball']).default('box'),
  from: point,
  to: point.optional().describe('By default the same as "from"'),
  radius: radius.default(1).describe('Of a round or a ball'),
  top_radius: radius.optional().describe('Makes a cone of a round'),
  of: z.string().max(200).describe('A material or a block, with any properties: "stairs[facing=north]"'),
  hollow: z.boolean().default(false).describe('Only the walls of a box or a round'),
  taper: z.enum(['x', 'both']).optional().describe('A box narrows by a block with each layer, as a roof does'),
  repeat: z.enum(['mirror', 'around']).optional().describe('Again to the other side, or on all four'),
  keep: field.share.default(1).describe('The share of its blocks that are there'),
  crumbles_from: z.int().min(0).max(MAX_STRUCTURE.height).optional().describe('The y above which it is in ruins'),
})

export type Part = z.output<typeof partSchema>

export const blockText = z.string().transform((text, context) => {
  try {
    return blockState(field.normalizeId(text))
  } catch (error) {
    context.addIssue({ code: 'custom', message: (error as Error).message })
    return z.NEVER
  }
})

type Materials = Readonly<Record<string, readonly BlockState[]>>

export interface Paints {
  readonly materials: Materials
  readonly palettes: Readonly<Record<string, Materials>>
}

/** The blocks that a part's `of` stands for. Throws if there are none. A block ignores properties that it lacks. */
export function paint({ materials, palettes }: Paints, palette: string | undefined, of: string): BlockState[] {
  const [name = '', ...assignments] = of.split(/[[,\]]/).filter(Boolean)
  const source = [palettes[palette ?? ''] ?? {}, materials].find((each) => Object.hasOwn(each, name))
  if (!source) return [blockState(of)]
  const properties = Object.fromEntries(assignments.map((assignment) => assignment.split('=') as [string, string]))
  return source[name]!.map((state) => withProperties(state, properties))
}

export const holdsLoot = remembered(isChest)
