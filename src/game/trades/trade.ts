import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { type Color, colored, plainText } from '../../minecraft/text'
import { whyCannotMeet } from '../friends/meeting'
import { exchange, type Offers, tradeSidesOf, whyNotExchange } from './exchange'
import { Offer } from './offer'

/** Why two players cannot trade just now, if they cannot. */
export function whyCannotTrade(game: Game, one: Player, other: Player): string | undefined {
  const maker = [one, other].find(({ gameMode }) => gameMode === 'creative')
  return whyCannotMeet(game, one, other) ?? (maker && `${maker.name} is in creative mode`)
}

/** Two offers, and how far their owners are from agreeing. */
export class Trade {
  readonly offers: Offers
  isOpen = true
  /** Counts everything that its windows must show anew. */
  revision = 0

  private changedAt = -Infinity

  constructor(
    private readonly game: Game,
    one: Player,
    other: Player,
    /** Called once, as it is made or cancelled. */
    private readonly onEnd: () => void,
  ) {
    this.offers = [new Offer(one), new Offer(other)]
  }

  /** Until it can be confirmed. A click that was meant for the trade as it was must not confirm what it has become. */
  get ticksToSettle(): number {
    return Math.max(0, this.changedAt + this.game.rules.friends.trade_settles_after - this.game.now)
  }

  /** `edit` returns whether it changed an offer. */
  change(edit: () => boolean): void {
    if (!edit()) return
    this.changedAt = this.game.now
    this.unconfirm()
  }

  confirm(offer: Offer): void {
    const { game, offers } = this
    if (!this.isReady()) return
    offer.isConfirmed = true
    this.revision++
    if (!offers.every(({ isConfirmed }) => isConfirmed)) return

    const refusal = game.events.ask('trade', { sides: tradeSidesOf(offers) })
    if (refusal) this.tellBoth('red', plainText(refusal.reason ?? 'That trade is not allowed'))
    // A listener may have taken something away.
    if (refusal ?? !this.isReady()) return this.unconfirm()
    this.end()
    exchange(game, offers)
  }

  cancel(reason: string): void {
    if (!this.isOpen) return
    this.end()
    this.tellBoth('gray', `The trade is off: ${reason}.`)
  }

  /** Takes note of whatever has happened to the two players and their things. */
  review(): void {
    const { game, offers } = this
    const objection = whyCannotTrade(game, offers[0].player, offers[1].player)
    if (objection) this.cancel(objection)
    for (const offer of offers) this.change(() => offer.review(game))
  }

  private isReady(): boolean {
    this.review()
    return this.isOpen && this.ticksToSettle === 0 && !whyNotExchange(this.game, this.offers)
  }

  private end(): void {
    this.isOpen = false
    this.onEnd()
  }

  private unconfirm(): void {
    for (const offer of this.offers) offer.isConfirmed = false
    this.revision++
  }

  private tellBoth(color: Color, news: string): void {
    for (const { player } of this.offers) this.game.tell(player, colored(color, news))
  }
}
