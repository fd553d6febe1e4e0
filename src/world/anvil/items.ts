import { byte, comp, int, string } from 'prismarine-nbt'
import { z } from 'zod'
import type { Span } from '../../minecraft/text'
import { RENAMED_ITEMS } from './stand-ins'
import { withoutVanilla } from './translation'

export interface ReadStack {
  readonly slot: number
  /** Under its name in 1.21.1 or in this game, if it has one there. */
  readonly item: string
  readonly count: number
  /** Whether it says that it is one of this game's own. */
  readonly isOurs: boolean
  /** The names of the data that it carries, such as `enchantments`. */
  readonly data: readonly string[]
  /** What a shulker box or a bundle holds. A stack that makes no sense is undefined. */
  readonly inside: readonly (ReadStack | undefined)[]
}

export interface StackToWrite {
  readonly slot: number
  /** A vanilla one. */
  readonly item: string
  readonly count: number
  /** The item of this game's own that it stands for. */
  readonly ours?: { readonly id: string; readonly name: Span }
}

/** The key in `custom_data` that holds the id of one of our items, as it does for a client. */
const OUR_KEY = 'cobblesurvival'
const ourData = z.object({ [OUR_KEY]: z.string().regex(/^[a-z0-9_]{1,40}$/) })

const compound = z.record(z.string(), z.unknown())
/** `Count` and `tag` are the forms before 1.20.5. */
const savedStack = z.object({
  Slot: z.int().default(0),
  id: z.string(),
  count: z.int().optional(),
  Count: z.int().optional(),
  components: compound.optional(),
  tag: compound.optional(),
})

/** An entry of the `container` component. */
const slotted = z.object({ item: compound })

/** Today's names for the keys of `tag`. */
const COMPONENT_NAMES = new Map([
  ['Enchantments', 'enchantments'],
  ['StoredEnchantments', 'stored_enchantments'],
  ['Damage', 'damage'],
  ['RepairCost', 'repair_cost'],
  ['Potion', 'potion_contents'],
  ['Trim', 'trim'],
  ['BlockEntityTag', 'block_entity_data'],
  ['Items', 'bundle_contents'],
])

/** A stack in a container of any version from 1.18 on. Undefined if it makes no sense. */
export function readStack(saved: unknown): ReadStack | undefined {
  const stack = savedStack.safeParse(saved).data
  if (!stack) return undefined
  const data = new Map(
    Object.entries(stack.components ?? stack.tag ?? {})
      // Old tools say that they have no damage.
      .filter(([, value]) => value !== 0)
      .map(([key, value]) => [COMPONENT_NAMES.get(key) ?? withoutVanilla(key), value]),
  )
  const ourId = ourData.safeParse(data.get('custom_data')).data?.[OUR_KEY]
  if (ourId) for (const written of ['custom_data', 'item_name']) data.delete(written)
  const { Items: packedInBlock } = compound.safeParse(data.get('block_entity_data')).data ?? {}
  if (packedInBlock) data.delete('block_entity_data')
  const packed = data.get('container') ?? data.get('bundle_contents') ?? packedInBlock
  const name = withoutVanilla(stack.id)
  return {
    slot: stack.Slot,
    item: ourId ?? RENAMED_ITEMS.get(name) ?? name,
    count: stack.count ?? stack.Count ?? 1,
    isOurs: ourId !== undefined,
    data: [...data.keys()].filter((key) => key !== 'container' && key !== 'bundle_contents'),
    inside: Array.isArray(packed) ? packed.map((entry) => readStack(slotted.safeParse(entry).data?.item ?? entry)) : [],
  }
}

/** As 1.21.1 saves it. */
export function stackTags({ slot, item, count, ours }: StackToWrite) {
  const components = ours && {
    'minecraft:custom_data': comp({ [OUR_KEY]: string(ours.id) }),
    'minecraft:item_name': string(JSON.stringify(ours.name)),
  }
  return {
    Slot: byte(slot),
    id: string(`minecraft:${item}`),
    count: int(count),
    ...(components && { components: comp(components) }),
  }
}
