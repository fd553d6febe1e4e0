import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'
import { explainMissingResult } from './crafting'
import { dropFrom } from './dropping'
import { mayThrowMore, throwAway } from '../../engine/items/ground-item'
import type { Stack } from '../../engine/items/inventory'
import { Mouse, type MouseButton } from './mouse'
import { placeRecipe } from './recipe-placing'
import { type Window, slotAt } from '../../engine/items/window'

export type Click =
  | { kind: 'pick'; slot: number; button: 'left' | 'right' }
  | { kind: 'shift'; slot: number }
  /** A number key or the off-hand key. `carried` is an index into the inventory's slots. */
  | { kind: 'swap'; slot: number; carried: number }
  | { kind: 'clone'; slot: number }
  /** From a slot, or with none from the cursor. */
  | { kind: 'drop'; slot?: number; amount: 'one' | 'all' }
  /** Out of the creative inventory, whose cursor only the client knows. */
  | { kind: 'dropConjured'; stack: Stack }
  | { kind: 'gather' }
  | { kind: 'dragStart' }
  | { kind: 'dragOver'; slot: number }
  | { kind: 'dragEnd'; button: MouseButton }
  | { kind: 'recipe'; id: string; makeAll: boolean }

export function click(game: Game, player: Player, window: Window, action: Click): void {
  applyClick(game, player, window, action)
  explainMissingResult(game, player, window)
}

function applyClick(game: Game, player: Player, window: Window, action: Click): void {
  const { inventory } = player
  const mouse = new Mouse(inventory, window, game.content.items)
  const dragged = inventory.drag
  inventory.drag = undefined
  if (makesItems(action) && player.mode !== 'creative') return
  switch (action.kind) {
    case 'drop': {
      if (action.slot === undefined) return dropFrom(game, player, mouse.cursor, action.amount)
      const from = window.slots[action.slot]
      if (from && !inventory.cursor) dropFrom(game, player, from, action.amount)
      return
    }
    case 'dropConjured':
      if (mayThrowMore(game, player)) throwAway(game, player, action.stack)
      return
    case 'gather':
      return mouse.gather()
    case 'dragStart':
      inventory.drag = new Set()
      return
    case 'dragOver':
      if (action.slot in window.slots) dragged?.add(action.slot)
      inventory.drag = dragged
      return
    case 'dragEnd':
      return mouse.spread([...(dragged ?? [])], action.button)
    case 'recipe':
      return placeRecipe(game, inventory, window, action.id, action.makeAll)
  }
  const slot = window.slots[action.slot]
  if (!slot) return
  if (slot.button) slot.button.press?.()
  else if (action.kind === 'pick') mouse.pick(slot, action.button)
  else if (action.kind === 'shift') mouse.shift(slot)
  else if (action.kind === 'clone') mouse.clone(slot)
  else mouse.swap(slot, slotAt(inventory.slots, action.carried))
}

function makesItems(action: Click): boolean {
  return action.kind === 'dragEnd' ? action.button === 'middle' : ['clone', 'dropConjured'].includes(action.kind)
}
