import { z } from 'zod'
import type { Point } from '../../core/geometry'
import { propFormat } from '../../engine/entities/saved-prop'
import type { Game } from '../../engine/game'
import type { World } from '../../engine/world/world'
import { type Box, collisionBoxes } from '../../minecraft/block-shapes'
import { type Direction, DIRECTIONS, Face, opposite, towards } from '../../minecraft/directions'
import { holdsFixtures } from '../../minecraft/fixtures'
import type { DetailChange } from '../history/entry'

const FRAME_TYPES = ['item_frame', 'glow_item_frame'] as const

// Part of what a world keeps: give a new key a default, and never rename one.

/** Each `by` is the UUID of whoever put that there, so that a rollback never takes another's like thing for theirs. */
const frameState = z.object({
  type: z.enum(FRAME_TYPES),
  facing: z.enum(DIRECTIONS),
  by: z.string(),
  held: z.object({ item: z.string(), loaded: z.string().optional(), by: z.string() }).optional(),
  /** In eighths of a turn. */
  rotation: z.int(),
})

export type FrameState = Readonly<z.output<typeof frameState>>

export const FRAMES = propFormat('item_frames', frameState)

export const isFrameType = (item: string): item is FrameState['type'] => FRAME_TYPES.some((type) => type === item)

/** However their items are turned. */
export function isSameFrame(a: FrameState | null, b: FrameState | null): boolean {
  return a?.type === b?.type && a?.by === b?.by && a?.held?.item === b?.held?.item && a?.held?.by === b?.held?.by
}

export function describeFrameChange(game: Game, { before, after }: DetailChange<FrameState | null>): string {
  const nameOf = (item: string) => game.content.items.get(item).name
  if (!before) return `hung ${nameOf(after!.type)}`
  if (!after) return `took down ${nameOf(before.type)}`
  if (!before.held) return `put ${nameOf(after.held!.item)} in a frame`
  return after.held ? `turned ${nameOf(after.held.item)} in a frame` : `took ${nameOf(before.held.item)} from a frame`
}

/** Whether there is a wall behind the block `at`, and room in front of it. */
export function canHang(world: World, at: Point, facing: Direction): boolean {
  const back = Face[opposite(facing)]
  const low = [0, 1, 2].map((axis) => (axis === back >> 1 ? (back & 1) * (15 / 16) : 2 / 16))
  const high = low.map((from, axis) => from + (axis === back >> 1 ? 1 / 16 : 12 / 16))
  const isInTheWay = (box: Box) => low.every((from, axis) => box[axis]! < high[axis]! && box[axis + 3]! > from)
  const wall = world.blockHolding(towards(at, opposite(facing)))
  return holdsFixtures(wall) && !collisionBoxes(world.blockHolding(at)).some(isInTheWay)
}
