import { blockState } from '../../minecraft/block-states'
import { palette } from '../palette'
import type { Canvas } from './canvas'

/** Something in one column of a cave, between the solid blocks at `floor` and `roof`. `size` is a roll from 0 to 1. */
export type Growth = (canvas: Canvas, x: number, z: number, floor: number, roof: number, size: number) => void

/** Nothing solid hangs lower over a floor than this, so that big creatures have room. */
const HEADROOM = 7
const VINE_HEADROOM = 3
const VINE = palette('cave_vines_plant', 'cave_vines_plant', 'cave_vines_plant[berries=true]')
const VINE_TIP = blockState('cave_vines[berries=true]')
const DRIPSTONE = blockState('dripstone_block')
/** From the tip. Anything longer stands on whole blocks. */
const spike = (direction: string) =>
  palette(
    ...['tip', 'frustum', 'middle', 'middle'].map(
      (part) => `pointed_dripstone[vertical_direction=${direction},thickness=${part}]`,
    ),
  )
const SPIKE_UP = spike('up')
const SPIKE_DOWN = spike('down')
const CHAIN = blockState('chain')
const SOUL_LANTERN = blockState('soul_lantern[hanging=true]')

/** A stack of blocks, of which the first takes the floor's place. */
export function inFloor(...names: string[]): Growth {
  const stack = palette(...names)
  return (canvas, x, z, floor, roof) => {
    if (floor + stack.length <= roof) stack.forEach((state, up) => canvas.set(x, floor + up, z, state))
  }
}

/** The same, from the roof downwards. */
export function inRoof(...names: string[]): Growth {
  const stack = palette(...names)
  return (canvas, x, z, _floor, roof) => stack.forEach((state, down) => canvas.set(x, roof - down, z, state))
}

export function stump(name: string, tallest: number): Growth {
  const state = blockState(name)
  return (canvas, x, z, floor, roof, size) =>
    canvas.column(x, floor, Math.min(roof, floor + Math.ceil(size * size * tallest)), z, state)
}

export const glowBerries: Growth = (canvas, x, z, floor, roof, size) => {
  const tip = Math.max(floor + VINE_HEADROOM, roof - 1 - Math.floor(size * size * 12))
  for (let y = tip; y < roof; y++) canvas.set(x, y, z, y === tip ? VINE_TIP : VINE[(y - tip) % VINE.length]!)
}

export const stalagmite: Growth = (canvas, x, z, floor, roof, size) => {
  const height = Math.ceil(size * 0.5 * (roof - floor - 1))
  canvas.set(x, floor, z, DRIPSTONE)
  for (let fromTip = 0; fromTip < height; fromTip++)
    canvas.set(x, floor + height - fromTip, z, SPIKE_UP[fromTip] ?? DRIPSTONE)
}

export const stalactite: Growth = (canvas, x, z, floor, roof, size) => {
  const height = Math.ceil(size * (roof - floor - HEADROOM))
  for (let fromTip = 0; fromTip < height; fromTip++)
    canvas.set(x, roof - height + fromTip, z, SPIKE_DOWN[fromTip] ?? DRIPSTONE)
}

export const soulLamp: Growth = (canvas, x, z, floor, roof) => {
  if (floor + HEADROOM >= roof) return
  canvas.column(x, floor + HEADROOM + 1, roof - 1, z, CHAIN)
  canvas.set(x, floor + HEADROOM, z, SOUL_LANTERN)
}
