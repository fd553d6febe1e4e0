import type { Zone } from '../../../content/zones-schema'
import type { Point } from '../../../core/geometry'
import { isSolid } from '../../../minecraft/block-traits'
import type { Terrain } from '../../../world/terrain'
import type { ZoneLayout, ZoneMatch } from '../../layout'
import { BlockSurvey } from './block-survey'
import type { Tract } from './tracts'

/** Every other column is tried, each way. */
export const SPOT_SPACING = 2
/** How far a floor may be from the natural ground, and not be a cave or a roof. */
const GROUND_SLACK = 2

/** A world's real blocks, and the zones that they are in. */
export class Survey extends BlockSurvey {
  constructor(
    terrain: Terrain,
    private readonly layout: ZoneLayout,
  ) {
    super(terrain)
  }

  tagAt(at: Point): ZoneMatch {
    return this.layout.tagAt(at, this.terrain.biomeAt(at.x, at.y, at.z))
  }

  /** The zone's open blocks in a tract that lie on something solid, be they dry or under water. */
  floorsIn(tract: Pick<Tract, 'middle' | 'lowest' | 'highest'>, zone: Zone): Point[] {
    const floors: Point[] = []
    for (let z = tract.middle.z - 7; z < tract.middle.z + 8; z += SPOT_SPACING) {
      for (let x = tract.middle.x - 7; x < tract.middle.x + 8; x += SPOT_SPACING) {
        const feet = this.terrain.groundAt(x, z) + 1
        const [from, to] = zone.cave ? [tract.lowest, tract.highest] : [feet - GROUND_SLACK, feet + GROUND_SLACK]
        for (let y = from; y <= to; y++) {
          const isFloor = !isSolid(this.blockAt(x, y, z)) && isSolid(this.blockAt(x, y - 1, z))
          if (isFloor && this.tagAt({ x, y, z }).zone === zone) floors.push({ x, y, z })
        }
      }
    }
    return floors
  }
}
