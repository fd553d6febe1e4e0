import type { Content } from '../../content/content'
import type { Line } from '../../content/creatures-schema'
import type { Zone } from '../../content/zones-schema'
import { Random } from '../../core/random'
import { zonesInOrder } from '../../zones/progression'
import { type Bout, Challenger, waysInto } from './bouts'
import { playDuels } from './duels'
import { type Report, type Settings, type Stay, summarize } from './report'
import { Sandbox } from './sandbox'
import { SHORTCUTS } from './shortcuts'
import { timeShortcuts } from './tours'
import { plainestOrb, raise, starterOf } from './trainer'
import { type Standing, Visit } from './visit'

/** With each guardian. A rate needs many more fights than there are trainers. */
const BOUTS_PER_TRAINER = { all: 10, full: 3 }

/** How often `simulate` calls its `onStep`, at most. */
export const stepsOf = ({ zones }: Content, { trainers, duels }: Settings): number =>
  trainers * zones.length + 1 + SHORTCUTS.length + Number(duels)

/** Plays every trainer through every zone, times the shortcuts, and has the lines duel. */
export function simulate(content: Content, settings: Settings, onStep?: () => void): Report {
  const order = zonesInOrder(content)
  const team = plainestOrb(content) ? settings.team : 1
  const unreachable = content.zones.filter((zone) => !order.includes(zone))
  const results = new Map(
    [...order, ...unreachable].map((zone) => [zone, { stays: [] as Stay[], bouts: [] as Bout[] }]),
  )
  for (let number = 0; number < settings.trainers; number++) {
    const starter = starterOf(number, content)
    const career = new Career(content, order, starter, team)
    for (const [zone, { stays, bouts }] of results) {
      const random = Random.seeded(settings.seed).fork(zone.id, number)
      const stay = career.visit(zone, random.fork('visit'))
      if (stay) stays.push(stay)
      for (let bout = 0; bout < BOUTS_PER_TRAINER.all && zone.guardian && order.includes(zone); bout++)
        bouts.push(
          new Challenger(content, zone, starter, team, random.fork('bout', bout)).bout(bout < BOUTS_PER_TRAINER.full),
        )
      onStep?.()
    }
  }
  const played = { ...settings, team }
  const island = timeShortcuts(content, played, onStep)
  return summarize(played, results, island, settings.duels ? playDuels(content, settings, onStep) : null)
}

/** One trainer. They enter each zone as they left one that it comes after, so a side zone adds nothing to the road. */
class Career {
  private readonly finished = new Map<Zone, Standing>()

  constructor(
    private readonly content: Content,
    private readonly order: readonly Zone[],
    private readonly starter: Line,
    private readonly teamSize: number,
  ) {}

  /** Undefined if they finished no zone that leads to it. */
  visit(zone: Zone, random: Random): Stay | undefined {
    const { content } = this
    const standings =
      zone === this.order[0]
        ? [{ team: [raise(this.starter, content.starters.level, content)], route: [] }]
        : waysInto(content, zone).flatMap((way) => this.finished.get(way) ?? [])
    if (standings.length === 0) return undefined
    const visit = new Visit(new Sandbox(content, zone, random.seed), random.pick(standings), this.teamSize).play()
    if (!visit.stay.obstacle) this.finished.set(zone, visit.standing)
    return visit.stay
  }
}
