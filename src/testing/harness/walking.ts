import { type Point, flatDistance, formatBlock } from '../../core/geometry'
import type { Tester } from './tester'

/** More than a tick's stride, so that no waypoint is overshot. */
const NEAR_ENOUGH = 0.5

/** Runs straight from each waypoint to the next, by the client's own physics, and hops over what is low. */
export async function walkAlong(tester: Tester, waypoints: readonly Point[]): Promise<void> {
  const { bot } = tester
  const ahead = [...waypoints]
  const steer = () => {
    const { position, onGround, isCollidedHorizontally } = bot.entity as typeof bot.entity & {
      isCollidedHorizontally?: boolean
    }
    if (ahead[0] && flatDistance(position, ahead[0]) <= NEAR_ENOUGH) ahead.shift()
    const [next] = ahead
    bot.setControlState('forward', next !== undefined)
    bot.setControlState('sprint', next !== undefined)
    bot.setControlState('jump', next !== undefined && isCollidedHorizontally === true)
    if (next) void bot.look(Math.atan2(position.x - next.x, position.z - next.z), 0, true)
    else if (onGround) bot.physicsEnabled = false
  }
  bot.on('physicsTick', steer)
  bot.physicsEnabled = true
  try {
    await tester.until(`the walk to ${formatBlock(waypoints.at(-1)!)} to end`, () => !bot.physicsEnabled)
  } finally {
    bot.off('physicsTick', steer)
    bot.physicsEnabled = false
    bot.entity.velocity.set(0, 0, 0)
  }
}
