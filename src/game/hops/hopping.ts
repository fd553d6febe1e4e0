import { attachment } from '../../core/attachment'
import { formatDuration, MINUTE, MS_PER_TICK, SECOND } from '../../core/time'
import { TokenBucket } from '../../core/token-bucket'
import { UserError } from '../../core/user-error'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { runAfter } from '../../engine/scheduler'
import { commandLink } from '../../engine/wording'
import { colored, type Text } from '../../minecraft/text'
import { whyBusy } from '../friends/meeting'
import { partiesIn } from '../runs/parties'
import { BODY } from '../survival/body'
import { SAFE_FALL } from '../survival/footwork'
import { type Booking, type HopLink, hopsIn, roomiest } from './link'

/** Any later, a hop would come as a surprise. */
const MAX_WAIT = 2 * MINUTE
/** When the database is back, the other servers take this long to be heard from. */
const RECONNECT_WITHIN = 10 * SECOND
/** A proxy says nothing if it does not know the server. */
const GONE_WITHIN = 10 * SECOND
/** By the millisecond. Each hop costs the database a little. */
const HOPS_ASKED = { most: 8, rate: 1 / (SECOND * MS_PER_TICK) }

interface Hop {
  readonly link: HopLink
  readonly server: string
  readonly leader: Player
  readonly withParty: boolean
  readonly askedAt: number
  /** Those who know of it, and have had the time to stay behind. */
  readonly willing: Set<Player>
  /** When it last had to wait for the database. */
  cutOffAt?: number
}

const stateOf = attachment((_: Player): { hop?: Hop; asked?: TokenBucket } => ({}))

export function linkOf(game: Game): HopLink {
  const { link } = hopsIn(game)
  if (!link) throw new UserError('This server is not part of a network, so there is no other to go to')
  return link
}

export const hopCommand = (server: string, withParty: boolean): string =>
  `/cs ${withParty ? 'party ' : ''}server ${server}`

/** It takes the place of any hop that is waiting. Throws if they may not go. What comes of it is told later. */
export function hop(game: Game, leader: Player, server: string, withParty: boolean): void {
  const link = linkOf(game)
  const state = stateOf(leader)
  if (server === link.name) {
    if (!state.hop) throw new UserError(`You are on ${server} already`)
    return end(game, state.hop, `You stay on ${server}.`)
  }
  const wish = { link, server, leader, withParty, askedAt: game.now, willing: new Set([leader]) }
  const party = travellersOf(game, wish)
  state.asked ??= new TokenBucket(HOPS_ASKED, game.wallClock)
  if (!state.asked.take(1)) throw new UserError('You are asking too fast')
  state.hop = wish
  game.tellAll(party, colored('yellow', `Moving ${party.length > 1 ? `${leader.name}'s party ` : ''}to ${server}...`))
  attempt(game, wish)
}

/** Throws unless all of them are free to go. */
function travellersOf(game: Game, { leader, withParty }: Hop): Player[] {
  const party = withParty ? partiesIn(game).of(leader) : [leader]
  if (party[0] !== leader) throw new UserError(`Only your party's leader, ${party[0]!.name}, can move it`)
  const objection = party.map((member) => whyCannotHop(game, member)).find(Boolean)
  if (objection) throw new UserError(`${objection}, and cannot leave this server now`)
  return party
}

function whyCannotHop(game: Game, player: Player): string | undefined {
  const { name, uuid } = player
  if (!player.isAlive || player.isAsleep) return `${name} is ${player.isAlive ? 'asleep' : 'dead'}`
  const isOnlyWatching = player.gameMode === 'spectator' && player.world === game.island
  const busy = isOnlyWatching ? undefined : whyBusy(game, player)
  if (busy) return busy
  const { fallen, burnsFor } = BODY.of(player)
  if (burnsFor > 0 || (fallen > SAFE_FALL && player.isVulnerable))
    return `${name} is ${burnsFor > 0 ? 'burning' : 'falling'}`
  return game.saves.isKept(uuid) ? `${name} is needed here for a moment` : undefined
}

function attempt(game: Game, wish: Hop): void {
  const { link, server, leader } = wish
  const guarded = (step: () => void) => {
    if (!leader.isOnline || stateOf(leader).hop !== wish) return
    try {
      step()
    } catch (error) {
      fail(game, wish, error)
    }
  }
  guarded(() => {
    const party = travellersOf(game, wish)
    link.book(server, party).then(
      (booking) => guarded(() => proceed(game, wish, party, booking)),
      (error: unknown) => fail(game, wish, error),
    )
  })
}

function proceed(game: Game, wish: Hop, party: readonly Player[], booking: Booking): void {
  const { link, server, withParty, cutOffAt } = wish
  if (booking.outcome === 'booked')
    return party.every((member) => wish.willing.has(member))
      ? depart(game, wish, party, booking)
      : giveNotice(game, wish, party)
  if (booking.outcome === 'refused') throw new UserError(booking.reason)
  if (booking.outcome === 'cut off') {
    if (game.now - wish.askedAt >= MAX_WAIT) throw new UserError('The network is still away, so you stay here')
    const news = colored('yellow', `The network is away for now. You will move to ${server} when it is back. To stay: `)
    if (cutOffAt === undefined) game.tell(wish.leader, news, commandLink(hopCommand(link.name, false)))
    wish.cutOffAt = game.now
  } else if (booking.outcome === 'full' || game.now - (cutOffAt ?? -Infinity) >= RECONNECT_WITHIN) {
    const full = party.length > 1 ? `has no room for ${party.length}` : 'is full'
    const news = colored('red', `The server ${server} ${booking.outcome === 'full' ? full : 'is down'}.`)
    const other = roomiest(link, party.length, server)?.name
    return end(
      game,
      wish,
      news,
      other ? [` There is room on ${other}: `, commandLink(hopCommand(other, withParty))] : '',
    )
  }
  runAfter(game, SECOND, () => attempt(game, wish))
}

/** Otherwise a leader could send a member on as soon as they arrive, over and over, before they can type a word. */
function giveNotice(game: Game, wish: Hop, party: readonly Player[]): void {
  const { link, server, leader, willing } = wish
  const { party_notice } = game.content.travel
  const news = colored(
    'yellow',
    `${leader.name}'s party moves to ${server} in ${formatDuration(party_notice)}. To stay: `,
  )
  for (const member of party) {
    game.tell(member, news, commandLink(member === leader ? hopCommand(link.name, false) : '/cs party leave'))
    willing.add(member)
  }
  runAfter(game, party_notice, () => attempt(game, wish))
}

/** It asks everything again, since the game went on while the seats were booked. */
function depart(game: Game, wish: Hop, booked: readonly Player[], booking: Booking & { outcome: 'booked' }): void {
  const party = travellersOf(game, wish).filter((member) => booked.includes(member))
  const stuck = colored('red', `The proxy did not move you. It may not know a server called ${wish.server}`)
  for (const member of party) {
    stateOf(member).hop = undefined
    booking.send(member)
    if (member.isOnline) runAfter(game, GONE_WITHIN, () => member.isOnline && game.tell(member, stuck))
  }
}

function fail(game: Game, wish: Hop, error: unknown): void {
  if (!(error instanceof UserError)) game.logFault(`${wish.leader.name}'s hop`, error)
  end(
    game,
    wish,
    colored('red', error instanceof UserError ? error.message : "That failed. The server's log says why."),
  )
}

function end(game: Game, wish: Hop, ...news: Text[]): void {
  const { leader, withParty } = wish
  if (stateOf(leader).hop === wish) stateOf(leader).hop = undefined
  game.tellAll(withParty ? partiesIn(game).of(leader) : [leader], ...news)
}
