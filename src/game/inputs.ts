import { type Point, distance } from '../core/geometry'
import { attack, swingThrough } from './creatures/melee'
import type { Game } from './game'
import { useBlock } from './items/block-use'
import { type Click, click } from './items/clicks'
import { dropFrom } from './items/dropping'
import { HOTBAR, OFF_HAND, type Stack } from './items/inventory'
import { useItem } from './items/item-use'
import { closeWindow, inventoryWindow, shownWindow } from './items/open-windows'
import { slotAt } from './items/window'
import type { Player } from './player'
import { respawn } from './survival/health'
import { WORLD_LIMIT } from './world'

export type Hand = 'main' | 'off'

/** What a player can do. The values are well formed; whether the act is allowed is decided here. */
export type Input =
  | { type: 'move'; to?: Point; look?: { yaw: number; pitch: number }; onGround: boolean }
  | { type: 'sneak'; isSneaking: boolean }
  | { type: 'sprint'; isSprinting: boolean }
  | { type: 'swing' }
  | { type: 'attack'; entityId: number }
  | { type: 'hold'; slot: number }
  | { type: 'swapHands' }
  | { type: 'drop'; amount: 'one' | 'all' }
  | { type: 'useItem'; hand: Hand }
  | { type: 'stopUsing' }
  | { type: 'useBlock'; at: Point }
  | { type: 'click'; click: Click }
  | { type: 'closeWindow' }
  | { type: 'conjure'; slot: number; stack: Stack | undefined }
  | { type: 'respawn' }

/** Several times what a client covers in a tick, even when falling. */
const LONGEST_MOVE = 20

export function applyInput(game: Game, player: Player, input: Input): void {
  if (input.type === 'respawn') return respawn(player)
  if (!player.isAlive) return
  const { inventory } = player
  switch (input.type) {
    case 'move':
      return move(player, input)
    case 'sneak':
      player.isSneaking = input.isSneaking
      return
    case 'sprint':
      player.isSprinting = input.isSprinting
      return
    case 'hold':
      inventory.heldSlot = input.slot
      return
    case 'closeWindow':
      return closeWindow(game, player)
  }
  if (!player.canAct) return
  if (['drop', 'useItem', 'useBlock'].includes(input.type)) player.lastUsedHandAt = game.now
  switch (input.type) {
    case 'swing':
      if (!player.window && game.now - player.lastUsedHandAt > 1) swingThrough(game, player)
      return void game.events.emit('swing', { fighter: player })
    case 'attack':
      return attack(game, player, input.entityId)
    case 'swapHands':
      return inventory.swap(HOTBAR + inventory.heldSlot, OFF_HAND)
    case 'drop':
      return dropFrom(game, player, slotAt(inventory.slots, HOTBAR + inventory.heldSlot), input.amount)
    case 'useItem':
      // A client follows a click on the raid gate with a use of whatever it holds.
      if (player.window) return
      return useItem(game, player, input.hand === 'off' ? OFF_HAND : HOTBAR + inventory.heldSlot)
    case 'stopUsing':
      player.drinking = undefined
      return
    case 'useBlock':
      return useBlock(game, player, input.at)
    case 'click':
      return click(game, player, shownWindow(game, player), input.click)
    case 'conjure':
      if (player.gameMode === 'creative') inventoryWindow(game, player).slots[input.slot]?.put?.(input.stack)
  }
}

function move(player: Player, { to, look, onGround }: Input & { type: 'move' }): void {
  if (to && (distance(player, to) > LONGEST_MOVE || [to.x, to.y, to.z].some((n) => Math.abs(n) > WORLD_LIMIT))) {
    return player.teleport(player)
  }
  if (to) player.moveTo(to)
  player.yaw = look?.yaw ?? player.yaw
  player.pitch = look?.pitch ?? player.pitch
  player.onGround = onGround
}
