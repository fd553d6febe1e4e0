import { blockOf, distance, offset, type Point, scaled } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { GroundItem } from '../../engine/items/ground-item'
import type { Stack } from '../../engine/items/inventory'
import type { World } from '../../engine/world/world'
import { blockName } from '../../minecraft/block-states'
import { collisionHeight, isAir } from '../../minecraft/block-traits'
import { isWaterSource } from '../../minecraft/fluids'

/** Open water reaches this far to each side of the hook. */
const OPEN_RADIUS = 2
/** Vanilla's throw, which brings a catch to the angler in about half a second. */
const THROW = { perBlock: 0.1, loft: 0.08, above: 0.3 }

/** Draws from the loot tables. It is undefined if none suits the place. */
export function rollLoot({ content, random }: Game, world: World, hook: Point): Stack | undefined {
  const isOpen = isOpenWater(world, blockOf(hook))
  const tables = [...content.fishing.loot.values()].filter(({ open_water }) => isOpen || !open_water)
  const items = random.weighted(tables, ({ weight }) => weight)?.items ?? []
  const drawn = random.weighted(
    items.filter(({ item }) => content.items.has(item)),
    ({ weight }) => weight,
  )
  return drawn && { item: drawn.item, count: Math.min(drawn.count, content.items.get(drawn.item).stackSize) }
}

/** Flings it from the hook to the angler. */
export function landLoot(game: Game, angler: Player, hook: Point, stack: Stack): void {
  const item = new GroundItem(game, angler.world, offset(hook, 0, THROW.above, 0), stack)
  const way = scaled(offset(angler, -hook.x, -hook.y, -hook.z), THROW.perBlock)
  item.velocity = offset(way, 0, Math.sqrt(distance(angler, hook)) * THROW.loft, 0)
  item.origin = { by: angler.uuid }
}

/** Two layers of still water, and two of air over them. It keeps treasure out of a hole in a floor. */
function isOpenWater(world: World, { x, y, z }: Point): boolean {
  for (let dx = -OPEN_RADIUS; dx <= OPEN_RADIUS; dx++) {
    for (let dz = -OPEN_RADIUS; dz <= OPEN_RADIUS; dz++) {
      const layer = (dy: number) => world.blockAt(x + dx, y + dy, z + dz)
      const isWet = [-1, 0].map(layer).every((state) => isWaterSource(state) && collisionHeight(state) === 0)
      if (!isWet || ![1, 2].map(layer).every((state) => isAir(state) || blockName(state) === 'lily_pad')) return false
    }
  }
  return true
}
