import type { Content } from '../../content/content'
import type { Line } from '../../content/creatures-schema'
import type { Zone } from '../../content/zones-schema'
import { Random } from '../../core/random'
import { zonesInOrder } from '../../zones/progression'
import { type Bout, type Report, type Settings, type Stay, summarize } from './report'
import { Sandbox } from './sandbox'
import { SHORTCUTS } from './shortcuts'
import { timeShortcuts } from './tours'
import { Trainer, plainestOrb, raise, starterOf } from './trainer'
import { type Standing, Visit } from './visit'

/** At each end of each band. A rate needs many more fights than there are trainers. */
const BOUTS_PER_TRAINER = 10

/** How often `simulate` calls its `onStep`, at most. */
export const stepsOf = ({ zones }: Content, { trainers }: Settings): number =>
  trainers * zones.length + 1 + SHORTCUTS.length

/** Plays every trainer through every zone, and then times the shortcuts. */
export function simulate(content: Content, settings: Settings, onStep?: () => void): Report {
  const order = zonesInOrder(content)
  const team = plainestOrb(content) ? settings.team : 1
  const unreachable = content.zones.filter((zone) => !order.includes(zone))
  const results = new Map(
    [...order, ...unreachable].map((zone) => [zone, { stays: [] as Stay[], bouts: [] as Bout[] }]),
  )
  for (let number = 0; number < settings.trainers; number++) {
    const career = new Career(content, order, starterOf(number, content), team)
    for (const [zone, { stays, bouts }] of results) {
      const random = Random.seeded(settings.seed).fork(zone.id, number)
      const stay = career.visit(zone, random.fork('visit'))
      if (stay) stays.push(stay)
      if (zone.guardian && order.includes(zone)) bouts.push(...career.tryGuardian(zone, random.fork('bouts')))
      onStep?.()
    }
  }
  const played = { ...settings, team }
  return summarize(played, results, timeShortcuts(content, played, onStep))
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
        : this.waysInto(zone).flatMap((way) => this.finished.get(way) ?? [])
    if (standings.length === 0) return undefined
    const visit = new Visit(new Sandbox(content, zone, random.seed), random.pick(standings), this.teamSize).play()
    if (!visit.stay.obstacle) this.finished.set(zone, visit.standing)
    return visit.stay
  }

  /** Each bout has fresh catches from the zone, and the whole team at one end of the band. */
  tryGuardian(zone: Zone, random: Random): Bout[] {
    const { content, starter } = this
    const sandbox = new Sandbox(content, zone, random.seed)
    return Array.from({ length: BOUTS_PER_TRAINER }, () => {
      const route = this.routeTo(zone, random)
      const trainer = new Trainer(sandbox, route)
      const lines = [starter, ...Array.from({ length: this.teamSize - 1 }, () => trainer.sight()?.line ?? []).flat()]
      const winsAt = (level: number) => {
        trainer.startAfresh(lines.map((line) => raise(line, level, content)))
        return trainer.challenge()
      }
      return { starter: starter.id, winsAtBottom: winsAt(zone.levels[0]), winsAtTop: winsAt(zone.levels[1]) }
    })
  }

  private routeTo(zone: Zone, random: Random): Zone[] {
    const ways = this.waysInto(zone)
    if (ways.length === 0) return []
    const last = random.pick(ways)
    return [...this.routeTo(last, random), last]
  }

  /** A zone that comes after none is entered from the start. */
  private waysInto(zone: Zone): Zone[] {
    const earlier = this.order.slice(0, Math.max(0, this.order.indexOf(zone)))
    return zone.after.length > 0 ? earlier.filter(({ id }) => zone.after.includes(id)) : earlier.slice(0, 1)
  }
}
