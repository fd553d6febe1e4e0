import { z } from 'zod'
import type { Item, ItemCatalog } from '../../content/item-catalog'
import { formatDuration } from '../../core/time'
import type { Stack } from '../../engine/items/inventory'
import type { Button } from '../../engine/items/window'
import { registry } from '../../minecraft/registry'
import { colored, type Text } from '../../minecraft/text'
import type { Slot, SlotComponent } from './packet-types'
import { nbtString, textNbt } from './text-nbt'

/** Every map item shows this one map. */
export const MAP_ID = 0

/** In `custom_data`, `cobblesurvival` holds the id of one of our items, and `found` marks a find. */
const ourData = z.object({
  value: z.object({ cobblesurvival: z.object({ value: z.string() }).optional(), found: z.object({}).optional() }),
})
const FOUND_NOTE = colored('yellow', 'Found: lost unless you carry it out')

export function toWireSlot(stack: Stack | undefined, items: ItemCatalog, button?: Button): Slot {
  if (!stack) return { itemCount: 0 }
  const item = items.get(stack.item)
  const components = button ? label(button.name, button.lore) : [...dataOf(item, stack), ...looksOf(item, stack)]
  if (stack.loaded !== undefined) {
    const projectiles = [toWireSlot({ item: stack.loaded, count: 1 }, items)]
    components.push({ type: 'charged_projectiles', data: { projectiles } })
  }
  const counts = { addedComponentCount: components.length, removedComponentCount: 0, removeComponents: [] }
  return { itemCount: stack.count, itemId: registry.itemsByName[item.looks_like]!.id, components, ...counts }
}

/** Goes by an item's data, and never by its name. */
export function fromWireSlot({ itemCount, itemId, components }: Slot): Stack | undefined {
  const vanilla = registry.items[itemId ?? 0]
  if (itemCount <= 0 || !vanilla || vanilla.name === 'air') return undefined
  const data = components?.find(({ type }) => type === 'custom_data')?.data
  const { cobblesurvival, found } = (data ? ourData.safeParse(data).data?.value : undefined) ?? {}
  const [arrow] =
    components?.flatMap((part) => (part.type === 'charged_projectiles' ? part.data.projectiles : [])) ?? []
  const loaded = vanilla.name === 'crossbow' ? registry.items[arrow?.itemId ?? -1]?.name : undefined
  const marks = { ...(found && { found: true as const }), ...(loaded && { loaded }) }
  return { item: cobblesurvival?.value ?? vanilla.name, count: itemCount, ...marks }
}

function dataOf({ id, isVanilla }: Item, { found }: Stack): SlotComponent[] {
  if (isVanilla && !found) return []
  const value = {
    ...(!isVanilla && { cobblesurvival: nbtString(id) }),
    ...(found && { found: { type: 'byte', value: 1 } }),
  }
  return [{ type: 'custom_data', data: { type: 'compound', name: '', value } }]
}

/** `potion_contents` and `food` are never sent: the library writes them in a layout that disconnects a client. */
function looksOf(item: Item, { found }: Stack): SlotComponent[] {
  if (item.isVanilla) return found ? [{ type: 'lore', data: [textNbt(FOUND_NOTE)] }] : []
  const { armor, weapon, potion, dye, glint } = item
  const facts = [
    armor && `+${armor.points} Armor`,
    weapon && `${weapon.damage} Attack Damage`,
    potion && `Lasts ${formatDuration(potion.duration)}`,
  ].flatMap((fact) => (fact ? colored('blue', fact) : []))
  const components = label(colored(item.color, item.name), [...item.lore, ...facts, ...(found ? [FOUND_NOTE] : [])])
  if (item.looks_like === 'filled_map') components.push({ type: 'map_id', data: MAP_ID })
  if (dye) components.push({ type: 'dyed_color', data: { color: parseInt(dye.slice(1), 16), showTooltip: false } })
  if (glint) components.push({ type: 'enchantment_glint_override', data: true })
  return components
}

/** Puts our words in place of all that a client would say about the vanilla item. */
function label(name: Text, lore: readonly Text[]): SlotComponent[] {
  return [
    // The recipe book does not count a stack that has a `custom_name`.
    { type: 'item_name', data: textNbt(name) },
    { type: 'lore', data: lore.map((line) => textNbt(typeof line === 'string' ? colored('gray', line) : line)) },
    { type: 'hide_additional_tooltip' },
    { type: 'attribute_modifiers', data: { attributes: [], showTooltip: false } },
  ]
}
