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
const DARKEST_DEPTH = 30
const WOODED = /forest|^jungle|taiga|grove|wooded/
/** Light and depth come in steps, which keeps the file small. */
const STEPS = { light: 10, depth: 10 }

/** Paints the surface zones, with hills lit from the north-west. */
export function drawRelief(canvas: Canvas, view: View, atlas: Atlas): void {
  const step = view.blocksPerPixel
  canvas.raster(view.corner, view.size, (column, row) => {
    const [x, z] = [view.xOf(column), view.zOf(row)]
    if (!atlas.holds(x, z)) return DEEPS
    const zone = atlas.surfaceZoneAt(x, z)
    const height = atlas.heightAt(x, z)
    const isSeaZone = zone.id === atlas.content.sea_zone
    if (height < SHORE) return isSeaZone ? water(height) : blend(water(height), atlas.colorOf(zone), 0.15)

    const color = shade(atlas.colorOf(zone), x, z, atlas)
    const isEdge = (dx: number, dz: number) =>
      atlas.surfaceZoneAt(x + dx, z + dz) !== zone || atlas.heightAt(x + dx, z + dz) < SHORE
    return isEdge(step, 0) || isEdge(0, step) ? blend(color, PAPER, 0.4) : color
  })
}

function water(bed: number): Color {
  return blend(SHALLOWS, DEEPS, inSteps(Math.sqrt(progress(SHORE - bed, 0, DARKEST_DEPTH)), STEPS.depth))
}

function shade(color: Color, x: number, z: number, atlas: Atlas): Color {
  const rise = (atlas.heightAt(x + CELL, z + CELL) - atlas.heightAt(x - CELL, z - CELL)) / (2 * CELL)
  const isWooded = WOODED.test(biomeName(atlas.terrain.surfaceBiomeAt(Math.floor(x), Math.floor(z))))
  const light = inSteps(clamp(Math.tanh(rise) - (isWooded ? 0.2 : 0), -1, 1), STEPS.light)
  return light > 0 ? blend(color, WHITE, light * 0.4) : blend(color, PAPER, -light * 0.55)
}

const inSteps = (value: number, steps: number): number => Math.round(value * steps) / steps
