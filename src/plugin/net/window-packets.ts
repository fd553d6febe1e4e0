import type { Click } from '../../game/items/clicks'
import { BACKPACK, OFF_HAND } from '../../game/items/inventory'
import { type WireSlot, fromWireSlot } from './item-slots'
import type { Handlers } from './session'
import type { Prediction } from './views/window-view'

export interface WindowPackets {
  window_click: Prediction & { windowId: number; slot: number; mouseButton: number; mode: number }
  close_window: { windowId: number }
  set_creative_slot: { slot: number; item: WireSlot }
}

const OUTSIDE_WINDOW = -999

export const WINDOW_HANDLERS: Handlers<WindowPackets> = {
  window_click(session, packet): void {
    if (!session.windows.isCurrent(packet.windowId)) return session.windows.doubt()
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
    if (!stack || stack.count <= items.get(stack.item).stackSize) session.act({ type: 'conjure', slot, stack })
    session.windows.noteSlot(slot, stack)
  },
}

/** Cloning is left out, and so is undone on the client. */
function clickOf({ mode, mouseButton, slot }: WindowPackets['window_click']): Click | undefined {
  switch (mode) {
    case 0:
      if (slot === OUTSIDE_WINDOW) return { kind: 'drop', amount: mouseButton === 0 ? 'all' : 'one' }
      return { kind: 'pick', slot, button: mouseButton === 0 ? 'left' : 'right' }
    case 1:
      return { kind: 'shift', slot }
    case 2:
      return (mouseButton >= 0 && mouseButton < BACKPACK) || mouseButton === OFF_HAND
        ? { kind: 'swap', slot, carried: mouseButton }
        : undefined
    case 4:
      return { kind: 'drop', slot, amount: mouseButton === 0 ? 'one' : 'all' }
    case 5: {
      const button = mouseButton >> 2 === 0 ? 'left' : 'right'
      const stages: Click[] = [{ kind: 'dragStart' }, { kind: 'dragOver', slot }, { kind: 'dragEnd', button }]
      return stages[mouseButton & 3]
    }
    case 6:
      return { kind: 'gather' }
  }
  return undefined
}
