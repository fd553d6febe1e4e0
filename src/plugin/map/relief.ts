import { clamp, progress } from '../../core/geometry'
import { biomeName } from '../../minecraft/registry'
import { SEA_LEVEL } from '../../world/terrain'
import { CELL } from '../../zones/layout'
import type { Atlas } from './atlas'
import type { Canvas } from './canvas'
import { type Color, DEEPS, PAPER, SHALLOWS, WHITE, blend } from './palette'
import type { View } from './view'

/** Smoothed heights put the shore halfway between the lowest dry block and the highest wet one. */
export const SHORE = SEA_LEVEL - 0.5
const DARKEST_DEPTH = 22
const WOODED = /forest|^jungle|taiga|grove|wooded/
/** Few shades keep the file small. */
const PRINTED_SHADES = 10

interface ReliefStyle {
  /** Of borders and shores, in blocks. */
  readonly lineWidth: number
  /** Light and depth come in this many steps. */
  readonly shades: number
  /** The height between contour lines, if there are to be any. */
  readonly contours?: number
}

export function drawRelief(canvas: Canvas, view: View, atlas: Atlas): void {
  const relief = new Relief(atlas, { lineWidth: view.blocksPerPixel, shades: PRINTED_SHADES })
  canvas.raster(view.corner, view.size, (column, row) => relief.colorAt(view.xOf(column), view.zOf(row)))
}

/** The colours of the surface zones, with hills lit from the north-west. */
export class Relief {
  constructor(
    private readonly atlas: Atlas,
    private readonly style: ReliefStyle,
  ) {}

  colorAt(x: number, z: number): Color {
    const { atlas } = this
    const { lineWidth, contours } = this.style
    if (!atlas.holds(x, z)) return DEEPS
    const zone = atlas.surfaceZoneAt(x, z)
    const height = atlas.heightAt(x, z)
    const isSeaZone = zone.id === atlas.content.sea_zone
    if (height < SHORE) return isSeaZone ? this.water(height) : blend(this.water(height), atlas.colorOf(zone), 0.15)

    const color = this.shade(atlas.colorOf(zone), x, z)
    const isEdge = (dx: number, dz: number) =>
      atlas.surfaceZoneAt(x + dx, z + dz) !== zone || atlas.heightAt(x + dx, z + dz) < SHORE
    if (isEdge(lineWidth, 0) || isEdge(0, lineWidth)) return blend(color, PAPER, 0.4)
    if (!contours) return color
    const terraceAt = (dx: number, dz: number) => Math.floor((atlas.heightAt(x + dx, z + dz) - SHORE) / contours)
    const terrace = terraceAt(0, 0)
    return terraceAt(lineWidth, 0) === terrace && terraceAt(0, lineWidth) === terrace
      ? color
      : blend(color, PAPER, 0.16)
  }

  private water(bed: number): Color {
    return blend(SHALLOWS, DEEPS, this.inSteps(Math.sqrt(progress(SHORE - bed, 0, DARKEST_DEPTH))))
  }

  private shade(color: Color, x: number, z: number): Color {
    const { atlas } = this
    const rise = (atlas.heightAt(x + CELL, z + CELL) - atlas.heightAt(x - CELL, z - CELL)) / (2 * CELL)
    const isWooded = WOODED.test(biomeName(atlas.terrain.surfaceBiomeAt(Math.floor(x), Math.floor(z))))
    const light = this.inSteps(clamp(Math.tanh(rise) - (isWooded ? 0.2 : 0), -1, 1))
    return light > 0 ? blend(color, WHITE, light * 0.4) : blend(color, PAPER, -light * 0.55)
  }

  private inSteps(value: number): number {
    return Math.round(value * this.style.shades) / this.style.shades
  }
}
