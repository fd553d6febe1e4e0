import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { sumOf } from './collections'

/** A seeded stream. A fork depends on the seed and its labels alone, so the order of generation cannot matter. */
export class Random {
  private readonly generator

  private constructor(readonly seed: number) {
    this.generator = xoroshiro128plus(seed)
    // The generator's first output is little more than its seed.
    this.generator.next()
  }

  static seeded(seed: number): Random {
    return new Random(mixText(0, String(seed)))
  }

  fork(name: string, ...position: number[]): Random {
    return new Random(position.reduce(mix, mixText(this.seed, name)))
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    return uniformFloat64(this.generator)
  }

  between(min: number, max: number): number {
    return min + this.next() * (max - min)
  }

  /** Both ends are included. */
  int(min: number, max: number): number {
    return Math.floor(this.between(min, max + 1))
  }

  chance(probability: number): boolean {
    return this.next() < probability
  }

  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new RangeError('There is nothing to pick from')
    return pickBy(this.next(), choices)
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items]
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.int(0, last)
      ;[order[last], order[other]] = [order[other]!, order[last]!]
    }
    return order
  }

  weighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T | undefined {
    let left = this.next() * sumOf(choices, weightOf)
    return choices.find((choice) => (left -= weightOf(choice)) < 0)
  }
}

/** A number from 0 up to 1 for a position, for loops too hot to fork a stream. */
export function randomAt(seed: number, x: number, y: number, z: number): number {
  return (mix(mix(mix(seed, x), y), z) >>> 0) / 2 ** 32
}

/** The choice that a roll from 0 up to 1 stands for. */
export const pickBy = <T>(roll: number, choices: readonly T[]): T => choices[Math.floor(roll * choices.length)]!

function mixText(state: number, text: string): number {
  for (let i = 0; i < text.length; i++) state = mix(state, text.charCodeAt(i))
  return state
}

function mix(state: number, value: number): number {
  let bits = (Math.imul(state, 0x2c1b3c6d) + value + 0x9e3779b9) | 0
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return bits ^ (bits >>> 16)
}
