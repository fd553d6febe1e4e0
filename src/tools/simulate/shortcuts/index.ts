import { TEAM_SIZE } from '../../../game/creatures/team'
import type { Trick } from '../fight'
import { Collector, HangerOn, Poacher } from './hunters'
import { Rush } from './rush'
import { Gladiator, Quitter } from './stages'
import { Trader } from './trader'
import { cycleLead, endlessMedicine } from './tricks'

/** A way to get through the island that the rules allow, and that should not pay. */
export interface Shortcut {
  readonly id: string
  readonly name: string
  readonly Stay: typeof Rush
  readonly tricks: readonly Trick[]
  /** By default, that of the fair trainer. */
  readonly team?: number
}

export const SHORTCUTS: readonly Shortcut[] = [
  { id: 'endless_medicine', name: 'Endless medicine', Stay: Rush, tricks: [endlessMedicine] },
  { id: 'cycling_the_lead', name: 'Cycling the lead', Stay: Rush, tricks: [cycleLead] },
  { id: 'catching_far_above', name: 'Catching far above', Stay: Collector, tricks: [], team: TEAM_SIZE },
  {
    id: 'catching_with_medicine',
    name: 'Catching, with medicine',
    Stay: Collector,
    tricks: [endlessMedicine],
    team: TEAM_SIZE,
  },
  { id: 'trading', name: 'Trading for the strongest', Stay: Trader, tricks: [], team: TEAM_SIZE },
  { id: 'hunting_far_above', name: 'Hunting far above', Stay: Poacher, tricks: [endlessMedicine] },
  { id: 'tagging_along', name: 'Tagging along', Stay: HangerOn, tricks: [] },
  { id: 'losing_stages', name: 'Losing stages', Stay: Quitter, tricks: [endlessMedicine] },
  { id: 'winning_stages', name: 'Winning stages', Stay: Gladiator, tricks: [endlessMedicine] },
]
