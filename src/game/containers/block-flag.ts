import type { Point } from '../../core/geometry'
import { withProperties } from '../../minecraft/block-states'
import type { World } from '../../engine/world/world'

/** Leaves alone a block that has no such property, or is not loaded. */
export function setFlag(world: World, block: Point, property: 'open' | 'lit', isOn: boolean): void {
  const before = world.blockHolding(block)
  const after = withProperties(before, { [property]: isOn })
  if (after !== before) world.setBlock(block, after)
}
