import { UserError } from '../../core/user-error'
import type { Destination } from '../../world/dungeon/plan-floor'
import type { Game } from '../../engine/game'
import type { InstanceRequest } from '../runs/encounter'
import { floorName, isOnLadder, nextAfter, seedFor } from './ladder'
import { RaidFloor } from './raid-floor'

/** With no seed, the recipe chooses. A floor keeps the content that there was when its building began. */
export function requestFloor(game: Game, destination: Destination, seed?: number): InstanceRequest {
  // A menu may be older than the last reload.
  if (!isOnLadder(game, destination)) throw new UserError('That floor no longer exists')
  return {
    kind: 'floor',
    name: floorName(game, destination),
    isStillOffered: () => isOnLadder(game, destination),
    next() {
      const next = nextAfter(game, destination)
      return next && requestFloor(game, next)
    },
    async build(builder, world) {
      const { raids } = game.content
      const built = await builder.buildFloor(world, raids, destination, seed ?? seedFor(game, destination))
      return (party) => new RaidFloor(game, world, destination, { ...built, raids }, party)
    },
  }
}
