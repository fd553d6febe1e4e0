import { formatBlock, type Point } from '../../core/geometry'
import type { World } from '../../engine/world/world'
import type { BlockState } from '../../minecraft/block-states'
import { isAir } from '../../minecraft/block-traits'
import { type Side, SIDES, towards } from '../../minecraft/directions'
import { FLOW_OF, isWashable, isWatertight } from '../../minecraft/fluid-passage'
import { fluidIn, type FluidKind, isBareFluid, SOURCE_OF } from '../../minecraft/fluids'

/** Whether fluid here has somewhere to fall, or more of itself to rest on. Then it does not spread, unless it is a source. */
export function isOverDrop(world: World, at: Point, kind: FluidKind): boolean {
  const below = world.blockHolding(towards(at, 'down'))
  return (fluidIn(below)?.kind === kind || isOpen(below)) && !isWatertight(world.blockHolding(at), 'down', below)
}

/** Of these sides, those from which the way to a drop is shortest. With no drop near, it is all of them. */
export function sidesNearestDrop(world: World, from: Point, kind: FluidKind, sides: readonly Side[]): readonly Side[] {
  const seen = new Set([formatBlock(from)])
  // All are searched together, a step at a time. A block that two reach in the same step counts for both.
  let front = sides.map((side) => ({ at: towards(from, side), sides: new Set([side]) }))
  for (let steps = 1; sides.length > 1 && front.length > 0; steps++) {
    const drops = front.filter(({ at }) => isOverDrop(world, at, kind))
    if (drops.length > 0) return sides.filter((side) => drops.some((drop) => drop.sides.has(side)))
    if (steps === FLOW_OF[kind].seeksDropWithin) break
    for (const { at } of front) seen.add(formatBlock(at))
    const next = new Map<string, (typeof front)[number]>()
    for (const place of front) {
      for (const side of SIDES) {
        const at = towards(place.at, side)
        const [key, state] = [formatBlock(at), world.blockHolding(at)]
        if (seen.has(key) || !letsThrough(state, kind) || isWatertight(world.blockHolding(place.at), side, state))
          continue
        next.set(key, { at, sides: new Set([...place.sides, ...(next.get(key)?.sides ?? [])]) })
      }
    }
    front = [...next.values()]
  }
  return sides
}

export const letsThrough = (state: BlockState, kind: FluidKind): boolean => isOpen(state) && state !== SOURCE_OF[kind]

const isOpen = (state: BlockState): boolean => isAir(state) || isBareFluid(state) || isWashable(state)
