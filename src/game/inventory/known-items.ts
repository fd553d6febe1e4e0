import { z } from 'zod'
import { attachment } from '../../core/attachment'
import type { Player } from '../../engine/entities/player'
import { furthest } from '../../engine/saving/merging'
import { playerData } from '../../engine/saving/saved-data'

export const KNOWN_ITEMS = playerData({ name: 'known_items', schema: z.array(z.string()).default([]), merge: furthest })

const asSet = attachment((player: Player) => new Set(KNOWN_ITEMS.of(player)))

/** The id of every item that they have carried. The recipe book and the guide go by it. */
export const knownItemsOf = (player: Player): ReadonlySet<string> => asSet(player)

export function noteCarriedItems(player: Player): void {
  const known = asSet(player)
  for (const stack of player.inventory.slots) {
    if (!stack || known.has(stack.item)) continue
    known.add(stack.item)
    KNOWN_ITEMS.of(player).push(stack.item)
  }
}
