import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Click } from '../../engine/inputs'
import { BACKPACK } from '../../engine/items/inventory'
import { colored } from '../../minecraft/text'
import { inventoryWindow } from '../inventory/inventory-window'
import { barOf, HAND_SLOT, isBarUp, lowerBar, mayCommand, raiseBar } from './bar'
import { type Key, keysOf } from './keys'

/** A wheel that is still turning moves the selection on by at most this many slots, within this many ticks. */
const SPIN = { slots: 3, ticks: SECOND / 2 }

// Each of these returns whether it has taken the input.

/** The swap-hands key. It still swaps hands for one who sneaks, or has no creature to command. */
export function toggleBar(game: Game, player: Player): boolean {
  if (player.isSneaking || !mayCommand(game, player)) return false
  if (barOf(player).isUp) lowerBar(player)
  else raiseBar(game, player)
  cue(game, player, 'item.book.page_turn')
  return true
}

/**
 * A number key or the wheel: a client tells only which slot it has now. It is put back to the hand's after each, and says
 * so in turn. Until it has, a wheel that spins on reaches the orders' slots, and must give none.
 */
export function selectSlot(game: Game, player: Player, slot: number): boolean {
  if (!isBarUp(game, player)) return false
  const bar = barOf(player)
  const last = bar.selected
  const isSpinning = last.byWheel && game.now - last.at <= SPIN.ticks && Math.abs(turn(last.slot, slot)) <= SPIN.slots
  const byWheel = slot !== HAND_SLOT && (isSpinning || Math.abs(slot - HAND_SLOT) === 1)
  bar.selected = { slot, at: game.now, byWheel }
  if (byWheel) player.inventory.heldSlot = slotBeside(player, turn(isSpinning ? last.slot : HAND_SLOT, slot))
  else press(game, player, keysOf(game, player)[slot])
  return true
}

/** A click in the inventory gives the real hotbar back. One that was aimed at the bar does nothing else. */
export function uncoverHotbar(game: Game, player: Player, click: Click): boolean {
  if (!isBarUp(game, player)) return false
  lowerBar(player)
  const slot = 'slot' in click ? click.slot : undefined
  return click.kind === 'swap' || (slot !== undefined && inventoryWindow(game, player).slots[slot]?.group === 'hotbar')
}

/** The real hotbar slot that lies this many to the right of the held one. */
export const slotBeside = ({ inventory }: Player, steps: number): number =>
  (inventory.heldSlot + steps + BACKPACK) % BACKPACK

function press(game: Game, player: Player, key: Key | undefined): void {
  if (!key) return
  const refusal = key.press()
  if (refusal) game.actionBar(player, colored('red', refusal))
  cue(game, player, refusal ? 'block.note_block.bass' : 'block.note_block.hat')
}

/** The shorter way round the hotbar, to the right. */
function turn(from: number, to: number): number {
  const steps = (to - from + BACKPACK) % BACKPACK
  return steps > BACKPACK / 2 ? steps - BACKPACK : steps
}

const cue = (game: Game, to: Player, name: string): void => game.events.emit('cue', { to, name })
