import type { Game } from '../game'

/** For all worlds together. It covers a torch, and takes a few milliseconds. */
export const MAX_LIGHT_CHECKS_PER_TICK = 8192

/** Lets the light catch up with the blocks. Players can build in a freeze, so this runs in one too. */
export function settleLight({ worlds }: Game): void {
  // Instances come first, since nobody can build in one, and so their work soon ends.
  let left = MAX_LIGHT_CHECKS_PER_TICK
  for (const { light } of [...worlds].reverse()) left -= light.run(left)
}
