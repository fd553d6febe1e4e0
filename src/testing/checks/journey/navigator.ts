import { Movements, goals, pathfinder } from 'mineflayer-pathfinder'
import { distance, type Point } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import type { Tester } from '../../harness/tester'

/** A path is planned only over the chunks in view. */
const LEG = 30
/** A leg is over this near to its end. */
const LEG_SLACK = 6
const LONGEST_WALK = 20 * SECOND
/** It is stuck once it has not come this many blocks in this time. */
const MIN_HEADWAY = 1.5
const STUCK_AFTER = 3 * SECOND
/** In degrees, to one side or the other of a leg that failed. */
const DETOUR = 70
/** Turning by this much each time tries every direction soon, and none twice. */
const GOLDEN_ANGLE = 137.5

/**
 * Takes a bot over open country in a running game. Time is counted in the bot's own physics ticks, which slow down with
 * the machine.
 */
export class Navigator {
  ticks = 0
  deaths = 0
  timesStuck = 0
  /** In a row. */
  legsFailed = 0
  private readonly movements: Movements

  constructor(private readonly tester: Tester) {
    const { bot } = tester
    bot.loadPlugin(pathfinder)
    this.movements = new Movements(bot)
    Object.assign(this.movements, { canDig: false, allowParkour: false, allowEntityDetection: false, liquidCost: 3 })
    Object.assign(bot.pathfinder, { thinkTimeout: 1500, tickTimeout: 20 })
    bot.pathfinder.setMovements(this.movements)
    bot.on('death', () => {
      this.deaths++
    })
    bot.on('physicsTick', () => {
      this.ticks++
      if (!bot.pathfinder.goal) bot.setControlState('jump', this.isSwimming || bot.getControlState('forward'))
    })
    bot.physicsEnabled = true
  }

  get position() {
    return this.tester.bot.entity.position
  }

  /** Returns whether `isDone` came true in time. */
  async wait(mostTicks: number, isDone: () => unknown = () => false): Promise<boolean> {
    const end = this.ticks + mostTicks
    await this.tester.until('the bot to move on', () => isDone() || this.ticks >= end)
    return Boolean(isDone())
  }

  /** Heads for a goal, which may move, until `isDone`. Gives up at a death, when stuck, or when the time is up. */
  async pursue(goal: goals.Goal, mostTicks: number, isDone: () => unknown): Promise<boolean> {
    const { pathfinder } = this.tester.bot
    const { deaths } = this
    let last = { at: this.position.clone(), tick: this.ticks }
    const isStuck = () => {
      const isBusy = pathfinder.isMining() || this.isAt(goal)
      if (isBusy || distance(last.at, this.position) > MIN_HEADWAY)
        last = { at: this.position.clone(), tick: this.ticks }
      return this.ticks - last.tick > STUCK_AFTER
    }
    pathfinder.setGoal(goal, true)
    try {
      await this.wait(mostTicks, () => isDone() || this.deaths > deaths || isStuck())
    } finally {
      pathfinder.setGoal(null)
    }
    const hasSucceeded = Boolean(isDone())
    // Once stuck, it may dig its way on, until the next pursuit is over.
    this.movements.canDig = !hasSucceeded && isStuck()
    if (this.movements.canDig) await this.wriggle()
    return hasSucceeded
  }

  approach(to: Point, within: number): Promise<boolean> {
    const goal = new goals.GoalNear(to.x, to.y, to.z, within)
    const isThere = () => this.isAt(goal) && this.tester.bot.entity.onGround
    return this.pursue(goal, LONGEST_WALK, isThere)
  }

  /** One leg of a longer walk. `bearing` is in degrees, clockwise from north. */
  async head(bearing: number, isDone: () => unknown = () => false): Promise<void> {
    const legTowards = (degrees: number) => {
      const angle = (degrees * Math.PI) / 180
      const { x, z } = this.position.offset(LEG * Math.sin(angle), 0, -LEG * Math.cos(angle))
      const goal = new goals.GoalNearXZ(x, z, LEG_SLACK)
      return this.pursue(goal, LONGEST_WALK, () => isDone() || this.isAt(goal))
    }
    const { deaths } = this
    let hasArrived = await legTowards(bearing)
    // What bars the way can usually be walked round.
    if (!hasArrived && this.deaths === deaths)
      hasArrived = await legTowards(bearing + (this.legsFailed % 2 ? DETOUR : -DETOUR))
    this.legsFailed = hasArrived ? 0 : this.legsFailed + 1
  }

  /** Straight away from a place, at a sprint, over any step. */
  async runFrom({ x, z }: Point, ticks: number): Promise<void> {
    const { bot } = this.tester
    await bot.look(Math.atan2(x - this.position.x, z - this.position.z), 0, true)
    bot.setControlState('forward', true)
    bot.setControlState('sprint', true)
    await this.wait(ticks)
    bot.clearControlStates()
  }

  /** The library declares a node of a path, but reads only its position. */
  private isAt(goal: goals.Goal): boolean {
    return goal.isEnd(this.position.floored() as never)
  }

  private get isSwimming(): boolean {
    return (this.tester.bot.entity as { isInWater?: boolean }).isInWater === true
  }

  /** A few hops, each time another way. */
  private async wriggle(): Promise<void> {
    const { bot } = this.tester
    await bot.look((++this.timesStuck * GOLDEN_ANGLE * Math.PI) / 180, 0, true)
    bot.setControlState('forward', true)
    await this.wait(SECOND)
    bot.clearControlStates()
  }
}
