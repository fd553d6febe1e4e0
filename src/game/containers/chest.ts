import type { Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { carriedSlots, CHEST_SLOTS, type Slot, type Window } from '../../engine/items/window'
import { scheduleTick, setProperties } from '../../engine/world/set-block'
import { blockName } from '../../minecraft/block-states'
import type { Text } from '../../minecraft/text'
import { Container } from './container'

/** A barrel, a chest, or half of a large one. */
export class Chest extends Container {
  viewers = 0

  /** Without a title it goes by the name of its block. */
  constructor(
    block: Point,
    readonly title?: Text,
  ) {
    super(block, CHEST_SLOTS)
  }

  slotsShownTo(game: Game, player: Player): Slot[] {
    return this.slots.map((_, index) => this.slotAt(game, player, index, 'chest'))
  }
}

/** Takes one chest, or two halves with the upper first. It counts the player as a viewer until the window closes. */
export function chestWindow(game: Game, player: Player, block: Point, halves: readonly Chest[]): Window {
  const { inventory, world, uuid } = player
  const isBarrel = blockName(world.blockHolding(block)) === 'barrel'
  const isLarge = halves.length > 1
  const countViewer = (change: 1 | -1) => {
    const wasOpen = halves.some(({ viewers }) => viewers > 0)
    // A barrel shuts by itself, even behind someone who may no longer touch it.
    const cause = { action: 'use', by: change > 0 ? uuid : undefined }
    for (const half of halves) {
      half.viewers += change
      if (isBarrel) setProperties(game, world, half.block, { open: half.viewers > 0 }, cause)
      else game.events.emit('chestLid', { world, at: half.block, isOpen: half.viewers > 0 })
    }
    if (wasOpen === halves.some(({ viewers }) => viewers > 0)) return
    const name = `block.${isBarrel ? 'barrel' : 'chest'}.${wasOpen ? 'close' : 'open'}`
    game.events.emit('sound', { world, at: block, name })
  }
  countViewer(1)
  if (isBarrel) scheduleTick(game, world, block, SECOND, { action: 'use' })
  return {
    layout: isLarge ? 'generic_9x6' : 'generic_9x3',
    title: halves[0]?.title ?? (isBarrel ? 'Barrel' : isLarge ? 'Large Chest' : 'Chest'),
    block,
    containers: halves.map((half) => half.block),
    slots: [...halves.flatMap((half) => half.slotsShownTo(game, player)), ...carriedSlots(inventory)],
    onClose: () => countViewer(-1),
  }
}
