import { SECOND } from '../../core/time'
import { isProneTo } from '../../engine/combat/statuses'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored, plainText, type Text } from '../../minecraft/text'
import { isInCamp } from '../camp/spawn-protection'
import { profileIn } from '../creatures/battler'
import { companionOf, type SentOut } from '../creatures/companions'
import { matchup } from '../creatures/effectiveness'
import { aimOf, barOf, isBarUp, mayCommand } from './bar'
import { type Key, keysOf } from './keys'

const MARKS = { strong: colored('green', ' ▲'), weak: colored('red', ' ▼'), futile: colored('red', ' ✖') }

/** Rows for the sidebar, which name what the bar's icons stand for. Undefined while the bar is down. */
export function legendFor(game: Game, player: Player): Text[] | undefined {
  if (!isBarUp(game, player)) return undefined
  const foe = aimOf(game, player)
  return [
    foe
      ? [colored('red', '⚔ '), foe.name]
      : colored('gray', isInCamp(game, player) ? 'No fights in the camp' : 'Look at a foe'),
    ...idleRows(companionOf(player)),
    ...keysOf(game, player).flatMap((key, slot) => (key ? [keyRow(game, key, slot, foe)] : [])),
    [colored('yellow', 'F '), colored('gray', 'Your hotbar')],
  ]
}

/** A reminder, for as long as a fight lasts. */
export function reminderFor(game: Game, player: Player): Text[] {
  return couldCommand(game, player) ? [[colored('yellow', 'F '), 'Give orders']] : []
}

/** Their creature is fighting, and the bar is down. */
export function couldCommand(game: Game, player: Player): boolean {
  return companionOf(player)?.target !== undefined && !barOf(player).isUp && mayCommand(game, player)
}

/** Why it is not fighting, if it is not. */
function idleRows(companion: SentOut | undefined): Text[] {
  if (companion?.battleState.isStunned) return [colored('red', 'It cannot move!')]
  return companion?.orders.isCalledBack ? [colored('gold', 'It waits behind you')] : []
}

function keyRow(game: Game, key: Key, slot: number, foe: LivingEntity | undefined): Text {
  const { button, readyAt = game.now, isPending } = key
  const wait = Math.ceil((readyAt - game.now) / SECOND)
  const prospect = foe && prospectOf(game, key, foe)
  return [
    colored('yellow', `${slot + 1} `),
    wait > 0 ? colored('gray', `${plainText(button.name)} ${wait}s`) : button.name,
    prospect ? MARKS[prospect] : '',
    isPending ? colored('gold', ' ◀') : '',
  ]
}

function prospectOf(game: Game, { move, brings }: Key, foe: LivingEntity): keyof typeof MARKS | undefined {
  if (move?.power === 0 && move.inflicts && !isProneTo(game, foe, move.inflicts)) return 'futile'
  const profile = profileIn(foe)
  if (!profile) return undefined
  if (move) return matchup(game, move, profile)
  return brings?.some((each) => matchup(game, each, profile) === 'strong') ? 'strong' : undefined
}
