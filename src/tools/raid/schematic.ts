import { gzipSync } from 'node:zlib'
import { byte, byteArray, comp, int, list, short, string } from 'prismarine-nbt'
import type { Content } from '../../content/content'
import type { ItemCount } from '../../content/fields'
import type { ItemCatalog } from '../../content/item-catalog'
import type { Point } from '../../core/geometry'
import { CHEST_SLOTS } from '../../engine/items/window'
import { AIR, type BlockState, blockName, describeState } from '../../minecraft/block-states'
import { writeNbt } from '../../minecraft/nbt'
import { registry } from '../../minecraft/registry'
import { Dungeon } from '../../world/dungeon/blocks/dungeon'
import { FEET_Y, type Floor, chestBlockOf, middleOf } from '../../world/dungeon/floor'
import { MIN_Y } from '../../world/terrain'

const SPONGE_VERSION = 3

/** A floor's blocks as a gzipped Sponge schematic. Whoever pastes it stands at the floor's start. */
export function schematicOf({ raids, items }: Content, floor: Floor, name: string): Buffer {
  const dungeon = new Dungeon(raids, floor)
  const { minX, minZ, maxX, maxZ } = dungeon.bounds
  const [minY, maxY] = layersOf(dungeon)
  const palette = new Map<BlockState, number>()
  const data: number[] = []
  for (let y = minY; y < maxY; y++) {
    for (let z = minZ; z < maxZ; z++) {
      for (let x = minX; x < maxX; x++) {
        const state = dungeon.blockAt(x, y, z)
        if (!palette.has(state)) palette.set(state, palette.size)
        pushVarint(data, palette.get(state)!)
      }
    }
  }

  const corner = { x: minX, y: minY, z: minZ }
  const chests = floor.chests.map(({ at, loot }) => {
    const block = chestBlockOf(at)
    return {
      Pos: vector(corner, block),
      Id: string(`minecraft:${blockName(dungeon.blockAt(block.x, block.y, block.z))}`),
      Data: comp({ Items: list(comp(slotsOf(items, loot))) }),
    }
  })
  const states = [...palette].map(([state, index]) => [`minecraft:${describeState(state)}`, int(index)] as const)
  const schematic = comp({
    Version: int(SPONGE_VERSION),
    DataVersion: int(registry.version.dataVersion!),
    Metadata: comp({ Name: string(name) }),
    Width: short(maxX - minX),
    Height: short(maxY - minY),
    Length: short(maxZ - minZ),
    Offset: vector(middleOf(floor.start), corner),
    Blocks: comp({
      Palette: comp(Object.fromEntries(states)),
      Data: byteArray(data),
      BlockEntities: list(comp(chests)),
    }),
  })
  return gzipSync(writeNbt(comp({ Schematic: schematic })))
}

/** The lowest layer that has a block, and the one above the highest. */
function layersOf(dungeon: Dungeon): [number, number] {
  const { minX, minZ, maxX, maxZ } = dungeon.bounds
  let [lowest, highest] = [FEET_Y, FEET_Y]
  for (let chunkZ = minZ >> 4; chunkZ < maxZ >> 4; chunkZ++) {
    for (let chunkX = minX >> 4; chunkX < maxX >> 4; chunkX++) {
      const { blocks } = dungeon.chunkAt(chunkX, chunkZ)
      const [first, last] = [blocks.findIndex(isBlock), blocks.findLastIndex(isBlock)]
      if (first < 0) continue
      lowest = Math.min(lowest, MIN_Y + (first >> 8))
      highest = Math.max(highest, MIN_Y + (last >> 8))
    }
  }
  return [lowest, highest + 1]
}

const isBlock = (state: BlockState): boolean => state !== AIR

/** Elsewhere, our own items can only be the vanilla ones that they look like, under their names. */
function slotsOf(items: ItemCatalog, loot: readonly ItemCount[]) {
  const stacks = loot.flatMap(({ item, count }) => {
    const { looks_like, name, color, stackSize, isVanilla } = items.get(item)
    const components = comp(isVanilla ? {} : { 'minecraft:item_name': string(JSON.stringify({ text: name, color })) })
    return Array.from({ length: Math.ceil(count / stackSize) }, (_, i) => ({
      id: string(`minecraft:${looks_like}`),
      count: int(Math.min(stackSize, count - i * stackSize)),
      components,
    }))
  })
  return stacks.slice(0, CHEST_SLOTS).map((stack, slot) => ({ Slot: byte(slot), ...stack }))
}

const vector = (from: Point, to: Point) => ({ type: 'intArray', value: [to.x - from.x, to.y - from.y, to.z - from.z] })

/** Seven bits at a time. NBT's bytes are signed, so one that is not the last is negative. */
function pushVarint(bytes: number[], value: number): void {
  for (; value > 127; value >>= 7) bytes.push((value & 127) - 128)
  bytes.push(value)
}
