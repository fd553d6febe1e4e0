import type { Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { middleOfBlock } from '../../engine/world/reach'
import type { World } from '../../engine/world/world'

/** How far lava keeps from the feet of a player whom its sender may not fight, as it is poured and as it flows. */
const CLEARANCE = { pour: 4, flow: 2.5 }

/** Whether lava here would be a blow that this player may not strike. One who is offline may strike none. */
export function wouldScald(game: Game, world: World, at: Point, by: string, how: keyof typeof CLEARANCE): boolean {
  const sender = game.players.get(by)
  return world
    .playersWithin(CLEARANCE[how], middleOfBlock(at))
    .some((other) => other !== sender && other.isVulnerable && !(sender && game.mayHarm(sender, other)))
}
