import { type Stack, isSameItem } from '../../../game/items/inventory'
import { inventoryWindow, shownWindow } from '../../../game/items/open-windows'
import type { Window } from '../../../game/items/window'
import { type WireSlot, fromWireSlot, toWireSlot } from '../item-slots'
import type { Session } from '../session'
import { textNbt } from '../text-nbt'
import type { View } from './view'

const MENU_IDS = { generic_9x3: 2, crafting: 12 }
/** Window -1, which the library wants unsigned. */
const CURSOR_WINDOW = 255
const HIGHEST_WINDOW_ID = 100

export interface Prediction {
  readonly stateId: number
  readonly changedSlots: readonly { location: number; item: WireSlot }[]
  readonly cursorItem: WireSlot
}

/** The open window. It mirrors what the client believes, guesses included, and puts right whatever is not so. */
export class WindowView implements View {
  private window: Window | undefined
  private windowId = 0
  private lastOpenedId = 0
  private stateId = 0
  private believed: { slots: (Stack | undefined)[]; cursor: Stack | undefined } | undefined
  private believedHeldSlot: number | undefined

  constructor(private readonly session: Session) {}

  /** Whether a packet about this window is about the one that the game has open. */
  isCurrent(windowId: number): boolean {
    return windowId === this.windowId && this.window === shownWindow(this.session.game, this.session.player)
  }

  /** A client acts out a click before the server answers. */
  notePrediction({ stateId, changedSlots, cursorItem }: Prediction): void {
    if (!this.believed || stateId !== this.stateId) return this.doubt()
    for (const { location, item } of changedSlots) this.noteSlot(location, fromWireSlot(item))
    this.believed.cursor = fromWireSlot(cursorItem)
  }

  noteSlot(slot: number, stack: Stack | undefined): void {
    if (this.believed && slot in this.believed.slots) this.believed.slots[slot] = stack
  }

  noteHeldSlot(slot: number): void {
    this.believedHeldSlot = slot
  }

  noteClosed(): void {
    this.window = undefined
    this.windowId = 0
  }

  /** For when the client may have changed its slots without saying how. */
  doubt(): void {
    this.believed = undefined
  }

  /** A respawn closes any window, and empties the client's inventory. */
  reset(): void {
    this.noteClosed()
    this.believedHeldSlot = undefined
  }

  sync(): void {
    const { game, player, out } = this.session
    const { heldSlot, cursor } = player.inventory
    const { items } = game.content
    const window = shownWindow(game, player)
    if (window !== this.window) this.show(window)
    if (heldSlot !== this.believedHeldSlot) out.send('held_item_slot', { slot: (this.believedHeldSlot = heldSlot) })

    const { believed } = this
    if (!believed) return this.sendAll(window, this.windowId)
    window.slots.forEach(({ stack, button }, slot) => {
      if (isSameStack(stack, believed.slots[slot])) return
      believed.slots[slot] = stack
      out.send('set_slot', {
        windowId: this.windowId,
        stateId: ++this.stateId,
        slot,
        item: toWireSlot(stack, items, button),
      })
    })
    if (!isSameStack(cursor, believed.cursor)) {
      believed.cursor = cursor
      out.send('set_slot', {
        windowId: CURSOR_WINDOW,
        stateId: this.stateId,
        slot: -1,
        item: toWireSlot(cursor, items),
      })
    }
  }

  private show(window: Window): void {
    const { game, player, out } = this.session
    if (window.layout === 'inventory') {
      if (this.windowId !== 0) out.send('close_window', { windowId: this.windowId })
      this.windowId = 0
    } else {
      // Armour and the off hand are in no other window, and a client that has just joined has not seen them.
      if (!this.window) this.sendAll(inventoryWindow(game, player), 0)
      this.windowId = this.lastOpenedId = (this.lastOpenedId % HIGHEST_WINDOW_ID) + 1
      const opening = {
        windowId: this.windowId,
        inventoryType: MENU_IDS[window.layout],
        windowTitle: textNbt(window.title),
      }
      out.send('open_window', opening)
    }
    this.window = window
    this.doubt()
  }

  private sendAll({ slots }: Window, windowId: number): void {
    const { game, player, out } = this.session
    const { cursor } = player.inventory
    this.believed = { slots: slots.map(({ stack }) => stack), cursor }
    out.send('window_items', {
      windowId,
      stateId: ++this.stateId,
      items: slots.map(({ stack, button }) => toWireSlot(stack, game.content.items, button)),
      carriedItem: toWireSlot(cursor, game.content.items),
    })
  }
}

function isSameStack(a: Stack | undefined, b: Stack | undefined): boolean {
  return isSameItem(a, b) && a?.count === b?.count
}
