import type { Content } from '../../content/content'
import { MINUTE } from '../../core/time'
import { Random } from '../../core/random'
import { zonesInOrder } from '../../zones/progression'
import { PATIENCE } from './habits'
import { type IslandReport, type Settings, TARGETS, quantile, rounded } from './report'
import { Sandbox } from './sandbox'
import { SHORTCUTS, type Shortcut } from './shortcuts'
import { raise, starterOf } from './trainer'
import { type Standing, Visit } from './visit'

/** Times the fair trainer and each shortcut over the whole island. Null if fair play does not finish it. */
export function timeShortcuts(
  content: Content,
  settings: Settings,
  onStep?: () => void,
  shortcuts = SHORTCUTS,
): IslandReport | null {
  const fairTours = Array.from({ length: settings.tours }, (_, number) => tour(content, settings, number))
  const fair = quantile(fairTours, 0.5)
  onStep?.()
  if (!fair) return null
  const time = (shortcut: Shortcut) => {
    const tours = fairTours.map((_, number) => tour(content, settings, number, shortcut, 2 * fair))
    onStep?.()
    const minutes = quantile(tours, 0.5)
    const share = minutes && rounded(minutes / fair)
    const problems = share !== null && share < TARGETS.minShortcutShare ? ['it takes under half the fair time'] : []
    return { id: shortcut.id, name: shortcut.name, minutes, share_of_fair: share, problems }
  }
  return { fair_minutes: fair, shortcuts: shortcuts.map(time) }
}

/** One trainer takes one team through every zone in turn. Returns the minutes, or Infinity if they give up. */
function tour(
  content: Content,
  { seed, team }: Settings,
  number: number,
  shortcut?: Shortcut,
  maxMinutes = Infinity,
): number {
  const random = Random.seeded(seed).fork('tour', number)
  let standing: Standing = { team: [raise(starterOf(number, content), content.starters.level, content)], route: [] }
  let ticks = 0
  for (const zone of zonesInOrder(content)) {
    const sandbox = new Sandbox(content, zone, random.fork(zone.id).seed)
    const visit = shortcut
      ? new shortcut.Stay(sandbox, standing, shortcut.team ?? team, shortcut.tricks)
      : new Visit(sandbox, standing, team)
    const { stay } = visit.play(Math.min(PATIENCE.zone, maxMinutes * MINUTE - ticks))
    if (stay.obstacle) return Infinity
    ticks += stay.ticks
    standing = visit.standing
  }
  return ticks / MINUTE
}
