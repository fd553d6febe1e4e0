import { attachment } from '../../core/attachment'
import { UserError } from '../../core/user-error'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { ensureFreeToBegin } from '../friends/meeting'
import { invitationsIn } from '../invitations/invitations'
import { Trade, whyCannotTrade } from './trade'
import { TradeWindow } from './trade-window'

/** Each trade that is open, with its two windows. */
const tradesIn = attachment((_: Game) => new Map<Trade, TradeWindow[]>())

/** To ask someone who has asked first is to accept. Throws a `UserError` if the two cannot trade just now. */
export function proposeTrade(game: Game, from: Player, to: Player): void {
  const invitations = invitationsIn(game)
  if (invitations.find('trade', from, to)) return invitations.accept('trade', from, to)
  ensureCanTrade(game, from, to)
  invitations.send(from, to, {
    kind: 'trade',
    what: 'a trade',
    lasts: game.rules.friends.invitation_lasts,
    begin: (asker, partner) => openTrade(game, asker, partner),
  })
}

export function tickTrades(game: Game): void {
  for (const [trade, windows] of tradesIn(game)) {
    trade.review()
    if (trade.isOpen) for (const window of windows) window.tick()
  }
}

function openTrade(game: Game, asker: Player, partner: Player): void {
  ensureCanTrade(game, asker, partner)
  ensureFreeToBegin(asker)
  const trade = new Trade(game, asker, partner, () => {
    tradesIn(game).delete(trade)
    for (const window of windows) window.close()
  })
  const [first, second] = trade.offers
  const windows = [
    new TradeWindow(game, { trade, own: first, theirs: second, page: 0 }),
    new TradeWindow(game, { trade, own: second, theirs: first, page: 0 }),
  ]
  tradesIn(game).set(trade, windows)
}

function ensureCanTrade(game: Game, one: Player, other: Player): void {
  const objection = whyCannotTrade(game, one, other)
  if (objection) throw new UserError(objection)
}
