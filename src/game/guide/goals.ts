import { remembered } from '../../core/collections'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { untilReload } from '../../engine/until-reload'
import { colored, type Text } from '../../minecraft/text'
import { wayTo } from './directions'
import { endingGoals, rematchGoals } from './ending-goals'
import type { Goal } from './goal'
import { JOURNEY } from './journey'
import { lessons } from './lessons'
import { raidGoals } from './raid-goals'
import { zonesToTake } from './readiness'
import { skippedGuardianGoals, zoneGoals } from './zone-goals'

/** The first goal that is still to meet, and can be. */
export function nextGoal(game: Game, player: Player): Goal | undefined {
  // The goals of one zone share their test, which is dear.
  const passes = remembered((isDue: Goal['isDue']) => isDue?.(player) ?? true)
  return unmetGoals(game, player).find((goal) => passes(goal.isDue) && !(goal.canLapse && goal.isMet(player)))
}

/** Praises what a player has just done, and says what is next. */
export function followGoals(game: Game, player: Player): void {
  if (!game.every(SECOND / 2, player) || !player.world.rules.hasZones) return
  const journey = JOURNEY.of(player)
  const praised = noteGoalsMet(game, player).filter(
    ({ id, isPreparation }) => id === journey.pursuing || !isPreparation,
  )
  for (const { title } of praised) game.tell(player, colored('green', `✔ ${title}`))
  if (praised.length > 0) game.playSound(player, 'block.note_block.chime')
  const next = nextGoal(game, player)
  if (next && next.id !== journey.pursuing) game.tell(player, describeGoal(player, next))
  journey.pursuing = next?.id
}

/** Returns those that are news. */
export function noteGoalsMet(game: Game, player: Player): Goal[] {
  const { goalsMet, pursuing } = JOURNEY.of(player)
  const met = unmetGoals(game, player).filter((goal) => (!goal.canLapse || goal.id === pursuing) && goal.isMet(player))
  goalsMet.push(...met.filter(({ canLapse }) => !canLapse).map(({ id }) => id))
  return met
}

export function describeGoal(player: Player, goal: Goal): Text {
  const place = player.world.rules.hasZones ? goal.place?.(player) : undefined
  const way = place ? `, ${wayTo(player, place)}` : ''
  return [colored('yellow', `Next: ${goal.title}${way}. `), goal.hint(player)]
}

/** By a player's list of the goals met, which only grows. It is asked for four times a second. */
const unmetAfter = untilReload((_: Game) => new WeakMap<readonly string[], { count: number; goals: readonly Goal[] }>())

function unmetGoals(game: Game, player: Player): readonly Goal[] {
  const { goalsMet } = JOURNEY.of(player)
  const known = unmetAfter(game).get(goalsMet)
  if (known?.count === goalsMet.length) return known.goals
  const met = new Set(goalsMet)
  const goals = ladderOf(game).filter(({ id, canLapse }) => canLapse ?? !met.has(id))
  unmetAfter(game).set(goalsMet, { count: goalsMet.length, goals })
  return goals
}

const ladderOf = untilReload((game): readonly Goal[] => [
  ...lessons(game),
  ...zonesToTake(game).flatMap((zone) => zoneGoals(game, zone)),
  ...endingGoals(game),
  ...skippedGuardianGoals(game),
  ...raidGoals(game),
  ...rematchGoals(game),
])
