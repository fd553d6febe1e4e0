import { remembered } from '../../core/collections'
import { blockOf, formatBlock, offset, type Point } from '../../core/geometry'
import { type Volume, volumeContains } from '../../core/volume'
import type { World } from '../../engine/world/world'
import { blockName, type BlockState } from '../../minecraft/block-states'
import { isClimbable, isSolid } from '../../minecraft/block-traits'
import { SIDES, towards } from '../../minecraft/directions'
import { HINGED } from '../../minecraft/switches'

/** Whether someone could not walk, jump, climb or drop out of a site's box. Every door but an iron one opens. */
export function isWalledIn(world: World, feet: Point, box: Volume): boolean {
  const isOpen = (at: Point) => letsThrough(world.blockHolding(at))
  const hasRoom = (at: Point) => isOpen(at) && isOpen(towards(at, 'up'))
  // Feet on a slab are inside its block.
  const start = blockOf(offset(feet, 0, 0.7, 0))
  const seen = new Set([formatBlock(start)])
  const pending = [start]
  for (let at; (at = pending.pop());) {
    if (!volumeContains(box, at)) return false
    const [above, below] = [towards(at, 'up'), towards(at, 'down')]
    const hasFooting = !isOpen(below) || isClimbable(world.blockHolding(at))
    const sideways = (from: Point) => SIDES.map((side) => towards(from, side))
    const jumps = hasFooting && hasRoom(above) ? [above, ...sideways(above)] : []
    for (const next of [below, ...jumps, ...(hasFooting ? sideways(at) : [])]) {
      if (seen.has(formatBlock(next)) || !hasRoom(next)) continue
      seen.add(formatBlock(next))
      pending.push(next)
    }
  }
  return true
}

const letsThrough = remembered(
  (state: BlockState) => !isSolid(state) || blockName(state) === 'ladder' || HINGED.test(blockName(state)),
)
