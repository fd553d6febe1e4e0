import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { handleInput } from '../../engine/inputs'
import { OFF_HAND, type Stack } from '../../engine/items/inventory'
import { useItem } from '../../engine/items/item-behaviours'
import { closeWindow } from '../../engine/items/open-windows'
import { slotAt } from '../../engine/items/window'
import { addPlayerSystem } from '../../engine/systems'
import { canReachBlock } from '../../engine/world/reach'
import { blockName } from '../../minecraft/block-states'
import { INVENTORY_BEHAVIOURS } from './behaviours'
import { click } from './clicks'
import { dropFrom } from './dropping'
import { inventoryWindow, shownWindow } from './inventory-window'
import { KNOWN_ITEMS, noteCarriedItems } from './known-items'

/** Where the hotbar starts in the inventory's window. */
const WINDOW_HOTBAR = 36

/** What a player does with what they carry: clicks in windows, crafting, dropping, and using an item. */
export function install(game: Game): void {
  game.saves.readAtLogin(KNOWN_ITEMS)
  handleInput(game, 'hold', ({ inventory }, { slot }) => (inventory.heldSlot = slot))
  handleInput(game, 'pickItem', ({ inventory }, { slot }) => inventory.pick(slot))
  handleInput(game, 'swapHands', ({ inventory }) => inventory.swap(inventory.slotIn('main'), OFF_HAND))
  handleInput(game, 'closeWindow', (player) => closeWindow(game, player))
  handleInput(game, 'click', (player, input) => click(game, player, shownWindow(game, player), input.click))
  handleInput(game, 'creativeSetSlot', (player, { slot, stack }) => setCreativeSlot(game, player, slot, stack))
  handleInput(game, 'drop', (player, { amount }) => {
    dropFrom(game, player, slotAt(player.inventory.slots, player.inventory.slotIn('main')), amount)
  })
  handleInput(game, 'useItem', (player, { hand }) => {
    // A client follows a click on a block that opened a menu with a use of whatever it holds.
    if (!player.window) useItem(game, player, player.inventory.slotIn(hand))
  })
  // Its block is in the world that they have left.
  game.events.during('playerSpawned', ({ player }) => player.window?.block && closeWindow(game, player))
  game.events.during('playerJoined', ({ player }) => noteCarriedItems(player))
  addPlayerSystem(game, 'players', 'inventory', closeFarWindow, (_, player) => {
    if (game.every(SECOND / 4, player)) noteCarriedItems(player)
  })
  for (const addBehaviour of INVENTORY_BEHAVIOURS) addBehaviour(game)
}

function setCreativeSlot(game: Game, player: Player, slot: number, stack: Stack | undefined): void {
  if (player.gameMode !== 'creative') return
  if (stack && slot === WINDOW_HOTBAR + player.inventory.heldSlot) player.inventory.makeWayForPicked(stack)
  inventoryWindow(game, player).slots[slot]?.put?.(stack)
}

function closeFarWindow(game: Game, player: Player): void {
  const block = player.window?.block
  if (block && (!canReachBlock(player, block) || blockName(player.world.blockHolding(block)) === 'air'))
    closeWindow(game, player)
}
