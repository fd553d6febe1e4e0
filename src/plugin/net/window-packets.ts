import type { Click } from '../../engine/inputs'
import { BACKPACK, OFF_HAND } from '../../engine/items/inventory'
import { gridSide } from '../../engine/items/window'
import { shownWindow } from '../../game/inventory/inventory-window'
import { fitsGrid, RecipeBook } from '../../game/inventory/recipe-book'
import { fromWireSlot } from './item-slots'
import type { PacketHandlers } from './packet-handler'
import type { Serverbound } from './packet-types'

const OUTSIDE_WINDOW = -999
const DRAG_BUTTONS = ['left', 'right', 'middle'] as const

export const WINDOW_HANDLERS: PacketHandlers = {
  window_click(session, packet): void {
    if (!session.windows.isCurrent(packet.windowId)) return session.windows.resync()
    session.windows.notePrediction(packet)
    const click = clickOf(packet)
    if (click) session.act({ type: 'click', click })
  },
  close_window(session, { windowId }) {
    if (!session.windows.isCurrent(windowId)) return
    session.windows.noteClosed()
    session.act({ type: 'closeWindow' })
  },
  set_creative_slot(session, { slot, item }) {
    const { items } = session.game.content
    const stack = fromWireSlot(item)
    session.windows.noteSlot(slot, stack)
    if (stack && stack.count > items.get(stack.item).stackSize) return
    if (slot >= 0) session.act({ type: 'creativeSetSlot', slot, stack })
    else if (stack) session.act({ type: 'click', click: { kind: 'creativeDrop', stack } })
  },
  craft_recipe_request(session, { windowId, recipe: id, makeAll }) {
    const { game, player, windows, out } = session
    const recipe = RecipeBook.of(game.content).byId.get(id)
    if (!recipe || !windows.isCurrent(windowId) || !fitsGrid(recipe, gridSide(shownWindow(game, player)))) return
    session.act({ type: 'click', click: { kind: 'recipe', id, makeAll } })
    // For want of ingredients, the client draws a ghost of the recipe in the empty grid.
    if (player.inventory.grid.every((stack) => !stack)) out.send('craft_recipe_response', { windowId, recipe: id })
  },
  recipe_book(session, { bookId, bookOpen, filterActive }) {
    session.windows.bookSettings.note(bookId, bookOpen, filterActive)
  },
}

function clickOf({ mode, mouseButton, slot }: Serverbound['window_click']): Click | undefined {
  switch (mode) {
    case 0:
    case 1:
      if (slot === OUTSIDE_WINDOW) return { kind: 'drop', amount: mouseButton === 0 ? 'all' : 'one' }
      return mode === 1 ? { kind: 'shift', slot } : { kind: 'pick', slot, button: mouseButton === 0 ? 'left' : 'right' }
    case 2:
      return (mouseButton >= 0 && mouseButton < BACKPACK) || mouseButton === OFF_HAND
        ? { kind: 'swap', slot, carried: mouseButton }
        : undefined
    case 3:
      return { kind: 'clone', slot }
    case 4:
      return { kind: 'drop', slot, amount: mouseButton === 0 ? 'one' : 'all' }
    case 5: {
      const button = DRAG_BUTTONS[mouseButton >> 2]
      if (!button) return undefined
      const stages: Click[] = [{ kind: 'dragStart' }, { kind: 'dragOver', slot }, { kind: 'dragEnd', button }]
      return stages[mouseButton & 3]
    }
    case 6:
      return { kind: 'gather' }
  }
  return undefined
}
