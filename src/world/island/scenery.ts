import { type Random, randomAt } from '../../core/random'
import { SEA_LEVEL } from '../terrain'
import { lookOf } from './biomes'
import type { Canvas } from './canvas'
import { CLIFF_SLOPE } from './ground'
import { choose } from './odds'
import { MAX_REACH } from './shapes'
import type { Survey } from './survey'

/** Whether something of that reach may stand there. */
export type HasRoom = (x: number, z: number, reach: number) => boolean

/** Trees and other features, at most one to each 4x4 cell. */
export class Scenery {
  private readonly random: Random

  constructor(
    random: Random,
    private readonly survey: Survey,
    private readonly hasRoom: HasRoom,
  ) {
    this.random = random.fork('scenery')
  }

  /** Every chunk goes through the cells in the same order, so features that overlap do so alike on both sides of a border. */
  draw(canvas: Canvas): void {
    for (let cellZ = (canvas.minZ - MAX_REACH) >> 2; cellZ <= (canvas.minZ + 15 + MAX_REACH) >> 2; cellZ++) {
      for (let cellX = (canvas.minX - MAX_REACH) >> 2; cellX <= (canvas.minX + 15 + MAX_REACH) >> 2; cellX++) {
        this.drawCell(canvas, cellX, cellZ)
      }
    }
  }

  private drawCell(canvas: Canvas, cellX: number, cellZ: number): void {
    const { random, survey } = this
    const place = Math.floor(randomAt(random.seed, cellX, 0, cellZ) * 16)
    const x = cellX * 4 + (place & 3)
    const z = cellZ * 4 + (place >> 2)
    const ground = survey.groundAt(x, z)
    const look = lookOf(survey.biomeAt(x, z))
    const feature = choose(
      ground < SEA_LEVEL ? look.waterFeatures : look.features,
      randomAt(random.seed, cellX, 1, cellZ),
    )
    if (!feature || !canvas.touches(x, z, feature.reach)) return
    if (survey.slopeAt(x, z) >= CLIFF_SLOPE || !this.hasRoom(x, z, feature.reach)) return
    feature.build(canvas, { x, y: ground + 1, z }, random.fork('feature', x, z))
  }
}
