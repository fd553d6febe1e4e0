import { type Point, formatBlock } from '../../core/geometry'
import type { Chest } from './chest'

/** What is inside the chests and furnaces of one world. */
export class Containers {
  private readonly chests = new Map<string, Chest>()

  add(chest: Chest): void {
    this.chests.set(formatBlock(chest.block), chest)
  }

  at(block: Point): Chest | undefined {
    return this.chests.get(formatBlock(block))
  }
}
