import { attachment } from '../../core/attachment'
import { boundsAround, boundsContain } from '../../core/bounds'
import { type Bounds, formatBlock, type Point } from '../../core/geometry'
import { ChunkIndex } from '../../engine/world/chunk-index'
import type { World } from '../../engine/world/world'
import { Campfire } from './campfire'
import { Chest } from './chest'
import type { Container } from './container'
import { Cooker } from './cooker'
import { Furnace } from './furnace'
import type { SavedContainer } from './saved-container'

/** With nothing `saved`, the container is gone. */
export interface ContainerChange {
  readonly at: Point
  readonly saved: SavedContainer | undefined
}

export const containersIn = attachment((_: World) => new Containers())

/** What is inside the chests, furnaces and campfires of one world. */
export class Containers {
  /** Those that may have work to do. The rest cost a tick nothing. */
  readonly busyCookers = new Set<Cooker>()
  private readonly byBlock = new Map<string, Container>()
  private readonly byChunk = new ChunkIndex<Container>()
  private readonly unsaved = new Map<string, Point>()

  at(block: Point): Container | undefined {
    return this.byBlock.get(formatBlock(block))
  }

  /** Those that may mark a home, which a campfire does not. */
  within(bounds: Bounds): Container[] {
    return this.byChunk.near(bounds).filter(({ block }) => boundsContain(bounds, block))
  }

  add(container: Container): void {
    container.keeper = this
    if (!(container instanceof Campfire)) this.byChunk.add(container, boundsAround(container.block, 0))
    this.byBlock.set(formatBlock(container.block), container)
    if (container instanceof Cooker) this.busyCookers.add(container)
  }

  remove(container: Container): void {
    this.noteChange(container)
    this.byBlock.delete(formatBlock(container.block))
    this.byChunk.delete(container, boundsAround(container.block, 0))
    if (container instanceof Cooker) this.busyCookers.delete(container)
  }

  noteChange(container: Container): void {
    this.unsaved.set(formatBlock(container.block), container.block)
    if (container instanceof Cooker) this.busyCookers.add(container)
  }

  restore(at: Point, { slots, furnace, campfire, workedUntil }: SavedContainer): void {
    const container = furnace
      ? restoredFurnace(at, furnace)
      : campfire
        ? new Campfire(at, campfire.cooked)
        : new Chest(at)
    if (container instanceof Cooker) container.workedUntil = workedUntil
    slots.forEach((stack, index) => (container.slots[index] = stack ?? undefined))
    this.add(container)
  }

  /** Since `noteSaved`. */
  changes(): ContainerChange[] {
    return [...this.unsaved.values()].map((at) => ({ at, saved: this.at(at)?.saved }))
  }

  noteSaved(): void {
    this.unsaved.clear()
  }
}

function restoredFurnace(at: Point, { kind, ...fire }: NonNullable<SavedContainer['furnace']>): Furnace {
  return new Furnace(at, kind, fire)
}
