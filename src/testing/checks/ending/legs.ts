import type { Bot } from 'mineflayer'
import { PlayerState } from 'prismarine-physics'
import { Vec3 } from 'vec3'
import { blockOf, flatDistance, offset, type Point, standingIn } from '../../../core/geometry'
import { DEGREES } from '../../../engine/entities/entity'
import { isHarmful, isWater } from '../../../minecraft/block-traits'
import { EYE_HEIGHT } from '../support/commander'
type Filling = 'open' | 'water' | 'solid' | 'harmful'

/** The most places that one search looks at. */
const MAX_PLACES = 2500
const NEAR_ENOUGH = 0.4
const SIDES = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].flatMap((z) => (x || z ? [[x, z] as const] : [])))
  .sort(([ax, az], [bx, bz]) => Math.abs(ax * az) - Math.abs(bx * bz))

/** Moves a bot by a client's own physics, one tick at a time, so that it keeps step with a game that is sprinted. */
export class Legs {
  private readonly fillings = new Map<number, Filling>()

  constructor(private readonly bot: Bot) {}

  /** The shortest way to a place that `isGoal`, through none that `isShunned`. */
  wayTo(isGoal: (at: Point) => boolean, isShunned: (at: Point) => boolean): Point[] | undefined {
    const start = standingIn(blockOf(offset(this.bot.entity.position, 0, 0.2, 0)))
    const visits: { at: Point; from?: number }[] = [{ at: start }]
    const known = new Set([keyOf(start)])
    for (let index = 0; index < Math.min(visits.length, MAX_PLACES); index++) {
      const { at } = visits[index]!
      if (isGoal(at)) {
        const way: Point[] = []
        for (let step: number | undefined = index; step; step = visits[step]!.from) way.unshift(visits[step]!.at)
        return index === 0 ? [at] : way
      }
      for (const next of this.stepsFrom(at)) {
        if (known.has(keyOf(next)) || isShunned(next)) continue
        known.add(keyOf(next))
        visits.push({ at: next, from: index })
      }
    }
    return undefined
  }

  /** Runs along a way for some ticks, looking at `sight` all the while. */
  run(way: readonly Point[], ticks: number, sight: Point): void {
    const { bot } = this
    const { simulatePlayer } = bot.physics as unknown as {
      simulatePlayer: (state: PlayerState, world: object) => PlayerState
    }
    const world = { getBlock: (at: Vec3) => bot.blockAt(at, false) }
    const ahead = [...way]
    for (let tick = 0; tick < ticks; tick++) {
      const { position, isInWater, isCollidedHorizontally } = bot.entity as Bot['entity'] & Record<string, unknown>
      const isOver = (at: Point) => flatDistance(position, at) <= NEAR_ENOUGH
      if (ahead[0] && isOver(ahead[0]) && Math.abs(ahead[0].y - position.y) < 1) ahead.shift()
      const [next] = ahead
      const forward = next !== undefined && !isOver(next)
      const wantsUp = isInWater ? position.y < (next ?? way.at(-1) ?? position).y + 0.2 : false
      const jump = wantsUp || (forward && isCollidedHorizontally === true && (!isInWater || next.y > position.y - 1))
      const sprint = forward && bot.food > 6
      if (sprint !== bot.getControlState('sprint')) bot.setControlState('sprint', sprint)

      const state = new PlayerState(bot, {
        forward,
        back: false,
        left: false,
        right: false,
        jump,
        sprint,
        sneak: false,
      })
      if (next) state.yaw = Math.atan2(position.x - next.x, position.z - next.z)
      simulatePlayer(state, world).apply(bot)
      this.report(sight)
    }
  }

  isUnderWater(feet: Point): boolean {
    return this.fillingAt(offset(feet, 0, 1, 0)) === 'water'
  }

  private report(sight: Point): void {
    const { position, onGround } = this.bot.entity
    const { x, y, z } = position
    const yaw = Math.atan2(x - sight.x, sight.z - z) * DEGREES
    const pitch = Math.atan2(y + EYE_HEIGHT - sight.y, flatDistance(position, sight)) * DEGREES
    this.bot._client.write('position_look', { x, y, z, yaw, pitch, onGround })
  }

  /** Level, up one block or down two, and never across a corner. */
  private *stepsFrom(at: Point): Generator<Point> {
    for (const [x, z] of SIDES) {
      if (x && z && !(this.hasRoom(offset(at, x, 0, 0)) && this.hasRoom(offset(at, 0, 0, z)))) continue
      const beside = offset(at, x, 0, z)
      const rises = this.hasRoom(beside) ? [0, -1, -2] : !(x && z) && this.hasRoom(offset(at, 0, 1, 0)) ? [1] : []
      const landing = rises.map((rise) => offset(beside, 0, rise, 0)).find((place) => this.holds(place))
      if (landing) yield landing
    }
    for (const rise of [1, -1]) {
      const place = offset(at, 0, rise, 0)
      if (this.fillingAt(place) === 'water' && this.hasRoom(place)) yield place
    }
  }

  private holds(feet: Point): boolean {
    return (
      this.hasRoom(feet) && (this.fillingAt(feet) === 'water' || this.fillingAt(offset(feet, 0, -1, 0)) === 'solid')
    )
  }

  private hasRoom(feet: Point): boolean {
    return [feet, offset(feet, 0, 1, 0)].every((at) => ['open', 'water'].includes(this.fillingAt(at)))
  }

  private fillingAt(at: Point): Filling {
    const key = keyOf(at)
    let filling = this.fillings.get(key)
    if (!filling) this.fillings.set(key, (filling = fillingOf(this.bot.blockAt(new Vec3(at.x, at.y, at.z), false))))
    return filling
  }
}

function fillingOf(block: ReturnType<Bot['blockAt']>): Filling {
  if (!block || isHarmful(block.stateId)) return 'harmful'
  // A carpet or a layer of snow is walked over.
  if (block.shapes.some(([, , , , top]) => top > 0.2)) return 'solid'
  return isWater(block.stateId) ? 'water' : 'open'
}

const keyOf = ({ x, y, z }: Point): number =>
  ((Math.floor(x) & 1023) << 20) | ((Math.floor(y) & 1023) << 10) | (Math.floor(z) & 1023)
