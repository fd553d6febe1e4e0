import { ACCESS, accessIn, PLAYER_NAME, type Sanction } from '../../commands/access'
import { knownPlayer, period, playerName } from '../../commands/arguments'
import { type Argument, command, confirm, type Context, ensureNotOutranked } from '../../commands/command'
import { canonicalAddress, networkOf } from '../../core/ip-address'
import { UserError } from '../../core/user-error'
import { type Account, findAccount } from '../../engine/accounts'
import type { Game } from '../../engine/game'
import { addressOf } from './last-seen'
import { ensureMayOverrule, newSanction, page, reason, showList } from './sanctions'

/** Every command and line that shows an address needs this permission. */
export const BAN_ADDRESSES = 'ban-ip'

/** An IP address, or a player's name for the one that they last came from. It gives the network that a ban covers. */
const address: Argument<string> = {
  syntax: 'word',
  suggest: (context) => playerName.suggest!(context),
  parse(word, context) {
    const given = canonicalAddress(word.replace(/(:.*)\/64$/, '$1'))
    if (given !== undefined) return networkOf(given)
    if (!PLAYER_NAME.test(word)) throw new UserError(`"${word}" is neither an IP address nor a player's name`)
    const account = knownPlayer.parse(word, context)
    ensureNotOutranked(context, [account])
    const last = lastNetworkOf(context.game, account)
    if (last === undefined) throw new UserError(`No address is known for ${account.name}`)
    return last
  },
}

export const ADDRESS_BAN_COMMANDS = [
  command('ban-ip', {
    help: "Keeps out an IP address, or a player's, for good",
    args: { target: address, reason },
    run: (context, { target, reason }) => banAddress(context, target, Infinity, reason),
  }),
  command('tempban-ip', {
    permission: BAN_ADDRESSES,
    help: "Keeps out an IP address, or a player's, for a time",
    args: { target: address, duration: period, reason },
    run: (context, { target, duration, reason }) => banAddress(context, target, duration, reason),
  }),
  command('pardon-ip', {
    permission: BAN_ADDRESSES,
    help: "Lifts the ban of an IP address, or of a player's",
    args: { target: address },
    run(context, { target }) {
      if (!replaceBan(context, target)) throw new UserError(`Nothing changed: ${target} is not banned`)
      confirm(context, `Unbanned IP ${target}`)
    },
  }),
  command('banlist ips', {
    permission: BAN_ADDRESSES,
    help: 'Lists the banned IP addresses',
    args: { page },
    run: (context, { page }) => listAddressBans(context, page),
  }),
]

export function listAddressBans(context: Context, page?: number): void {
  const bans = ACCESS.of(context.game).addressBans.map((entry) => [entry.address, entry] as const)
  showList(context, 'banned addresses', bans, page)
}

function banAddress(context: Context, address: string, ticks: number, reason: string | undefined): void {
  const { game, server, sender } = context
  const isThere = (account: Account) => lastNetworkOf(game, account) === address
  if (sender && isThere(sender)) throw new UserError('That is your own address')
  if (staffOf(game).some((account) => server.access.outranks(account, sender) && isThere(account)))
    throw new UserError('Someone with a higher role uses that address')
  const sanction = newSanction(context, ticks, reason)
  replaceBan(context, address, sanction)
  confirm(context, `Banned IP ${address}${server.access.termsOf(sanction)}`)
  const caught = [...game.players.values()].filter(isThere)
  if (caught.length > 0) context.reply(`That disconnects ${caught.map(({ name }) => name).join(', ')}`)
  for (const player of caught)
    server.kick(player, `Your IP address is banned from this server${server.access.termsOf(sanction)}`)
}

/** Returns whether the address was banned before. */
function replaceBan(context: Context, address: string, sanction?: Sanction): boolean {
  const { game, server } = context
  const current = ACCESS.of(game).addressBans.filter((entry) => !server.access.hasExpired(entry))
  const earlier = current.filter((entry) => entry.address === address)
  ensureMayOverrule(context, earlier)
  const rest = current.filter((entry) => entry.address !== address)
  server.access.change((lists) => (lists.addressBans = sanction ? [...rest, { address, ...sanction }] : rest))
  return earlier.length > 0
}

function lastNetworkOf(game: Game, account: Account): string | undefined {
  const last = addressOf(game, account)
  return last && networkOf(last)
}

/** Those with a role who have played here. */
function staffOf(game: Game): Account[] {
  const { operators, roles } = accessIn(game)
  return [...operators.entries, ...roles.entries].flatMap(({ name }) => findAccount(game, name) ?? [])
}
