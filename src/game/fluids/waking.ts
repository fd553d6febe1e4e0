import type { Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { blockWorkIn } from '../../engine/world/block-work'
import type { World } from '../../engine/world/world'
import { isWater } from '../../minecraft/block-traits'
import { DIRECTIONS, SIDES, towards } from '../../minecraft/directions'
import { FLOW_OF } from '../../minecraft/fluid-passage'
import { type Fluid, fluidIn } from '../../minecraft/fluids'
import { harden } from './effects'
import type { Flow } from './flow'

const ALL_BUT_DOWN = [...SIDES, 'up'] as const

/** Gives the fluid in a block a turn, after its delay. Lava that water touches hardens instead, at once. */
export function wake(flow: Flow, at: Point, slowness = 1): void {
  const { game, world, cause, queue } = flow
  const fluid = fluidIn(world.blockHolding(at))
  if (!fluid || (fluid.isSource && isAmidSources(world, at, fluid))) return
  const isQuenched = queue === 'flow' && fluid.kind === 'lava' && isTouchedByWater(flow, at)
  if (isQuenched && harden(flow, at, fluid.isSource ? 'obsidian' : 'cobblestone')) return
  const dueAt = queue === 'flow' ? game.now + FLOW_OF[fluid.kind].delay * slowness : undefined
  blockWorkIn(world).add({ queue, at, cause, dueAt })
}

/** For a block that was put back as it once was: the fluid round it dries up or returns, and disturbs nothing else. */
export function ebbAround(game: Game, world: World, at: Point): void {
  const ebb: Flow = { game, world, cause: { action: 'flow' }, queue: 'ebb' }
  for (const place of [at, ...DIRECTIONS.map((direction) => towards(at, direction))]) wake(ebb, place)
}

function isAmidSources(world: World, at: Point, fluid: Fluid): boolean {
  return DIRECTIONS.every((direction) => fluidIn(world.blockHolding(towards(at, direction))) === fluid)
}

function isTouchedByWater({ game, world }: Flow, to: Point): boolean {
  const around = ALL_BUT_DOWN.map((direction) => towards(to, direction))
  return around.some((from) => isWater(world.blockHolding(from)) && !game.events.ask('fluidFlow', { world, from, to }))
}
