import type { Content } from '../../content/content'
import type { Line } from '../../content/creatures-schema'
import type { Zone } from '../../content/zones-schema'
import type { Random } from '../../core/random'
import { zonesInOrder } from '../../zones/progression'
import type { Style } from './habits'
import { Sandbox } from './sandbox'
import { raise, Trainer } from './trainer'

/** Whether one team beat a guardian: by each style at the top of the band, and by commanding at the bottom. */
export interface Bout extends Partial<Record<Style | 'bottom', boolean>> {
  readonly starter: string
}

/** A starter and fresh catches from the zone, with the gear of the way there. */
export class Challenger {
  private readonly route: readonly Zone[]
  private readonly lines: readonly Line[]

  constructor(
    private readonly content: Content,
    private readonly zone: Zone,
    starter: Line,
    teamSize: number,
    private readonly random: Random,
  ) {
    this.route = routeTo(content, zone, random)
    const scout = new Trainer(new Sandbox(content, zone, random.fork('catches').seed), this.route)
    this.lines = [starter, ...Array.from({ length: teamSize - 1 }, () => scout.sight()?.line ?? []).flat()]
  }

  /** The two ways that should nearly never win need fewer tries, so only a full bout has them. */
  bout(isFull: boolean): Bout {
    const [bottom, top] = this.zone.levels
    return {
      starter: this.lines[0]!.id,
      commanding: this.wins(top, 'commanding'),
      watching: this.wins(top, 'watching'),
      ...(isFull && { bottom: this.wins(bottom, 'commanding'), standing: this.wins(top, 'standing') }),
    }
  }

  /** Each try starts a new game from the same seed, so that only the level and the style differ. */
  wins(level: number, style: Style): boolean {
    const { content } = this
    const trainer = new Trainer(new Sandbox(content, this.zone, this.random.seed), this.route)
    trainer.startAfresh(this.lines.map((line) => raise(line, level, content)))
    return trainer.challenge(style)
  }
}

/** A zone that comes after none is entered from the start. */
export function waysInto(content: Content, zone: Zone): Zone[] {
  const order = zonesInOrder(content)
  const earlier = order.slice(0, Math.max(0, order.indexOf(zone)))
  return zone.after.length > 0 ? earlier.filter(({ id }) => zone.after.includes(id)) : earlier.slice(0, 1)
}

function routeTo(content: Content, zone: Zone, random: Random): Zone[] {
  const ways = waysInto(content, zone)
  if (ways.length === 0) return []
  const last = random.pick(ways)
  return [...routeTo(content, last, random), last]
}
