import { createNoise2D } from 'simplex-noise'
import { progress } from '../../core/geometry'
import type { Random } from '../../core/random'

/** A smooth value from -1 to 1 for each place on the map. */
export type Field = (x: number, z: number) => number

/** Its broadest features are about `size` blocks across, and each further octave adds ones of half that. */
export function noiseField(random: Random, name: string, size: number, octaves = 1): Field {
  const stream = random.fork(name)
  const simplex = createNoise2D(() => stream.next())
  // Simplex noise is zero at its origin, which would make the start look alike on every seed.
  const shift = stream.between(10, 200)
  if (octaves === 1) return (x, z) => simplex(x / size + shift, z / size - shift)
  const fullScale = 2 - 2 ** (1 - octaves)
  return (x, z) => {
    let sum = 0
    for (let octave = 0; octave < octaves; octave++) {
      const frequency = 1 << octave
      sum += simplex((x * frequency) / size + shift, (z * frequency) / size - shift) / frequency
    }
    return sum / fullScale
  }
}

/** `progress`, starting and ending gently. */
export function ease(value: number, from: number, to: number): number {
  const share = progress(value, from, to)
  return share * share * (3 - 2 * share)
}
