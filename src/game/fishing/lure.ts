import { blockOf, offset } from '../../core/geometry'
import type { Entity } from '../../engine/entities/entity'
import type { Game } from '../../engine/game'
import { pointRound } from '../../engine/motion/figures'
import { isWater } from '../../minecraft/block-traits'
import { weatherAt } from '../weather/skies'

/** In blocks, for each tick that the fish has yet to swim. */
const WAKE_SPEED = 0.1
const WAKE_EVERY = 2
/** In radians, the most by which the fish turns from one ripple to the next. */
const WAVER = 0.15
/** Bots know a bite by this many particles. */
const SPLASH_PARTICLES = 6

/** A hook in the water: a wait, then a fish that swims up, then a bite. One that is missed starts the wait again. */
export class Lure {
  private stage: 'wait' | 'approach' | 'bite' = 'wait'
  private ticksLeft = 0
  private bearing = 0

  constructor(
    private readonly game: Game,
    private readonly bobber: Entity,
  ) {
    this.begin('wait')
  }

  get isBiting(): boolean {
    return this.stage === 'bite'
  }

  tick(): void {
    const { game, bobber, stage } = this
    if (--this.ticksLeft <= 0) this.begin(stage === 'wait' ? 'approach' : stage === 'approach' ? 'bite' : 'wait')
    else if (stage === 'approach' && game.every(WAKE_EVERY, bobber)) this.ripple()
  }

  private begin(stage: Lure['stage']): void {
    const { game, bobber } = this
    this.stage = stage
    this.ticksLeft = game.random.int(...game.content.fishing[stage]) / (stage === 'wait' ? this.pace : 1)
    this.bearing = game.random.between(0, 2 * Math.PI)
    if (stage !== 'bite') return
    game.playSound(bobber, 'entity.fishing_bobber.splash')
    for (const name of ['bubble', 'fishing']) game.burst(bobber, name, SPLASH_PARTICLES)
  }

  private get pace(): number {
    const { game, bobber } = this
    const { rain, covered } = game.content.fishing.pace
    const { x, y, z } = blockOf(bobber)
    if (bobber.world.columnAt(bobber)!.topAt(x, z) > y + 1) return covered
    return ['rain', 'storm'].includes(weatherAt(game, bobber)) ? rain : 1
  }

  private ripple(): void {
    const { game, bobber } = this
    const { world } = bobber
    this.bearing += game.random.between(-WAVER, WAVER)
    const fish = pointRound(bobber, this.ticksLeft * WAKE_SPEED, this.bearing)
    if (isWater(world.blockHolding(fish)))
      game.events.emit('particles', { world, at: [offset(fish, 0, 0.15, 0)], name: 'fishing', count: 2 })
  }
}
