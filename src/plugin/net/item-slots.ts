import { z } from 'zod'
import type { Item, ItemCatalog } from '../../content/item-catalog'
import { formatDuration } from '../../core/time'
import type { Stack } from '../../game/items/inventory'
import type { Button } from '../../game/items/window'
import { registry } from '../../minecraft/registry'
import { type Text, colored } from '../../minecraft/text'
import { nbtString, textNbt } from './text-nbt'

export interface WireSlot {
  readonly itemCount: number
  readonly itemId?: number
  readonly components?: readonly Component[]
}

interface Component {
  readonly type: string
  readonly data?: unknown
}

/** The key in `custom_data` that holds the id of one of our items. */
const OUR_KEY = 'cobblesurvival'
const ourData = z.object({ value: z.object({ [OUR_KEY]: z.object({ value: z.string() }) }) })

export function toWireSlot(stack: Stack | undefined, items: ItemCatalog, button?: Button): WireSlot {
  if (!stack) return { itemCount: 0 }
  const item = items.get(stack.item)
  const components = button ? label(button.name, button.lore) : item.isVanilla ? [] : ourComponents(item)
  const counts = { addedComponentCount: components.length, removedComponentCount: 0, removeComponents: [] }
  return { itemCount: stack.count, itemId: registry.itemsByName[item.looks_like]!.id, components, ...counts }
}

/** Goes by an item's data, and never by its name. */
export function fromWireSlot({ itemCount, itemId, components }: WireSlot): Stack | undefined {
  const vanilla = registry.items[itemId ?? 0]
  if (itemCount <= 0 || !vanilla || vanilla.name === 'air') return undefined
  const data = components?.find(({ type }) => type === 'custom_data')?.data
  return {
    item: (data ? ourData.safeParse(data).data?.value[OUR_KEY].value : undefined) ?? vanilla.name,
    count: itemCount,
  }
}

/** `potion_contents` and `food` are never sent: the library writes them in a layout that disconnects a client. */
function ourComponents(item: Item): Component[] {
  const { armor, weapon, potion, dye, glint } = item
  const facts = [
    armor && `+${armor.points} Armor`,
    weapon && `${weapon.damage} Attack Damage`,
    potion && `Lasts ${formatDuration(potion.duration)}`,
  ].flatMap((fact) => (fact ? colored('blue', fact) : []))
  return [
    { type: 'custom_data', data: { type: 'compound', name: '', value: { [OUR_KEY]: nbtString(item.id) } } },
    ...label(colored(item.color, item.name), [...item.lore, ...facts]),
    ...(dye ? [{ type: 'dyed_color', data: { color: parseInt(dye.slice(1), 16), showTooltip: false } }] : []),
    ...(glint ? [{ type: 'enchantment_glint_override', data: true }] : []),
  ]
}

/** Puts our words in place of all that a client would say about the vanilla item. */
function label(name: Text, lore: readonly Text[]): Component[] {
  return [
    { type: 'custom_name', data: textNbt(name) },
    { type: 'lore', data: lore.map((line) => textNbt(typeof line === 'string' ? colored('gray', line) : line)) },
    { type: 'hide_additional_tooltip' },
    { type: 'attribute_modifiers', data: { attributes: [], showTooltip: false } },
  ]
}
