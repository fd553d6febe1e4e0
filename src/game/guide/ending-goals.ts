import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { commandLink } from '../../engine/wording'
import type { Text } from '../../minecraft/text'
import { wayToEnding } from '../ending/menu'
import { postsInOrder } from '../ending/progress'
import { finaleOf, legendaryOf, rematchesOf, type Trial } from '../ending/trials'
import type { Goal } from './goal'
import { growthGoal } from './zone-goals'

/** The final fight, and then the legendary. */
export function endingGoals(game: Game): Goal[] {
  const [finale, legendary] = [finaleOf(game), legendaryOf(game)]
  const howToCatch = ['Bring your best orbs to ', commandLink('/cs ending legendary'), '. If it falls, come again.']
  return [
    ...(finale
      ? trialGoals(game, 'finale', `Beat ${finale.name}`, finale, ['The final fight. ', wayToEnding(game)])
      : []),
    ...(legendary ? trialGoals(game, 'legendary', `Catch ${legendary.name}`, legendary, howToCatch) : []),
  ]
}

/** Every guardian at one rank, before any at the next. */
export function rematchGoals(game: Game): Goal[] {
  const goals = postsInOrder(game).flatMap((post) =>
    rematchesOf(game, post).map((rematch, rank) => {
      const how = ['A rematch: ', commandLink(`/cs ending rematch ${post.zone.id}`)]
      return { rank, steps: trialGoals(game, `rematch${rank}:${post.zone.id}`, `Beat ${rematch.name}`, rematch, how) }
    }),
  )
  return goals.sort((a, b) => a.rank - b.rank).flatMap(({ steps }) => steps)
}

/** A team to which its foe's name tag would be red trains first. */
function trialGoals(game: Game, id: string, title: string, trial: Trial, how: Text): Goal[] {
  const { name, level } = trial
  const fitFrom = level - game.rules.battle.danger_levels.deadly + 1
  const isDue = (player: Player) => !trial.lockOn(player) && !trial.isDoneBy(player)
  return [
    { ...growthGoal(game, `grow_${id}`, fitFrom, `${name} is Lv ${level}.`), isDue },
    {
      id,
      title,
      canLapse: true,
      hint: () => [`It is Lv ${level}. `, how],
      isMet: (player) => trial.isDoneBy(player),
      isDue,
    },
  ]
}
