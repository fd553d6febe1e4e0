import type { Unsaved } from '../../../content/content'
import { loadContent } from '../../../game/load-content'
import { kindsFromPlain, type PlainKinds } from '../../../plugin/editor/plain-kinds'
import { drawChart } from '../../simulate/chart'
import { USUAL_TEAM_SIZE, USUAL_TRAINERS } from '../../simulate/habits'
import { simulate } from '../../simulate/simulation'

export interface ChartOrder {
  readonly folder: string
  readonly texts: Unsaved
  readonly declared: PlainKinds
}

/** As `cobblesurvival simulate` draws it. The tours and duels are left out, since the chart does not show them. */
export function chart({ folder, texts, declared }: ChartOrder): Uint8Array {
  const content = loadContent(folder, kindsFromPlain(declared), texts)
  return drawChart(
    simulate(content, { seed: 1, trainers: USUAL_TRAINERS, team: USUAL_TEAM_SIZE, tours: 0, duels: false }),
  )
}
