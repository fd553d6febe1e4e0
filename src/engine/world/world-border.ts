import type { Bounds } from '../../core/geometry'
import type { GameMode } from '../../minecraft/game-modes'
import type { Place } from '../../world/chunk-area'
import type { WorldRules } from './world-rules'

/** A client's own, when it has been told of none. */
export const MAX_BORDER_RADIUS = 29_999_984

/** The square round the island's world, past which nobody goes or builds. All that was ever built lies inside it. */
export class WorldBorder {
  readonly centre: Place
  /** The radius that the rules ask for. */
  minRadius = 0
  private readonly landRadius: number

  /** A world that was saved with no radius may have been built on anywhere, until `fitBorder` has looked. */
  constructor(
    { minX, minZ, maxX, maxZ }: Bounds,
    margin: number,
    public radius = MAX_BORDER_RADIUS,
  ) {
    this.centre = { x: (minX + maxX) / 2, z: (minZ + maxZ) / 2 }
    this.landRadius = Math.max(maxX - minX, maxZ - minZ) / 2
    this.setMargin(margin)
  }

  /** A wider margin holds at once. A narrower one waits for the next start, which looks for what was built there. */
  setMargin(margin: number): void {
    this.minRadius = this.landRadius + margin
    this.radius = Math.max(this.radius, this.minRadius)
  }

  /** The radius of the square on whose edge this place lies. */
  radiusAt({ x, z }: Place): number {
    return Math.max(Math.abs(x - this.centre.x), Math.abs(z - this.centre.z))
  }

  /** For a block, pass its middle. */
  contains(place: Place): boolean {
    return this.radiusAt(place) <= this.radius
  }

  /** A client lets a spectator through. */
  admits({ world, mode }: { world: { rules: WorldRules }; mode: GameMode }, place: Place): boolean {
    return !world.rules.hasBorder || mode === 'spectator' || this.contains(place)
  }
}
