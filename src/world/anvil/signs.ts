import { z } from 'zod'
import { registry } from '../../minecraft/registry'
import {
  BLANK_SIGN,
  isBlank,
  isSign,
  type PlacedSign,
  plainLine,
  SIGN_LINES,
  type SignText,
} from '../../minecraft/signs'
import { blockIndex, MAX_Y, MIN_Y, type RawChunk } from '../terrain'
import type { Tally } from './tally'

/** From this data version, early in the making of 1.21.5, text is saved as NBT and no longer as JSON. */
const FIRST_WITHOUT_JSON = 4298
/** Deeper parts of a text are left out. */
const MAX_DEPTH = 32
const CLICK_EVENT = /"click_?event\\?":/i

const flag = z.number().catch(0).transform(Boolean)
const color = z
  .string()
  .refine((name) => Object.hasOwn(registry.itemsByName, `${name}_dye`))
  .catch(BLANK_SIGN.front.color)
const side = z
  .object({ messages: z.array(z.unknown()), color, has_glowing_text: flag })
  .optional()
  .catch(undefined)

/** A sign had one side until 1.20, whose lines were `Text1` to `Text4`. */
const signEntity = z.object({
  x: z.int(),
  y: z.int().min(MIN_Y).max(MAX_Y),
  z: z.int(),
  front_text: side,
  back_text: side,
  is_waxed: flag,
  Color: color,
  GlowingText: flag,
})

/** Those of a chunk that are not blank, as plain text. Their x and z are within the chunk. */
export function readSigns(
  entities: readonly Record<string, unknown>[],
  { blocks }: RawChunk,
  dataVersion: number,
  tally: Tally,
): PlacedSign[] {
  const textOf = (saved: z.output<typeof side>): SignText => {
    if (!saved) return BLANK_SIGN.front
    const { messages, color, has_glowing_text: isGlowing } = saved
    const parts = Array.from({ length: SIGN_LINES }, (_, line) =>
      dataVersion < FIRST_WITHOUT_JSON ? fromJson(messages[line]) : messages[line],
    )
    if (CLICK_EVENT.test(JSON.stringify(messages))) tally.add({ kind: 'left', what: 'click events of signs' })
    return { lines: parts.map((part) => plainLine(wordsOf(part, MAX_DEPTH))), color, isGlowing }
  }
  return entities.flatMap((entity) => {
    const saved = signEntity.safeParse(entity).data
    if (!saved || !isSign(blocks[blockIndex(saved.x, saved.y, saved.z)]!)) return []
    const messages = [entity.Text1, entity.Text2, entity.Text3, entity.Text4]
    const front = saved.front_text ?? { messages, color: saved.Color, has_glowing_text: saved.GlowingText }
    const sign = { front: textOf(front), back: textOf(saved.back_text), isWaxed: saved.is_waxed }
    return isBlank(sign) ? [] : { at: { x: saved.x & 15, y: saved.y, z: saved.z & 15 }, sign }
  })
}

/** Some editors save bare words. */
function fromJson(message: unknown): unknown {
  try {
    return typeof message === 'string' ? JSON.parse(message) : message
  } catch {
    return message
  }
}

/** A text component without its styles and events. In NBT, a string among compounds is wrapped under an empty key. */
function wordsOf(component: unknown, depth: number): string {
  if (typeof component === 'string' || typeof component === 'number') return String(component)
  if (depth === 0 || typeof component !== 'object' || component === null) return ''
  if (Array.isArray(component)) return component.map((part) => wordsOf(part, depth - 1)).join('')
  const { text, fallback, translate, '': wrapped, extra } = component as Record<string, unknown>
  return wordsOf(text ?? fallback ?? translate ?? wrapped, depth - 1) + wordsOf(extra, depth - 1)
}
