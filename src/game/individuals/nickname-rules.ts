import { UserError } from '../../core/user-error'
import { findAccount } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'

/** In characters. */
export const MAX_NICKNAME = 16

/** A letter or a digit with up to two accents, or a plain sign. So no formatting code, control or direction character. */
const ALLOWED = /^(?:[\p{L}\p{Nd}]\p{M}{0,2}|[ !?-])+$/u
/** Letters that show as nothing, or as an apostrophe, with which a name could pass for someone's `Bob's Mossling`. */
const DISGUISED = /[\p{Default_Ignorable_Code_Point}\u02b0-\u02ff\u0374\u0559\u07f4\u07f5\ua78b\ua78c]/u
const LATIN = /\p{Script=Latin}/u
const LIKE_LATIN = /[\p{Script=Greek}\p{Script=Cyrillic}]/u
/** A guardian's title, and a name tag's level, once `skeletonOf` has been at them. */
const PART_OF_A_TAG = /alpha|lv\d/

/** Returns it tidied, or throws. The error never repeats it, since it may not be fit to show. */
export function checkedNickname(game: Game, trainer: Player, typed: string): string {
  const name = typed.normalize('NFKC').replace(/ +/g, ' ').trim()
  if (Array.from(name).length > MAX_NICKNAME) throw new UserError(`A nickname has at most ${MAX_NICKNAME} characters`)
  if (!ALLOWED.test(name) || DISGUISED.test(name))
    throw new UserError('A nickname has only letters, digits, spaces, "-", "!" and "?"')
  if (LATIN.test(name) && LIKE_LATIN.test(name))
    throw new UserError('A nickname cannot mix Latin letters with Greek or Cyrillic ones')
  if (PART_OF_A_TAG.test(skeletonOf(name))) throw new UserError('A nickname cannot hold "Alpha", or a level')
  if ((findAccount(game, name) ?? trainer).uuid !== trainer.uuid) throw new UserError("That is another player's name")
  return name
}

/** With no accents, spaces or signs, and with the look-alikes of "l" as one. */
function skeletonOf(name: string): string {
  return name
    .normalize('NFD')
    .replace(/[I!]|1(?=[pv])/gi, (sign) => (sign === 'i' ? sign : 'l'))
    .toLowerCase()
    .replace(/[^\p{L}\p{Nd}]/gu, '')
}
