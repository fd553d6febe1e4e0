import { z } from 'zod'
import { currentId } from '../../../content/renames'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import type { Stack } from '../../../engine/items/inventory'
import { give } from '../../../engine/items/mail'
import { unionBy } from '../../../engine/saving/merging'
import { playerData } from '../../../engine/saving/saved-data'
import { listStacks } from '../../../engine/wording'
import { colored } from '../../../minecraft/text'
import type { Trainer } from '../cast'
import { payIn } from '../pay'

declare module '../../../engine/events' {
  interface GameEvents {
    /** The prize is empty while the player waits for it to return. */
    trainerBeaten: { player: Player; trainer: Trainer; prize: readonly Stack[] }
  }
}

/** The trainers whom a player has beaten. `paidAt` is the player's own play time at the last prize. */
export const TRAINER_WINS = playerData({
  name: 'trainer_wins',
  schema: z.array(z.object({ zone: z.string(), rank: z.string(), paidAt: z.number() })).default([]),
  followRenames(wins, renames) {
    for (const win of wins) win.zone = currentId(renames.zone, win.zone)
  },
  merge: (kept, other) => unionBy(kept, other, ({ zone, rank }) => `${zone} ${rank}`),
})

export const hasBeatenTrainer = (player: Player, trainer: Trainer): boolean => winOver(player, trainer) !== undefined

export function ticksUntilPrize({ content }: Game, player: Player, trainer: Trainer): number {
  const win = winOver(player, trainer)
  return win ? Math.max(0, win.paidAt + content.people.rematch_pays_after - player.playtime) : 0
}

/** What a win would bring now. Only the first brings items, and a rematch only money. */
export function prizeFor(game: Game, player: Player, trainer: Trainer): Stack[] {
  const { prize } = trainer.rank
  if (ticksUntilPrize(game, player, trainer) > 0) return []
  return payIn(trainer.zone, hasBeatenTrainer(player, trainer) ? { ...prize, items: [] } : prize, game.content)
}

export function awardPrize(game: Game, player: Player, trainer: Trainer): void {
  const prize = prizeFor(game, player, trainer)
  if (ticksUntilPrize(game, player, trainer) === 0) {
    const earlier = winOver(player, trainer)
    const win = { zone: trainer.zone.id, rank: trainer.rank.id, paidAt: player.playtime }
    TRAINER_WINS.set(player, [...TRAINER_WINS.of(player).filter((other) => other !== earlier), win])
    if (prize.length > 0) game.tell(player, colored('gold', `You won ${listStacks(game, prize)}.`))
    give(game, player.uuid, prize)
  }
  game.events.emit('trainerBeaten', { player, trainer, prize })
}

const winOver = (player: Player, trainer: Trainer) =>
  TRAINER_WINS.of(player).find(({ zone, rank }) => zone === trainer.zone.id && rank === trainer.rank.id)
