import type { EventEmitter } from 'node:events'
import type { Content } from '../../../content/content'
import { flatDistance, offset, type Point } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import type { Circle } from '../../../engine/abilities/ability'
import type { Tester } from '../../harness/tester'

interface Particles extends Point {
  readonly particle: { readonly type: string }
  readonly amount: number
  readonly offsetX: number
}

/** Ground smoulders once a second, with this many particles for each block of their spread. */
const SMOULDER = { every: SECOND, perSpread: 24 }

/** Reads a guardian's fight from the particles that a player sees: rings of flame, smouldering ground, and lights. */
export class Signs {
  circles: Circle[] = []
  patches: (Circle & { readonly seenAt: number })[] = []
  seals: Point[] = []
  private fresh: Particles[] = []

  constructor(
    { bot }: Tester,
    private readonly content: Content,
  ) {
    const client: EventEmitter = bot._client
    client.on('world_particles', (packet: Particles) => this.fresh.push(packet))
  }

  /** Takes in what has been drawn since the last look. Rings and lights are drawn four times a second. */
  look(now: number): void {
    const drawn = this.fresh.splice(0)
    const marks = (type: string) => drawn.filter(({ particle, amount }) => particle.type === type && amount === 1)
    this.circles = ringsOf(marks('flame'))
    // A light's beam starts a block above it.
    this.seals = marks('end_rod')
      .filter((mark, index, all) => index === 0 || flatDistance(mark, all[index - 1]!) > 0)
      .map((mark) => offset(mark, 0, -1, 0))

    const types = [...this.content.types.values()].map(({ particle }) => particle)
    const smouldering = drawn
      .filter(
        ({ particle, amount, offsetX }) =>
          types.includes(particle.type) && offsetX >= 0.5 && amount === Math.ceil(SMOULDER.perSpread * offsetX),
      )
      .map((cloud) => ({ centre: offset(cloud, 0, -0.5, 0), radius: 2 * cloud.offsetX, seenAt: now }))
    this.patches = [...this.patches.filter(({ seenAt }) => now - seenAt <= SMOULDER.every), ...smouldering]
  }
}

/** A ring's marks come in order, from due east of its centre. So its first two give its size. */
function ringsOf(marks: readonly Point[]): Circle[] {
  const rings: Circle[] = []
  for (let at = 0; at + 1 < marks.length;) {
    const [first, second] = [marks[at]!, marks[at + 1]!]
    const step = 2 * Math.atan2(first.x - second.x, second.z - first.z)
    const isRing = step > 0.01 && step < Math.PI / 2 && first.y === second.y
    const radius = flatDistance(first, second) / (2 * Math.sin(step / 2))
    if (isRing) rings.push({ centre: offset(first, -radius, 0, 0), radius })
    at += isRing ? Math.round((2 * Math.PI) / step) : 1
  }
  return rings
}
