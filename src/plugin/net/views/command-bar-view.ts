import { BACKPACK } from '../../../engine/items/inventory'
import type { Slot, Window } from '../../../engine/items/window'
import { HAND_SLOT, isBarUp } from '../../../game/command-bar/bar'
import { slotBeside } from '../../../game/command-bar/controls'
import { type Key, keysOf } from '../../../game/command-bar/keys'
import { registry } from '../../../minecraft/registry'
import { LastSent, type ViewContext } from './view'

/** Lays the command bar over the hotbar that a client is shown, and runs the cooldown sweeps on its icons. */
export class CommandBarView {
  /** They are kept while they look the same, so that they are not sent again. */
  private keySlots: Slot[] = []
  private readonly last = new LastSent()
  /** The tick at which each sweep ends, by its item. */
  private readonly sweeps = new Map<string, number>()

  constructor(private readonly context: Omit<ViewContext, 'networkTicks'>) {}

  /** Returns what the client should see in place of this window, and of its held slot. */
  cover(window: Window): { window: Window; heldSlot: number } {
    const { game, player } = this.context
    const keys = isBarUp(game, player) ? keysOf(game, player) : undefined
    this.syncSweeps(keys ?? [])
    if (!keys) return { window, heldSlot: player.inventory.heldSlot }

    if (this.last.changed('keys', JSON.stringify(keys.map((key) => key?.button)))) this.keySlots = keys.map(slotShowing)
    const first = window.slots.findIndex(({ group }) => group === 'hotbar')
    const hand = [-1, 0, 1].map((steps) => window.slots[first + slotBeside(player, steps)]!)
    const slots = window.slots.toSpliced(first, BACKPACK, ...this.keySlots, ...hand)
    return { window: { ...window, slots }, heldSlot: HAND_SLOT }
  }

  private syncSweeps(keys: readonly (Key | undefined)[]): void {
    const { sweeps } = this
    const { now } = this.context.game
    for (const [icon, endsAt] of sweeps) {
      if (endsAt > now && keys.some((key) => key?.button.icon === icon && key.readyAt === endsAt)) continue
      sweeps.delete(icon)
      this.sweep(icon, 0)
    }
    for (const key of keys) {
      if (key?.readyAt === undefined || key.readyAt <= now || sweeps.has(key.button.icon)) continue
      sweeps.set(key.button.icon, key.readyAt)
      this.sweep(key.button.icon, key.readyAt - now)
    }
  }

  private sweep(icon: string, cooldownTicks: number): void {
    this.context.out.send('set_cooldown', { itemID: registry.itemsByName[icon]!.id, cooldownTicks })
  }
}

const slotShowing = (key: Key | undefined): Slot => ({
  group: 'menu',
  stack: key && { item: key.button.icon, count: 1 },
  button: key?.button,
})
