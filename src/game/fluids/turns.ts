import { remembered } from '../../core/collections'
import type { Game } from '../../engine/game'
import { blockWorkIn } from '../../engine/world/block-work'
import type { BlockJob } from '../../engine/world/job-journal'
import { spreadFrom } from './spreading'

/** For each world. What is left goes on in the ticks that follow. */
const MAX_TURNS_PER_TICK = 96

/** An ebb goes first, so that what a rollback has cut off runs no further. */
export function runFlows(game: Game): void {
  const mustWait = remembered((by: string) => game.events.ask('flowTurn', { by }) !== undefined)
  for (const world of game.worlds) {
    const work = blockWorkIn(world)
    let left = MAX_TURNS_PER_TICK
    for (const queue of ['ebb', 'flow'] as const) {
      const next = () => work.queue(queue).take(game.now, mustWait)
      const spread = ({ at, cause }: BlockJob) => work.asUpdate(() => spreadFrom({ game, world, cause, queue }, at))
      left = work.run(left, next, spread)
    }
  }
}
