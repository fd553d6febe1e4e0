import { formatBlock } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { handOver } from '../../engine/items/mail'
import { colored } from '../../minecraft/text'
import { type Boat, boatsIn } from './boat'

/** The boats of one owner, with the one that they used longest ago first. */
export function fleetOf(game: Game, owner: string): Boat[] {
  return [...boatsIn(game)].filter((boat) => boat.owner === owner).sort((a, b) => a.usedAt - b.usedAt)
}

/** Makes the boat theirs. Past their limit, the one that they left longest ago comes back to them as an item. */
export function takeCharge(game: Game, player: Player, boat: Boat): void {
  boat.owner = player.uuid
  boat.usedAt = game.now
  boat.noteChange()
  const others = fleetOf(game, player.uuid).filter((other) => other !== boat)
  const spares = others.slice(0, Math.max(0, others.length + 1 - game.rules.boats.per_player))
  for (const spare of spares) {
    spare.remove()
    game.tell(player, colored('gray', `You had too many boats out, so the one at ${formatBlock(spare)} came back.`))
    handOver(game, player, [{ item: spare.item, count: 1 }])
  }
}
