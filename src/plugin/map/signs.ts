import type { Point } from '../../core/geometry'
import type { SiteKind } from '../../game/sites/site'
import type { Canvas, Pixel } from './canvas'
import { type Color, PAPER, WHITE } from './palette'

export type Sign = NonNullable<SiteKind['sign']>

/** Something on the surface that is no secret. */
export interface SignedPlace {
  readonly sign: Sign
  readonly at: Point
}

export const SIGNS: Record<Sign, { name: string; width: number; height: number; color: Color }> = {
  waystone: { name: 'Waystone', width: 5, height: 13, color: [127, 227, 232] },
  gate: { name: 'Gate', width: 10, height: 10, color: [208, 140, 255] },
  cave: { name: 'Cave', width: 10, height: 7, color: WHITE },
}

export function drawSign(canvas: Canvas, { left, top }: Pixel, sign: Sign): void {
  const { width, height, color } = SIGNS[sign]
  canvas.box({ left: left - width / 2 - 2, top: top - height / 2 - 2 }, width + 4, height + 4, PAPER, 3)
  canvas.box({ left: left - width / 2, top: top - height / 2 }, width, height, color, 2)
}
