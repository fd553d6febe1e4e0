import type { ItemCatalog } from '../../content/item-catalog'
import type { Point } from '../../core/geometry'
import type { Stack } from '../../engine/items/inventory'
import { Chest } from '../../game/containers/chest'
import { Furnace } from '../../game/containers/furnace'
import type { SavedContainer } from '../../game/containers/saved-container'
import { CHEST_BLOCKS } from '../../minecraft/container-blocks'
import { isFurnaceKind } from '../../minecraft/smelting'
import { colored } from '../../minecraft/text'
import type { ReadContainer } from '../../world/anvil/block-entities'
import type { Contents } from '../../world/anvil/chunk-writer'
import type { ReadStack } from '../../world/anvil/items'
import type { Tally } from '../../world/anvil/tally'

/** What this game keeps of a vanilla container, if it has that kind. Whatever it cannot keep is counted. */
export function importContents(
  { at, block, stacks, fire }: ReadContainer,
  items: ItemCatalog,
  tally: Tally,
): SavedContainer | undefined {
  const container = isFurnaceKind(block) ? new Furnace(at, block, fire) : CHEST_BLOCKS.includes(block) && new Chest(at)
  if (!container) {
    tally.add({ kind: 'stack', what: `in ${block}, which holds nothing in this game` }, stacks.length)
    return undefined
  }
  const { slots } = container
  const placed: ReadStack[] = []
  for (const stack of stacks) {
    const hasSlot = stack.slot >= 0 && stack.slot < slots.length && !slots[stack.slot]
    if (hasSlot && stack.count > 0) {
      slots[stack.slot] = importStack(stack, items, tally)
      placed.push(stack)
    } else tally.add({ kind: 'stack', what: 'damaged, or in a slot that the container lacks' })
  }
  // A shulker box or a bundle holds nothing in this game. A furnace's slots are no place for what it held.
  const room = container instanceof Chest ? slots : []
  for (const packed of placed.flatMap(packedIn)) {
    const isSound = packed !== undefined && packed.count > 0
    if (!isSound) tally.add({ kind: 'stack', what: 'damaged' })
    const stack = isSound && importStack(packed, items, tally)
    if (stack) tally.add({ kind: 'packed', what: stack.item }, stow(stack, room, items))
  }
  return container.saved
}

const packedIn = ({ inside }: ReadStack): ReadStack['inside'] =>
  inside.flatMap((stack) => [stack, ...(stack ? packedIn(stack) : [])])

/** Tops up the stacks of that item, and then takes a free slot. Returns how many did not fit. */
function stow({ item, count }: Stack, slots: (Stack | undefined)[], items: ItemCatalog): number {
  const alike = [...slots.keys()].filter((slot) => slots[slot]?.item === item)
  const free = [...slots.keys()].filter((slot) => !slots[slot])
  let left = count
  for (const slot of [...alike, ...free]) {
    if (left === 0) break
    const held = slots[slot]?.count ?? 0
    const added = Math.min(left, items.get(item).stackSize - held)
    slots[slot] = { item, count: held + added }
    left -= added
  }
  return left
}

function importStack(stack: ReadStack, items: ItemCatalog, tally: Tally): Stack | undefined {
  const { item, count, isOurs, data } = stack
  if (!isOurs && !items.get(item).isVanilla) {
    tally.add({ kind: 'item', what: item }, count)
    return undefined
  }
  if (!items.has(item)) tally.add({ kind: 'undefined', what: item }, count)
  for (const what of data) tally.add({ kind: 'data', what })
  const kept = Math.min(count, items.get(item).stackSize)
  tally.add({ kind: 'item', what: `${item}, over a full stack` }, count - kept)
  return { item, count: kept }
}

/** Our own items become the vanilla ones that they look like, with their names, and the ids by which they come back. */
export function exportContents(at: Point, { slots, furnace }: SavedContainer, items: ItemCatalog): Contents {
  const stacks = slots.flatMap((stack, slot) => {
    if (!stack) return []
    const { id, name, color, looks_like, isVanilla } = items.get(stack.item)
    return {
      slot,
      item: looks_like,
      count: stack.count,
      ours: isVanilla ? undefined : { id, name: colored(color, name) },
    }
  })
  return { at, stacks, furnace }
}
