import { z } from 'zod'
import { attachment } from '../../core/attachment'
import type { Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import type { SavedTable } from '../../engine/saving/saved-table'
import type { ChunkPosition } from '../../world/chunk-area'
import { blockIndex, MIN_Y } from '../../world/terrain'
import { randomTickAfter } from './clock'

const savedPlant = z.object({
  /** Its `blockIndex`. */
  cell: z.int(),
  /** Its next random tick, in `growthTime`. */
  due: z.number(),
  /** The UUID of whoever planted it or laid it bare, who answers for what its growth sets off. */
  by: z.string().optional(),
})

/** `x` and `z` are the chunk's, and no plant is due before `due`. */
const savedField = z.object({ x: z.int(), z: z.int(), due: z.number(), plants: z.array(savedPlant) })

export type Plant = z.output<typeof savedPlant>
export type Field = z.output<typeof savedField>

const FIELDS = { name: 'fields', schema: savedField }

/** By cell. A field may hold thousands, in storeys. */
const indexes = new WeakMap<Field, Map<number, Plant>>()

export const fieldsIn = attachment((game: Game) => new Fields(game.saves.table(FIELDS)))

/**
 * The blocks of the island that may yet grow, by chunk. Only those that were planted, cut or laid bare are here, so wild
 * land costs nothing and stays as it was generated. A field is in the same commit as its chunk, so a kill parts no growth
 * from the time that it took.
 */
export class Fields {
  private turns: Iterator<Field, undefined>

  constructor(private readonly table: SavedTable<Field>) {
    this.turns = table.rows.values()
  }

  /** The next few, in a round that starts again once it has ended. */
  take(most: number): Field[] {
    const fields = []
    while (fields.length < Math.min(most, this.table.rows.size)) {
      const { value } = this.turns.next()
      if (value) fields.push(value)
      else this.turns = this.table.rows.values()
    }
    return fields
  }

  plantAt(at: Point): Plant | undefined {
    const field = this.table.get(keyOf(chunkOf(at)))
    return field && indexOf(field).get(blockIndex(at.x, at.y, at.z))
  }

  /** Starts a block's time afresh. */
  sow(at: Point, time: number, by?: string): void {
    const due = randomTickAfter(time, at)
    const field = this.table.get(keyOf(chunkOf(at))) ?? { ...chunkOf(at), due, plants: [] }
    const plant = this.plantAt(at)
    if (plant) Object.assign(plant, { due, by })
    else {
      const sown = { cell: blockIndex(at.x, at.y, at.z), due, by }
      indexOf(field).set(sown.cell, sown)
      field.plants.push(sown)
    }
    field.due = Math.min(field.due, due)
    this.table.set(keyOf(field), field)
  }

  /** Call it once a field's plants have been moved on. Those that are never due again are forgotten. */
  noteChange(field: Field): void {
    for (const { cell, due } of field.plants) if (due === Infinity) indexes.get(field)?.delete(cell)
    field.plants = field.plants.filter(({ due }) => due < Infinity)
    field.due = field.plants.reduce((soonest, { due }) => Math.min(soonest, due), Infinity)
    if (field.plants.length > 0) this.table.set(keyOf(field), field)
    else this.table.delete(keyOf(field))
  }
}

function indexOf(field: Field): Map<number, Plant> {
  let index = indexes.get(field)
  if (!index) indexes.set(field, (index = new Map(field.plants.map((plant) => [plant.cell, plant]))))
  return index
}

/** Where one of a chunk's cells is in the world. */
export const placeOf = ({ x, z }: ChunkPosition, cell: number): Point => ({
  x: x * 16 + (cell & 15),
  y: MIN_Y + (cell >> 8),
  z: z * 16 + ((cell >> 4) & 15),
})

const chunkOf = ({ x, z }: Point): ChunkPosition => ({ x: x >> 4, z: z >> 4 })

const keyOf = ({ x, z }: ChunkPosition): string => `${x} ${z}`
