import { distance } from '../core/geometry'
import { describeUnknown } from '../core/suggest'
import { UserError } from '../core/user-error'
import { type Account, findAccount, isNamed } from '../engine/accounts'
import { LivingEntity } from '../engine/entities/living-entity'
import { Player } from '../engine/entities/player'
import { colored } from '../minecraft/text'
import { accessIn } from './access'
import { type Argument, type Context, ensureNotOutranked, senderOf } from './command'

/** A name, or `@s`, `@p`, `@r` or `@a`. */
export const players: Argument<Player[]> = {
  syntax: 'players',
  parse(text, context) {
    const chosen = selectPlayers(text, context)
    if (chosen.length === 0) throw new UserError('No player is online')
    return chosen
  },
  limitToRank: withoutHigherRoles,
}

export const player: Argument<Player> = {
  syntax: 'players',
  parse(text, context) {
    const [only, another] = players.parse(text, context)
    if (another) throw new UserError(`${text} is more than one player`)
    return only!
  },
  limitToRank: (one, context) => withoutHigherRoles([one], context)[0]!,
}

/** Players as above, or the name of one who is offline. Whoever is online is given as a `Player`. */
export const accounts: Argument<Account[]> = {
  syntax: 'players',
  parse(text, context) {
    const offline = text.startsWith('@') ? undefined : findAccount(context.game, text)
    return offline && !context.game.players.has(offline.uuid) ? [offline] : players.parse(text, context)
  },
  limitToRank(chosen, context) {
    if (chosen.every((each) => each instanceof Player)) return withoutHigherRoles(chosen, context)
    ensureNotOutranked(context, chosen)
    return chosen
  },
}

export const account: Argument<Account> = {
  syntax: 'players',
  parse: (text, context) => (text.startsWith('@') ? player.parse(text, context) : accounts.parse(text, context)[0]!),
  limitToRank: (one, context) => accounts.limitToRank!([one], context)[0]!,
}

/** Players as above, or `@e` and `@e[type=!player]`. */
export const livingEntities: Argument<LivingEntity[]> = {
  syntax: 'entities',
  parse(text, context) {
    const { game } = context
    const creatures = [...(context.sender?.world ?? game.island).mobs].filter(
      ({ isAlive, isFixture }) => isAlive && !isFixture,
    )
    if (text === '@e') return [...game.players.values(), ...creatures]
    return /^@e\[type=!(minecraft:)?player]$/.test(text) ? creatures : players.parse(text, context)
  },
  limitToRank: withoutHigherRoles,
}

export function namesOf(chosen: readonly (LivingEntity | Account)[]): string {
  if (chosen.length === 1 && !(chosen[0] instanceof LivingEntity)) return `${chosen[0]!.name} (offline)`
  return chosen.length === 1
    ? chosen[0]!.name
    : `${chosen.length} ${chosen.every((each) => each instanceof Player) ? 'players' : 'entities'}`
}

/** Leaves out those who outrank the sender, and their creatures. If that leaves nobody, it refuses. */
function withoutHigherRoles<Chosen extends LivingEntity>(chosen: Chosen[], context: Context): Chosen[] {
  const { game, sender, reply } = context
  const higher = [...game.players.values()].filter((each) => accessIn(game).outranks(each, sender))
  const spared = higher.filter((each) => chosen.some(({ playerBehind }) => playerBehind === each))
  const rest = chosen.filter(({ playerBehind }) => !spared.some((each) => each === playerBehind))
  if (rest.length === 0) ensureNotOutranked(context, spared)
  if (spared.length > 0)
    reply(colored('gray', `Left out for their higher role: ${spared.map(({ name }) => name).join(', ')}`))
  return rest
}

function selectPlayers(text: string, context: Context): Player[] {
  const { game, sender } = context
  const online = [...game.players.values()]
  const origin = sender ?? game.layout.data.start
  if (text === '@s') return [senderOf(context)]
  if (text === '@a') return online
  if (text === '@p') return online.sort((a, b) => distance(a, origin) - distance(b, origin)).slice(0, 1)
  if (text === '@r') return online.length > 0 ? [game.random.pick(online)] : []
  if (text.startsWith('@')) throw new UserError(`The selector ${text} is not supported here`)
  const named = online.find((each) => isNamed(each, text))
  if (!named)
    throw new UserError(
      describeUnknown(
        'player',
        text,
        online.map(({ name }) => name),
      ),
    )
  return [named]
}
