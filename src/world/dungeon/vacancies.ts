import type { Random } from '../../core/random'
import { UserError } from '../../core/user-error'
import { type Box, FLOOR, type FloorMap, type Tile } from './floor'
import { contains, markAt, padded, tilesIn, wholeMap } from './tiles'

/** Random draws before a search of every tile, which is slower but cannot miss. */
const QUICK_TRIES = 60

export class NoRoom extends UserError {}

/** Hands out floor tiles, each only once. */
export class Vacancies {
  private readonly taken = new Set<number>()
  private readonly inside: Box
  private readonly boxes: Box[]

  constructor(
    private readonly map: FloorMap,
    private readonly random: Random,
  ) {
    this.inside = padded(wholeMap(map), -1)
    this.boxes = [...map.zones, ...(map.vault ? [map.vault] : [])].map(({ box }) => box)
  }

  isFree(tile: Tile): boolean {
    return markAt(this.map.tiles, tile) === FLOOR && !this.taken.has(this.cellOf(tile))
  }

  /** Free, and in neither a zone nor the vault. */
  isInTheOpen(tile: Tile): boolean {
    return this.isFree(tile) && !this.boxes.some((box) => contains(box, tile))
  }

  take(tile: Tile): Tile {
    this.taken.add(this.cellOf(tile))
    return tile
  }

  /** `what` names it in the error, if there is no room. */
  takeIn(box: Box, what: string): Tile {
    return this.take(this.find(box, what, (tile) => this.isFree(tile)))
  }

  takeInTheOpen(what: string, suits: (tile: Tile) => boolean = () => true): Tile {
    return this.take(this.findInTheOpen(what, suits))
  }

  findInTheOpen(what: string, suits: (tile: Tile) => boolean): Tile {
    return this.find(this.inside, what, (tile) => this.isInTheOpen(tile) && suits(tile))
  }

  private find(box: Box, what: string, suits: (tile: Tile) => boolean): Tile {
    for (let tries = 0; tries < QUICK_TRIES; tries++) {
      const tile: Tile = [this.random.int(box[0], box[2]), this.random.int(box[1], box[3])]
      if (suits(tile)) return tile
    }
    const suitable = tilesIn(box).filter(suits)
    if (suitable.length === 0) throw new NoRoom(`This floor has no room for ${what}`)
    return this.random.pick(suitable)
  }

  private cellOf([column, row]: Tile): number {
    return row * this.map.tiles.length + column
  }
}
