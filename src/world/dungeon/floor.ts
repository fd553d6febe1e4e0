import type { ItemCount } from '../../content/fields'
import type { FloorSpec } from '../../content/raids/ladder'
import type { LootRarity, Theme, Tier } from '../../content/raids/raids-schema'
import type { Point } from '../../core/geometry'

export const FLOOR = '.'
export const WALL = '#'
export const BUSH = '"'
export const GATE = 'G'

/** A tile's side, in blocks. Tile [0, 0] has its corner at x = 0, z = 0; columns run east and rows south. */
export const TILE_SIZE = 2
/** The y at which feet stand. */
export const FEET_Y = 64

export type Tile = readonly [column: number, row: number]
/** Both corners are included. */
export type Box = readonly [x0: number, y0: number, x1: number, y1: number]

export interface RaidZone {
  readonly tier: Tier
  readonly theme: Theme
  readonly mini_boss: boolean
  readonly box: Box
}

/** What `generate` makes: a square of tiles and its zones, with nobody in it. */
export interface FloorMap {
  /** A string for each row. */
  readonly tiles: readonly string[]
  readonly zones: readonly RaidZone[]
  readonly vault: { readonly box: Box; readonly gate: Tile } | undefined
  /** Only an authored layout fixes this. */
  readonly start?: Tile
}

export type Role = 'guard' | 'elder' | 'keykeeper' | 'vault_guard' | 'roamer' | 'rival' | 'descent_guard' | 'boss'

export interface EnemyPlacement {
  readonly at: Tile
  readonly kind: string
  readonly role: Role
  readonly name: string
  /** In raid units, with the floor's danger, against a lone player of no power. */
  readonly health: number
  readonly damage: number
  /** On top of its kind's own. */
  readonly scale: number
  /** Where it patrols, and goes back to. */
  readonly leash: Box
  readonly carries: readonly ItemCount[]
}

/** What `populate` adds: who and what stands where. No two share a tile. */
export interface Population {
  readonly start: Tile
  readonly chests: readonly { readonly at: Tile; readonly rarity: LootRarity; readonly loot: readonly ItemCount[] }[]
  /** Each has floor on all eight sides. */
  readonly portals: readonly { readonly at: Tile; readonly kind: 'exit' | 'descent' }[]
  readonly enemies: readonly EnemyPlacement[]
  readonly groundLoot: readonly { readonly at: Tile; readonly stack: ItemCount }[]
}

/** One floor, as plain data. */
export interface Floor extends Population {
  readonly seed: number
  readonly spec: FloorSpec
  readonly map: FloorMap
}

/** Where something stands in the middle of a tile. */
export const middleOf = ([column, row]: Tile): Point => ({
  x: (column + 0.5) * TILE_SIZE,
  y: FEET_Y,
  z: (row + 0.5) * TILE_SIZE,
})

export const tileAt = (x: number, z: number): Tile => [Math.floor(x / TILE_SIZE), Math.floor(z / TILE_SIZE)]

export const tileHolding = ({ x, z }: Point): Tile => tileAt(x, z)

/** A chest takes the north-west block of its tile. */
export const chestBlockOf = ([column, row]: Tile): Point => ({ x: column * TILE_SIZE, y: FEET_Y, z: row * TILE_SIZE })
