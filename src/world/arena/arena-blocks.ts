import { createNoise2D } from 'simplex-noise'
import type { ArenaName } from '../../content/waves/terms'
import type { Bounds } from '../../core/geometry'
import { Random, randomAt } from '../../core/random'
import type { BlockState } from '../../minecraft/block-states'
import { biomeId } from '../../minecraft/registry'
import { eachColumn } from '../dungeon/blocks/columns'
import { Volume } from '../dungeon/blocks/volume'
import { FEET_Y, TILE_SIZE, tileAt } from '../dungeon/floor'
import { SIDES } from '../dungeon/tiles'
import type { RawChunk } from '../terrain'
import { type ArenaPlan, CENTRE, GATE_END, isOpen, planArena, RADIUS } from './plan'
import { type Material, Sculptor } from './sculptor'
import type { ArenaTheme, Spot } from './theme'
import { THEMES } from './themes'

/** Whole chunks, with the land round the wall. */
export const ARENA_BOUNDS: Bounds = { minX: -16, minZ: -16, maxX: 80, maxZ: 80 }
/** The clear height over all that can be walked on, which is room for a boss. */
export const HEADROOM = 7

const WALL = { height: 4, width: 3 }
const DAIS_RADIUS = 4.5
const ROAD_HALF_WIDTH = 2
const LAMP_SPACING = 8
const DRIFT_WIDTH = 14
/** One thing may grow in each square of this side, and none nearer to the wall or the void. */
const PLOT = 7

/** An arena in blocks. A function of its name alone. */
export class ArenaBlocks {
  readonly bounds = ARENA_BOUNDS
  private readonly volume = new Volume(ARENA_BOUNDS)
  private readonly sculptor = new Sculptor(this.volume)
  private readonly theme: ArenaTheme
  private readonly plan: ArenaPlan

  constructor(name: ArenaName) {
    const theme = (this.theme = THEMES[name])
    const plan = (this.plan = planArena(name))
    const spots = surveyed(Random.seeded(0).fork(name))
    const isWalked = ({ x, z }: Spot) => isOpen(plan, tileAt(CENTRE.x + x, CENTRE.z + z))

    this.raiseSurroundings(spots)
    plan.cover.forEach(([column, row], index) =>
      theme.raiseCover(this.sculptor, column * TILE_SIZE - CENTRE.x, row * TILE_SIZE - CENTRE.z, index),
    )
    theme.finish(this.sculptor)
    this.raiseGates()
    // Last, so that nothing that leans or spreads can be in anyone's way.
    for (const spot of spots.filter(isWalked)) this.layGround(spot)
  }

  chunkAt(chunkX: number, chunkZ: number): RawChunk {
    return this.volume.chunkAt(chunkX, chunkZ, biomeId(this.theme.biome))
  }

  blockAt(x: number, y: number, z: number): BlockState {
    return this.volume.get(x, y - FEET_Y, z)
  }

  private raiseSurroundings(spots: readonly Spot[]): void {
    const { theme, sculptor } = this
    const plots: [Spot, number][] = []
    for (const spot of spots) {
      const { x, z, roll } = spot
      const out = this.blocksOut(spot)
      if (out === 0) {
        sculptor.put(x, -1, z, theme.ground(spot))
      } else if (out <= WALL.width) {
        sculptor.column(x, z, 0, WALL.height, theme.wall)
        sculptor.put(x, WALL.height, z, theme.coping)
      } else {
        const height = theme.raiseLand(sculptor, spot, out - WALL.width)
        const isInland = out > PLOT && Math.max(Math.abs(x), Math.abs(z)) < this.bounds.maxX - CENTRE.x - PLOT
        if (isInland && roll < 1 / PLOT ** 2) plots.push([spot, height])
      }
    }
    for (const [spot, height] of plots) theme.grow?.(sculptor, spot, height)
  }

  /** Roughly how far a column is beyond the arena and its gates. 0 inside them, cover included. */
  private blocksOut({ x, z }: Spot): number {
    const tile = tileAt(CENTRE.x + x, CENTRE.z + z)
    const isCover = this.plan.cover.some(([column, row]) => column === tile[0] && row === tile[1])
    if (isCover || isOpen(this.plan, tile)) return 0
    const [across, along] = [x, z].map((each) => Math.abs(each + 0.5) / TILE_SIZE).sort((a, b) => a - b)
    const pastGate = Math.max(across! - 1.5, along! - GATE_END - 0.5)
    return Math.max(1, TILE_SIZE * Math.min(this.theme.outline(along!, across!) - RADIUS, pastGate))
  }

  /** Two towers and a lintel, and a glowing end from which enemies come. */
  private raiseGates(): void {
    const { gate, lamp } = this.theme
    const [mouth, end] = [Math.floor(RADIUS * TILE_SIZE), GATE_END * TILE_SIZE + 1]
    for (const [dx, dz] of SIDES) {
      const pillar = (along: number, across: number, from: number, to: number, material: Material) =>
        this.sculptor.column(dx * (along + 0.5) - dz * across, dz * (along + 0.5) + dx * across, from, to, material)
      for (let across = -4.5; across <= 4.5; across++) {
        const isTower = Math.abs(across) > 3
        for (const along of [mouth, mouth + 1]) {
          if (isTower) pillar(along, across, 0, HEADROOM + 3, gate.post)
          if (isTower) pillar(along, across, HEADROOM + 3, HEADROOM + 4, lamp)
          pillar(along, across, HEADROOM, HEADROOM + (Math.abs(across) < 2 ? 2 : 1), gate.lintel)
        }
        const arch = isTower ? 0 : HEADROOM - 1 - Math.floor(Math.abs(across) / 2)
        for (const along of [end, end + 1, end + 2]) pillar(along, across, 0, HEADROOM + 1, gate.post)
        pillar(end, across, 0, arch, gate.glow)
        pillar(end + 1, across, 0, arch, lamp)
      }
    }
  }

  private layGround(spot: Spot): void {
    const { theme, sculptor } = this
    const { x, z, radius } = spot
    const [east, south] = [Math.abs(x + 0.5), Math.abs(z + 0.5)]
    const isLamp = [east, south].every((each) => Math.floor(each) % LAMP_SPACING === ROAD_HALF_WIDTH)
    const isRoad = Math.min(east, south) < ROAD_HALF_WIDTH || radius < DAIS_RADIUS + 1.5
    const paving = isLamp ? theme.lamp : radius < DAIS_RADIUS ? theme.dais : isRoad ? theme.road : undefined
    sculptor.put(x, -1, z, paving ?? theme.ground(spot))
    sculptor.column(x, z, 0, HEADROOM, 'air')
    if (!paving) sculptor.put(x, 0, z, theme.litter?.(spot) ?? 'air')
  }
}

function surveyed(random: Random): Spot[] {
  const { minX, minZ, maxX, maxZ } = ARENA_BOUNDS
  const noise = createNoise2D(() => random.next())
  const spots: Spot[] = []
  eachColumn([minX - CENTRE.x, minZ - CENTRE.z, maxX - 1 - CENTRE.x, maxZ - 1 - CENTRE.z], (x, z) => {
    const drift = noise(x / DRIFT_WIDTH, z / DRIFT_WIDTH)
    spots.push({ x, z, radius: Math.hypot(x + 0.5, z + 0.5), drift, roll: randomAt(random.seed, x, 0, z) })
  })
  return spots
}
