import type { StagedStat } from '../../content/status-schema'
import { colored, type Text } from '../../minecraft/text'
import type { BattleState } from './battle-state'
import { STATUS_LOOKS } from './statuses'

export const STAT_NAMES: Readonly<Record<StagedStat, string>> = { attack: 'Attack', defense: 'Defense', speed: 'Speed' }

/** For the end of a name tag, such as ` Asleep Attack↑↑`. It is empty for a mob in its usual state. */
export function battleTag({ statuses, stages, isGuarding }: BattleState<unknown>): Text[] {
  return [
    ...[...statuses.keys()].map((status) => colored(STATUS_LOOKS[status].color, ` ${STATUS_LOOKS[status].label}`)),
    ...(isGuarding ? [colored('white', ' Guarding')] : []),
    ...[...stages].map(([stat, { steps }]) =>
      colored(steps > 0 ? 'green' : 'red', ` ${STAT_NAMES[stat]}${(steps > 0 ? '↑' : '↓').repeat(Math.abs(steps))}`),
    ),
  ]
}
