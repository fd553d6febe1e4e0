import { remembered } from '../../core/collections'
import { clamp, offset } from '../../core/geometry'
import { type Box, collisionBoxes } from '../../minecraft/block-shapes'
import { blockName, type BlockState } from '../../minecraft/block-states'
import { isTangible } from '../../minecraft/mining'
import type { Player } from '../entities/player'
import type { BlockHit } from '../inputs'
import { blocksAlong, entryInto, pointOn } from '../motion/ray'
import { fluidHeightAt } from './currents'

// Vanilla's numbers, since a client acts out the same look.
const RANGE = { survival: 4.5, creative: 5 }
const EYE_HEIGHT = { standing: 1.62, sneaking: 1.27, swimming: 0.4 }

/** minecraft-data knows only what a body bumps into. These are near to what a crosshair meets in the other blocks. */
const OUTLINES: readonly (readonly [RegExp, Box])[] = [
  [/^(snow|redstone_wire|pink_petals)$|(fire|rail|_pressure_plate)$/, [0, 0, 0, 1, 0.125, 1]],
  [/^(tall_grass|large_fern|sunflower|lilac|rose_bush|peony|cobweb|powder_snow)$/, [0, 0, 0, 1, 1, 1]],
  [
    /(grass|fern|bush|sapling|cane|sign|gate)$|^(wheat|carrots|potatoes|beetroots|kelp)/,
    [0.125, 0, 0.125, 0.875, 0.8125, 0.875],
  ],
  [/./, [0.3125, 0, 0.3125, 0.6875, 0.625, 0.6875]],
]

const outlineOf = remembered((state: BlockState): readonly Box[] => {
  if (!isTangible(state)) return []
  const boxes = collisionBoxes(state).filter((box) => box[4]! > box[1]!)
  // A fence is higher to a body than to the eye.
  if (boxes.length > 0) return boxes.map((box) => box.map((edge) => clamp(edge, 0, 1)))
  return [OUTLINES.find(([names]) => names.test(blockName(state)))![1]]
})

/**
 * The first block within reach that the player's crosshair is on. A client does not name it when it uses an item in the
 * air. Fluid is looked through, unless `stopsAt` its block.
 */
export function blockInSight(player: Player, stopsAt?: (state: BlockState) => boolean): BlockHit | undefined {
  const { world, isSwimming, isSneaking, mode } = player
  const from = offset(player, 0, EYE_HEIGHT[isSwimming ? 'swimming' : isSneaking ? 'sneaking' : 'standing'], 0)
  const ray = { from, along: player.facing }
  const range = RANGE[mode === 'creative' ? 'creative' : 'survival']
  for (const at of blocksAlong(ray, range)) {
    const state = world.blockHolding(at)
    const fluid = stopsAt?.(state) ? [[0, 0, 0, 1, fluidHeightAt(world, at), 1]] : []
    const within = { ...ray, from: offset(from, -at.x, -at.y, -at.z) }
    const entries = [...outlineOf(state), ...fluid].flatMap((box) => entryInto(box, within) ?? [])
    const [nearest] = entries.sort((a, b) => a.distance - b.distance)
    if (!nearest || nearest.distance > range) continue
    return { at, face: nearest.face, cursor: pointOn(within, nearest.distance) }
  }
  return undefined
}
