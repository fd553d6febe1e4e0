import { isDeepStrictEqual } from 'node:util'
import { byte, comp, list, string } from 'prismarine-nbt'
import { z } from 'zod'
import type { Point } from '../core/geometry'
import { blockName, type BlockState } from './block-states'

export const SIGN_LINES = 4
/** In UTF-16 units. A client stops typing far sooner, at the sign's edge, unless its font is very narrow. */
export const MAX_SIGN_LINE_LENGTH = 384

// Part of what a world keeps: give a new key a default, and never rename one.

const signText = z.object({
  lines: z.array(z.string()).length(SIGN_LINES),
  /** Of a dye, such as `light_blue`. */
  color: z.string(),
  isGlowing: z.boolean(),
})

export const savedSign = z.object({ front: signText, back: signText, isWaxed: z.boolean() })

export type SignText = Readonly<z.output<typeof signText>>
/** It is replaced, not changed. */
export type Sign = Readonly<z.output<typeof savedSign>>
export type SignSide = 'front' | 'back'

export interface PlacedSign {
  readonly at: Point
  readonly sign: Sign
}

const NO_TEXT: SignText = { lines: new Array<string>(SIGN_LINES).fill(''), color: 'black', isGlowing: false }
export const BLANK_SIGN: Sign = { front: NO_TEXT, back: NO_TEXT, isWaxed: false }

export const isSign = (state: BlockState): boolean => blockName(state).endsWith('_sign')
export const isBlank = (sign: Sign): boolean => isDeepStrictEqual(sign, BLANK_SIGN)
export const hasWords = ({ lines }: SignText): boolean => lines.some((line) => line !== '')

/** Without colour codes, control characters, or anything that turns the text round. */
export function plainLine(line: string): string {
  return line
    .replace(/§[\da-fk-or]?/gi, '')
    .slice(0, MAX_SIGN_LINE_LENGTH)
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
}

/** As 1.21.1 both saves and sends a sign. Each line is a text component, and a JSON string is a plain one. */
export function signTags({ front, back, isWaxed }: Sign) {
  const sideTag = ({ lines, color, isGlowing }: SignText) =>
    comp({
      messages: list(string(lines.map((line) => JSON.stringify(line)))),
      color: string(color),
      has_glowing_text: byte(Number(isGlowing)),
    })
  return { front_text: sideTag(front), back_text: sideTag(back), is_waxed: byte(Number(isWaxed)) }
}
