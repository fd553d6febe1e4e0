import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Click } from '../../engine/inputs'
import { mayThrowMore, throwAway } from '../../engine/items/ground-item'
import { closeWindow } from '../../engine/items/open-windows'
import { type Button, slotAt, type Window } from '../../engine/items/window'
import { explainMissingResult } from './crafting'
import { dropFrom } from './dropping'
import { Mouse } from './mouse'
import { placeRecipe } from './recipe-placing'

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
    case 'creativeDrop':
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
  if (window.content && window.content !== game.content) closeWindow(game, player)
  else if (slot.button) press(slot.button, action)
  else if (action.kind === 'pick') mouse.pick(slot, action.button)
  else if (action.kind === 'shift') mouse.shift(slot)
  else if (action.kind === 'clone') mouse.clone(slot)
  else mouse.swap(slot, slotAt(inventory.slots, action.carried))
}

function press({ press, pressRight }: Button, action: Click): void {
  if (pressRight && action.kind === 'pick' && action.button === 'right') pressRight()
  else press?.()
}

function makesItems(action: Click): boolean {
  return action.kind === 'dragEnd' ? action.button === 'middle' : ['clone', 'creativeDrop'].includes(action.kind)
}
