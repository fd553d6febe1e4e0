import type { Design, Landmarks } from '../../content/landmarks/landmarks-schema'
import { holdsLoot, MAX_STRUCTURE, paint, type Part, SHAFT } from '../../content/landmarks/parts'
import { lerp, type Point } from '../../core/geometry'
import { pickBy, randomAt } from '../../core/random'
import { blockName, propertiesOf, withProperties } from '../../minecraft/block-states'
import { opposite, SIDES } from '../../minecraft/directions'
import type { BlockEdit } from '../../world/chunks/column'
import { pointOfCell, type Structure, turnedState } from '../../world/structure'
import { Sketch } from '../sites/sketch'
import { cellsOf } from './forms'
/** The mark on each chest. */
export const LOOT = 'loot'

/** `seed` decides which stones are mossy, and which have fallen. */
export function structureOf(file: Landmarks, { shape, palette, schematic }: Design, seed: number): Structure {
  const { size, blocks, marks } = schematic ? { ...schematic, marks: [] } : drawShape(file, shape!, palette, seed)
  const chests = [...blocks.keys()].filter((cell) => holdsLoot(blocks[cell]!))
  return { size, blocks, marks: [...marks, ...chests.map((cell) => ({ name: LOOT, at: pointOfCell(size, cell) }))] }
}

function drawShape(file: Landmarks, shape: string, palette: string | undefined, seed: number): Structure {
  const sketch = new Sketch()
  for (const part of file.shapes[shape]!) {
    if (part.of === SHAFT) {
      sketch.mark(SHAFT, part.from)
      continue
    }
    const states = paint(file, palette, part.of)
    const turnsInwards = blockName(states[0]!).endsWith('_stairs') && !part.of.includes('facing=')
    for (const { at, inwards } of cellsOf(part)) {
      const state = pickBy(randomAt(seed, at.x, at.y, at.z), states)
      const block = { at, state: turnsInwards && inwards ? withProperties(state, { facing: inwards }) : state }
      for (const copy of copiesOf(block, part.repeat))
        if (isStanding(copy.at, part, seed)) sketch.set(copy.at, copy.state)
    }
  }
  return sketch.finish()
}

function copiesOf(block: BlockEdit, repeat: Part['repeat']): BlockEdit[] {
  if (repeat === 'mirror') return [block, mirrored(block)]
  const copies = [block]
  while (repeat === 'around' && copies.length < SIDES.length) {
    const { at, state } = copies.at(-1)!
    copies.push({ at: { x: -at.z, y: at.y, z: at.x }, state: turnedState(state) })
  }
  return copies
}

function mirrored({ at, state }: BlockEdit): BlockEdit {
  const { facing } = propertiesOf(state)
  const isSideways = facing === 'east' || facing === 'west'
  return { at: { ...at, x: -at.x }, state: isSideways ? withProperties(state, { facing: opposite(facing) }) : state }
}

/** A crumbled wall rises and falls in long waves, so that no stone hangs in the air. */
function isStanding({ x, y, z }: Point, { keep, crumbles_from, from, to = from }: Part, seed: number): boolean {
  if (Math.max(Math.abs(x), Math.abs(z)) >= MAX_STRUCTURE.side / 2 || y < 0 || y >= MAX_STRUCTURE.height) return false
  if (randomAt(seed + 1, x, y, z) >= keep) return false
  if (crumbles_from === undefined) return true
  const wave = Math.sin(seed + 0.35 * x + 0.45 * z) / 2 + 0.5
  return y <= lerp(crumbles_from, to.y, wave) + 1.5 * randomAt(seed, x, 0, z)
}
