import { SECOND } from '../../core/time'
import type { Game } from '../../engine/game'
import { ARMOR } from '../../engine/items/inventory'
import { closeWindow, openWindow } from '../../engine/items/open-windows'
import type { Slot, Window } from '../../engine/items/window'
import { type Seat, TRADE_SLOTS, type TradeButton, tradeButtons } from './trade-buttons'

/**
 * One player's window on a trade. It changes in place: a window that was opened anew with each change could be kept from
 * closing by a partner who never stops.
 */
export class TradeWindow {
  private window: Window | undefined
  private drawn: { readonly key: string; readonly buttons: Map<number, TradeButton> } | undefined
  private wasSettled = true

  constructor(
    private readonly game: Game,
    private readonly seat: Seat,
  ) {
    this.open()
  }

  tick(): void {
    const { game, seat } = this
    // Creatures heal, and items are picked up, with no change to the trade.
    if (game.every(SECOND / 2)) this.drawn = undefined
    // Clicks on an earlier window are ignored. So even one who lags can confirm only what they have been shown.
    const isSettled = seat.trade.ticksToSettle === 0
    if (isSettled && !this.wasSettled) this.open()
    this.wasSettled = isSettled
  }

  close(): void {
    const { player } = this.seat.own
    if (player.window === this.window) closeWindow(this.game, player)
  }

  private open(): void {
    const { trade, own, theirs } = this.seat
    const window: Window = {
      layout: 'generic_9x6',
      title: `Trade with ${theirs.player.name}`,
      slots: Array.from({ length: TRADE_SLOTS.count + ARMOR }, (_, index) => buttonSlot(() => this.buttons.get(index))),
      onClose: () => this.window === window && trade.cancel(`${own.player.name} closed it`),
    }
    this.window = window
    openWindow(this.game, own.player, window)
  }

  private get buttons(): Map<number, TradeButton> {
    const { trade, page } = this.seat
    const key = `${trade.revision} ${page} ${Math.ceil(trade.ticksToSettle / SECOND)}`
    if (this.drawn?.key !== key) this.drawn = { key, buttons: tradeButtons(this.game, this.seat) }
    return this.drawn.buttons
  }
}

function buttonSlot(look: () => TradeButton | undefined): Slot {
  return {
    group: 'menu',
    get button() {
      return look()
    },
    get stack() {
      const button = look()
      return button && { item: button.icon, count: button.count ?? 1 }
    },
  }
}
