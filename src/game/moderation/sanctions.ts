import { accessIn, type NameList, type Sanction, type Someone } from '../../commands/access'
import { integer, optional, text } from '../../commands/arguments'
import type { Argument, Context } from '../../commands/command'
import { MS_PER_TICK } from '../../core/time'
import { UserError } from '../../core/user-error'
import { findAccount } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { capitalized, colored } from '../../minecraft/text'

const LINES_PER_PAGE = 20

export const page = optional(integer(1, 1_000_000))

/** Others read a reason, so giving one is a way of talking. */
export const reason: Argument<string | undefined> = optional({
  ...text,
  parse(words, { game, sender }) {
    const notice = sender && muteNoticeFor(game, sender)
    if (notice) throw new UserError(`Leave out the reason. ${notice}`)
    return words
  },
})

/** Undefined for someone who may talk. */
export function muteNoticeFor(game: Game, player: Player): string | undefined {
  const access = accessIn(game)
  const mute = access.inForce(access.mutes.findAll(player), player)
  return mute && `You are muted${access.termsOf(mute)}`
}

/** A ban or a mute from the sender, which starts now. */
export function newSanction({ game, sender }: Context, ticks: number, reason: string | undefined): Sanction {
  const until = ticks === Infinity ? undefined : game.wallClock() + ticks * MS_PER_TICK
  return { reason, until, by: sender?.name, byRole: accessIn(game).roleOf(sender) }
}

/** Throws if a higher role gave one of these, since to lift or replace it would overrule them. */
export function ensureMayOverrule({ game, sender }: Context, sanctions: readonly Sanction[]): void {
  const access = accessIn(game)
  if (sanctions.some((each) => !access.hasExpired(each) && access.rankBehind(each) > access.rankOf(sender)))
    throw new UserError('A higher role than yours gave that ban or mute, so you cannot change it')
}

/** Bans or mutes a name. Someone who has played here is listed by their account, so a new name does not free them. */
export function impose(context: Context, list: NameList<'bans' | 'mutes'>, name: string, sanction: Sanction): Someone {
  const target = findAccount(context.game, name) ?? { name }
  ensureMayOverrule(context, list.findAll(target))
  list.removeWhere((entry) => accessIn(context.game).hasExpired(entry))
  list.add({ ...target, ...sanction })
  return target
}

/** Returns whether there was anything to lift. */
export function lift(context: Context, list: NameList<'bans' | 'mutes'>, name: string): boolean {
  ensureMayOverrule(context, list.findAll({ name }))
  list.removeWhere((entry) => accessIn(context.game).hasExpired(entry))
  return list.remove(name)
}

/** A list of bans or mutes, the newest first. */
export function showList(context: Context, kind: string, listed: (readonly [string, Sanction])[], page = 1): void {
  const access = accessIn(context.game)
  const current = listed.filter(([, sanction]) => !access.hasExpired(sanction)).reverse()
  const pages = Math.ceil(current.length / LINES_PER_PAGE)
  if (pages === 0) return context.reply(`There are no ${kind}`)
  const shown = Math.min(page, pages)
  context.reply(
    colored('gold', `${capitalized(kind)}: ${current.length}${pages > 1 ? ` (page ${shown} of ${pages})` : ''}`),
  )
  for (const [subject, sanction] of current.slice((shown - 1) * LINES_PER_PAGE, shown * LINES_PER_PAGE))
    context.reply(`${subject}, ${describeSanction(context.game, sanction)}`)
}

/** Such as `by Ada for 9m: spam`. */
export function describeSanction(game: Game, sanction: Sanction): string {
  return `by ${sanction.by ?? 'an operator'}${accessIn(game).termsOf(sanction)}`
}
