import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { formatBlock, type Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { savedPoint } from '../../engine/saving/saved-data'
import type { BlockCause } from '../../engine/world/block-cause'
import { blockEntitiesIn } from '../../engine/world/block-entities'
import { BLANK_SIGN, isBlank, isSign, savedSign, type Sign } from '../../minecraft/signs'
import type { Counts } from '../history/counts'
import { changeDetail, type DetailKind } from '../history/details'

/** By `formatBlock`: the island's signs, but for those that are blank. */
export const SIGNS = { name: 'signs', schema: z.object({ at: savedPoint, sign: savedSign }) }

/** A line of history quotes so many characters. */
const MAX_QUOTED = 160

/** A change names only the parts that it is about, so that one side can be rolled back without the other. */
export const SIGN_DETAIL: DetailKind<Partial<Sign>> = {
  name: 'sign',
  describe(_game, { before, after }) {
    const [was, is] = [quote(before), quote(after)]
    if (was === is) return after.isWaxed ? 'waxed a sign' : `changed the look of a sign${is && ` that says ${is}`}`
    return is ? `wrote ${is}${was && ` over ${was}`} on a sign` : `erased ${was} from a sign`
  },
  canApply(game, at, { before }) {
    const now = signAt(game, at)
    return isSign(game.island.blockHolding(at)) && isDeepStrictEqual({ ...now, ...before }, now)
  },
  apply(game, at, { after }) {
    const [signs, sign] = [game.saves.table(SIGNS), { ...signAt(game, at), ...after }]
    if (isBlank(sign)) signs.delete(formatBlock(at))
    else signs.set(formatBlock(at), { at, sign })
    showSign(game, at, sign)
  },
}

export const signAt = (game: Game, at: Point): Sign => game.saves.table(SIGNS).get(formatBlock(at))?.sign ?? BLANK_SIGN

export function showSign(game: Game, at: Point, sign: Sign): void {
  blockEntitiesIn(game.island).show(at, { kind: 'sign', sign })
}

/** Returns whether that was any change. */
export function changeSign(game: Game, at: Point, after: Partial<Sign>, cause: BlockCause, items?: Counts): boolean {
  const now = signAt(game, at)
  if (isDeepStrictEqual({ ...now, ...after }, now)) return false
  const before = Object.fromEntries(Object.entries(now).filter(([part]) => part in after))
  changeDetail(game, SIGN_DETAIL, { at, before, after, cause, items })
  return true
}

/** For one whose block is gone. */
export function eraseSign(game: Game, at: Point, cause: BlockCause): void {
  changeSign(game, at, BLANK_SIGN, cause)
  blockEntitiesIn(game.island).show(at, undefined)
}

function quote({ front, back }: Partial<Sign>): string {
  const words = [front, back].flatMap((side) => side?.lines.filter(Boolean) ?? []).join(' / ')
  return words && `"${words.length > MAX_QUOTED ? `${words.slice(0, MAX_QUOTED)}...` : words}"`
}
