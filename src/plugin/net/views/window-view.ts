import { isDeepStrictEqual } from 'node:util'
import type { ItemCatalog } from '../../../content/item-catalog'
import { isSameStack, type Stack } from '../../../engine/items/inventory'
import { type Button, gridSide, type Window } from '../../../engine/items/window'
import { inventoryWindow, shownWindow } from '../../../game/inventory/inventory-window'
import { fromWireSlot, toWireSlot } from '../item-slots'
import type { Serverbound } from '../packet-types'
import { textNbt } from '../text-nbt'
import { BookSettings } from './book-settings'
import { CommandBarView } from './command-bar-view'
import { LastSent, type View, type ViewContext } from './view'

const MENU_IDS = { generic_9x3: 2, generic_9x6: 5, blast_furnace: 10, crafting: 12, furnace: 14, smoker: 22 }
/** Window -1, which the library wants unsigned. */
const CURSOR_WINDOW = 255
const MAX_WINDOW_ID = 100
const CRAFTING_RESULT = 0

interface RemoteSlots {
  readonly slots: (Stack | undefined)[]

  readonly buttons: (Button | undefined)[]
  cursor: Stack | undefined
}

/** The open window. It mirrors what the client believes, guesses included, and puts right whatever is not so. */
export class WindowView implements View {
  readonly bookSettings = new BookSettings()
  private window: Window | undefined
  private windowId = 0
  private lastOpenedId = 0
  private stateId = 0
  private remote: RemoteSlots | undefined
  private remoteHeldSlot: number | undefined
  private catalog: ItemCatalog | undefined
  private owesResult = false
  /** What was carried when the plain inventory was last compared, unless the client has guessed anything since. */
  private carried: { readonly slots: (Stack | undefined)[]; readonly grid: (Stack | undefined)[] } | undefined
  private gauges = new LastSent()

  private readonly commandBar: CommandBarView

  constructor(private readonly context: Omit<ViewContext, 'networkTicks'>) {
    this.commandBar = new CommandBarView(context)
  }

  /** Whether a packet about this window is about the one that the game has open. */
  isCurrent(windowId: number): boolean {
    const { game, player } = this.context
    // A client that has just closed a window is in its inventory, without waiting to be told.
    return windowId === this.windowId && (this.window ?? inventoryWindow(game, player)) === shownWindow(game, player)
  }

  /** A client acts out a click before the server answers. */
  notePrediction({ stateId, slot, changedSlots, cursorItem }: Serverbound['window_click']): void {
    // Vanilla answers every click on a grid with the result, changed or not, and bots wait for that.
    const side = this.window ? gridSide(this.window) : 0
    if (side > 0 && slot >= CRAFTING_RESULT && slot <= side * side) this.owesResult = true
    this.carried = undefined
    if (!this.remote || stateId !== this.stateId) return this.resync()
    for (const { location, item } of changedSlots) this.noteSlot(location, fromWireSlot(item))
    this.remote.cursor = fromWireSlot(cursorItem)
  }

  noteSlot(slot: number, stack: Stack | undefined): void {
    this.carried = undefined
    if (this.remote && slot in this.remote.slots) this.remote.slots[slot] = stack
  }

  noteHeldSlot(slot: number): void {
    this.remoteHeldSlot = slot
  }

  noteClosed(): void {
    this.window = undefined
    this.windowId = 0
  }

  /** For when the client may have changed its slots without saying how. */
  resync(): void {
    this.remote = undefined
  }

  /** A respawn closes any window, and empties the client's inventory. */
  reset(): void {
    this.noteClosed()
    this.remoteHeldSlot = undefined
  }

  sync(): void {
    const { game, player, out } = this.context
    const open = shownWindow(game, player)
    if (open !== this.window) this.show(open)
    const { window, heldSlot } = this.commandBar.cover(open)
    // A reload may have given any item a new look.
    if (game.content.items !== this.catalog) this.resync()
    this.catalog = game.content.items
    if (heldSlot !== this.remoteHeldSlot) out.send('held_item_slot', { slot: (this.remoteHeldSlot = heldSlot) })
    const isPlain = window === open && open.layout === 'inventory'
    if (isPlain && this.isCarryingTheSame()) return
    if (this.remote) this.sendChanges(window, this.remote)
    else this.sendAll(window, this.windowId)
    this.carried = isPlain ? { slots: [...player.inventory.slots], grid: [...player.inventory.grid] } : undefined
    this.owesResult = false
    this.sendGauges(window)
  }

  /** Stacks are replaced, never changed, so this is far quicker than asking each slot. */
  private isCarryingTheSame(): boolean {
    const { carried, remote } = this
    const { slots, grid, cursor } = this.context.player.inventory
    return (
      !!carried &&
      !!remote &&
      isSameStack(cursor, remote.cursor) &&
      areSame(slots, carried.slots) &&
      areSame(grid, carried.grid)
    )
  }

  private sendChanges({ slots }: Window, remote: RemoteSlots): void {
    const { game, player, out } = this.context
    const { cursor } = player.inventory
    const { items } = game.content
    if (!isSameStack(cursor, remote.cursor)) {
      remote.cursor = cursor
      out.send('set_slot', {
        windowId: CURSOR_WINDOW,
        stateId: this.stateId,
        slot: -1,
        item: toWireSlot(cursor, items),
      })
    }
    // Backwards, so that a bot which waits for the result has heard all else by then.
    for (let slot = slots.length - 1; slot >= 0; slot--) {
      const { stack, button } = slots[slot]!
      const isKnown = isSameStack(stack, remote.slots[slot]) && readsAlike(button, remote.buttons[slot])
      remote.buttons[slot] = button
      if (isKnown && !(this.owesResult && slot === CRAFTING_RESULT)) continue
      remote.slots[slot] = stack

      const item = toWireSlot(stack, items, button)
      out.send('set_slot', { windowId: this.windowId, stateId: ++this.stateId, slot, item })
    }
  }

  /** Each gauge is two properties. Its size goes with every reading, since a bot starts to listen late. */
  private sendGauges({ gauges }: Window): void {
    const { windowId, context } = this
    gauges?.().forEach(({ value, full }, gauge) => {
      if (!this.gauges.changed(String(gauge), `${value}/${full}`)) return
      context.out.send('craft_progress_bar', { windowId, property: 2 * gauge + 1, value: full })
      context.out.send('craft_progress_bar', { windowId, property: 2 * gauge, value })
    })
  }

  /** One window replaces another with no `close_window` between, which would send the mouse back to the middle. */
  private show(window: Window): void {
    const { game, player, out } = this.context
    if (window.layout === 'inventory') {
      if (this.windowId !== 0) out.send('close_window', { windowId: this.windowId })
      this.windowId = 0
    } else {
      // Armour and the off hand are in no other window, and a client that has just joined has not seen them.
      if (!this.window) this.sendAll(inventoryWindow(game, player), 0)
      this.windowId = this.lastOpenedId = (this.lastOpenedId % MAX_WINDOW_ID) + 1
      const opening = {
        windowId: this.windowId,
        inventoryType: MENU_IDS[window.layout],
        windowTitle: textNbt(window.title),
      }
      out.send('open_window', opening)
    }
    this.window = window
    this.gauges = new LastSent()
    this.resync()
  }

  private sendAll({ slots }: Window, windowId: number): void {
    const { game, player, out } = this.context
    const { cursor } = player.inventory
    this.remote = { slots: slots.map(({ stack }) => stack), buttons: slots.map(({ button }) => button), cursor }
    out.send('window_items', {
      windowId,
      stateId: ++this.stateId,
      items: slots.map(({ stack, button }) => toWireSlot(stack, game.content.items, button)),
      carriedItem: toWireSlot(cursor, game.content.items),
    })
  }
}

function areSame(one: readonly unknown[], other: readonly unknown[]): boolean {
  for (let i = 0; i < one.length; i++) if (one[i] !== other[i]) return false
  return true
}

function readsAlike(one: Button | undefined, other: Button | undefined): boolean {
  return one === other || isDeepStrictEqual([one?.name, one?.lore], [other?.name, other?.lore])
}
