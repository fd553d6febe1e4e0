import type { Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { addSystem } from '../../engine/systems'
import { addBlockBehaviour } from '../../engine/world/block-behaviours'
import type { World } from '../../engine/world/world'
import { fluidIn } from '../../minecraft/fluids'
import { addBuckets } from './buckets'
import { soakMobs } from './mobs'
import { runFlows } from './turns'
import { wake } from './waking'

declare module '../../engine/events' {
  interface GameActs {
    /** Whether what this player set flowing may go on in this tick. If it is cancelled, the flow waits. */
    flowTurn: { readonly by: string }
  }

  interface GameEvents {
    /** It has changed the block, and turned the item `used` into `gained`. In creative mode it is free, and untold. */
    bucketUsed: { world: World; at: Point; used: string; gained: string }
  }
}

/** Water and lava that flow, and buckets. Nothing moves until a block beside it changes. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: (state) => fluidIn(state) !== undefined,
    neighbourChanged({ world, at }, { action, by, origin = at }) {
      // A flow wakes those that it concerns by itself.
      if (action !== 'flow') wake({ game, world, cause: { action: 'flow', by, origin }, queue: 'flow' }, at)
    },
  })
  addBuckets(game)
  addSystem(game, 'blocks', 'fluids', runFlows)
  addSystem(game, 'entities', 'fluids', soakMobs)
}
