import { remembered } from '../../core/collections'
import { formatBlock, offset, type Point } from '../../core/geometry'
import { AIR, blockName, type BlockState } from '../../minecraft/block-states'
import { blockFrom, type Material } from '../../world/arena/sculptor'
import type { BlockEdit } from '../../world/chunks/column'
import { cellIn, type Mark, type Structure } from '../../world/structure'
import { updatedShape } from '../blocks/shapes'

/** Layers from the bottom up, each of rows from north to south. A space is air. */
export interface Drawing {
  readonly layers: readonly (readonly string[])[]
  /** The block, or the mix of blocks, for each character. */
  readonly key: Readonly<Partial<Record<string, Material>>>
  /** The name of the mark for each character that has one. */
  readonly marks?: Readonly<Partial<Record<string, string>>>
}

export function drawStructure({ layers, key, marks = {} }: Drawing): Structure {
  const sketch = new Sketch()
  for (const [y, rows] of layers.entries()) {
    for (const [z, row] of rows.entries()) {
      for (let x = 0; x < row.length; x++) {
        const [block, mark] = [key[row[x]!], marks[row[x]!]]
        sketch.set({ x, y, z }, block ? blockFrom(block, x, y, z) : AIR)
        if (mark) sketch.mark(mark, { x, y, z })
      }
    }
  }
  return sketch.finish()
}

/** A structure in the making. Its lowest layer is at y 0, and x and z may be anything. */
export class Sketch {
  private readonly blocks = new Map<string, BlockEdit>()
  private readonly marks: Mark[] = []

  blockHolding(at: Point): BlockState {
    return this.blocks.get(formatBlock(at))?.state ?? AIR
  }

  set(at: Point, state: BlockState): this {
    this.blocks.set(formatBlock(at), { at, state })
    return this
  }

  mark(name: string, at: Point): this {
    this.marks.push({ name, at })
    return this.set(at, this.blockHolding(at))
  }

  /** Joins its fences, walls and stairs to their neighbours. */
  finish(): Structure {
    const blocks = [...this.blocks.values()]
    const extent = (axis: keyof Point, pick: (a: number, b: number) => number) =>
      blocks.map(({ at }) => at[axis]).reduce((a, b) => pick(a, b))
    const moved = (at: Point) => offset(at, -west, 0, -north)
    const [west, north] = [extent('x', Math.min), extent('z', Math.min)]
    const size = moved({ x: extent('x', Math.max) + 1, y: extent('y', Math.max) + 1, z: extent('z', Math.max) + 1 })
    const cells = new Uint16Array(size.x * size.y * size.z)
    for (const { at, state } of blocks)
      cells[cellIn(size, moved(at))] = joins(state) ? updatedShape(this, at, state) : state
    return { size, blocks: cells, marks: this.marks.map(({ name, at }) => ({ name, at: moved(at) })) }
  }
}

const joins = remembered((state: BlockState) => /_(fence|pane|bars|wall|stairs)$/.test(blockName(state)))
