import type { Point } from '../../core/geometry'
import { MAX_LIGHT, isSealed, lightEmission, lightOpacity } from '../../minecraft/block-light'
import type { BlockState } from '../../minecraft/block-states'
import { DIRECTIONS, Face, towards } from '../../minecraft/directions'
import { MAX_Y, MIN_Y } from '../terrain'
import type { Column, LightKind } from './column'

type ColumnAt = (at: Point) => Column | undefined

/** Mends the light after the block at `changed` was replaced. It is exact if the eight chunks round it are loaded. */
export function relight(columnAt: ColumnAt, changed: Point): void {
  for (const kind of ['skyLight', 'blockLight'] as const) {
    const light = new Light(columnAt, kind)
    light.spreadFrom(light.putOutFrom(changed))
  }
}

class Light {
  constructor(
    private readonly columnAt: ColumnAt,
    private readonly kind: LightKind,
  ) {}

  /** Darkens every block whose light may have come through `origin`. Returns the blocks that can light them again. */
  putOutFrom(origin: Point): Point[] {
    const darkened = [{ at: origin, was: this.levelAt(origin) }]
    const sources = [origin]
    this.reset(origin)
    for (const { at, was } of darkened) {
      for (const [face, next] of this.neighboursOf(at)) {
        const level = this.levelAt(next)
        if (level === 0) continue
        const isDependent = next.y <= MAX_Y && (level < was || this.isSunbeam(was, face))
        if (isDependent && level > this.glowAt(next)) {
          darkened.push({ at: next, was: level })
          this.reset(next)
        }
        sources.push(next)
      }
    }
    return sources
  }

  spreadFrom(sources: Point[]): void {
    for (const at of sources) {
      const level = this.levelAt(at)
      if (level <= 1) continue
      for (const [face, next] of this.neighboursOf(at)) {
        const state = this.stateAt(next)
        const dimmed = level - Math.max(this.isSunbeam(level, face) ? 0 : 1, lightOpacity(state))
        if (dimmed <= this.levelAt(next) || next.y > MAX_Y || isSealed(this.stateAt(at), face, state)) continue
        this.columnAt(next)!.setLight(this.kind, next, dimmed)
        sources.push(next)
      }
    }
  }

  /** Full daylight falls without fading. */
  private isSunbeam(level: number, face: Face): boolean {
    return this.kind === 'skyLight' && level === MAX_LIGHT && face === Face.down
  }

  private reset(at: Point): void {
    this.columnAt(at)!.setLight(this.kind, at, this.glowAt(at))
  }

  private glowAt(at: Point): number {
    return this.kind === 'blockLight' ? lightEmission(this.stateAt(at)) : 0
  }

  private levelAt(at: Point): number {
    const column = this.columnAt(at)!
    return this.kind === 'skyLight' ? column.skyLightAt(at.x, at.y, at.z) : column.blockLightAt(at.x, at.y, at.z)
  }

  private stateAt(at: Point): BlockState {
    return this.columnAt(at)!.blockAt(at.x, at.y, at.z)
  }

  private *neighboursOf(at: Point): Iterable<[Face, Point]> {
    for (const direction of DIRECTIONS) {
      const next = towards(at, direction)
      if (next.y >= MIN_Y && next.y <= MAX_Y + 1 && this.columnAt(next)) yield [Face[direction], next]
    }
  }
}
