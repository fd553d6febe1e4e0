import type { Point } from '../core/geometry'
import { useBlock } from '../game/blocks/block-use'
import { finishDigging, startDigging, stopDigging } from '../game/blocks/digging'
import type { BlockHit } from '../game/blocks/placed-state'
import { attack, swingThrough } from '../game/melee/melee'
import { touchCreature } from '../game/creatures/team-items'
import { type Move, move } from '../game/movement/validation'
import type { Game } from './game'
import { type Click, click } from '../game/inventory/clicks'
import { dropFrom } from '../game/inventory/dropping'
import { HOTBAR, OFF_HAND, type Stack } from './items/inventory'
import { useItem } from '../game/survival/eating'
import { closeWindow, inventoryWindow, shownWindow } from './items/open-windows'
import { slotAt } from './items/window'
import type { Player } from './entities/player'
import { wake } from '../game/survival/beds'
import { respawn } from './combat/damage'

/** Where the hotbar starts in the inventory's window. */
const WINDOW_HOTBAR = 36

export type Hand = 'main' | 'off'

/** What a player can do. The values are well formed; whether the act is allowed is decided here. */
export type Input =
  | ({ type: 'move' } & Move)
  | { type: 'sneak'; isSneaking: boolean }
  | { type: 'sprint'; isSprinting: boolean }
  | { type: 'swing' }
  | { type: 'attack'; entityId: number }
  | { type: 'touch'; entityId: number }
  | { type: 'hold'; slot: number }
  | { type: 'pickItem'; slot: number }
  | { type: 'swapHands' }
  | { type: 'drop'; amount: 'one' | 'all' }
  | { type: 'useItem'; hand: Hand }
  | { type: 'stopUsing' }
  | { type: 'useBlock'; hand: Hand; touch: BlockHit }
  | { type: 'startDigging'; at: Point }
  | { type: 'stopDigging' }
  | { type: 'finishDigging'; at: Point }
  | { type: 'wake' }
  | { type: 'click'; click: Click }
  | { type: 'closeWindow' }
  | { type: 'conjure'; slot: number; stack: Stack | undefined }
  | { type: 'respawn' }

export function applyInput(game: Game, player: Player, input: Input): void {
  if (input.type === 'respawn') return respawn(player)
  if (!player.isAlive) return
  const { inventory } = player
  switch (input.type) {
    case 'move':
      return move(game, player, input)
    case 'sneak':
      player.isSneaking = input.isSneaking
      return
    case 'sprint':
      player.isSprinting = input.isSprinting
      return
    case 'hold':
      inventory.heldSlot = input.slot
      return
    case 'wake':
      return wake(player)
    case 'closeWindow':
      return closeWindow(game, player)
  }
  if (!player.canAct || player.isAsleep) return
  if (['drop', 'useItem', 'useBlock'].includes(input.type)) player.lastUsedHandAt = game.now
  switch (input.type) {
    case 'swing':
      if (!player.window && game.now - player.lastUsedHandAt > 1) swingThrough(game, player)
      return void game.events.emit('swing', { fighter: player })
    case 'attack':
      return attack(game, player, input.entityId)
    case 'touch':
      return touchCreature(game, player, input.entityId)
    case 'pickItem':
      return inventory.pick(input.slot)
    case 'swapHands':
      return inventory.swap(HOTBAR + inventory.heldSlot, OFF_HAND)
    case 'drop':
      return dropFrom(game, player, slotAt(inventory.slots, HOTBAR + inventory.heldSlot), input.amount)
    case 'useItem':
      // A client follows a click on the raid gate with a use of whatever it holds.
      if (player.window) return
      return useItem(game, player, slotIn(player, input.hand))
    case 'stopUsing':
      player.consuming = undefined
      return
    case 'useBlock':
      return useBlock(game, player, slotIn(player, input.hand), input.touch)
    case 'startDigging':
      return startDigging(game, player, input.at)
    case 'stopDigging':
      return stopDigging(game, player)
    case 'finishDigging':
      return finishDigging(game, player, input.at)
    case 'click':
      return click(game, player, shownWindow(game, player), input.click)
    case 'conjure':
      if (player.gameMode === 'creative') setCreativeSlot(game, player, input.slot, input.stack)
  }
}

function setCreativeSlot(game: Game, player: Player, slot: number, stack: Stack | undefined): void {
  if (stack && slot === WINDOW_HOTBAR + player.inventory.heldSlot) player.inventory.makeWayForPicked(stack)
  inventoryWindow(game, player).slots[slot]?.put?.(stack)
}

const slotIn = ({ inventory }: Player, hand: Hand): number => (hand === 'off' ? OFF_HAND : HOTBAR + inventory.heldSlot)
