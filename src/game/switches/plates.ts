import { standingIn } from '../../core/geometry'
import type { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { type GroundItem, groundItemsIn } from '../../engine/items/ground-item'
import { addSystem } from '../../engine/systems'
import { addBlockBehaviour, type PlacedBlock } from '../../engine/world/block-behaviours'
import { maySetBlocks, scheduleTick, setBlock } from '../../engine/world/set-block'
import type { BlockState } from '../../minecraft/block-states'
import { feelsItems, switchIn, underLoad } from '../../minecraft/switches'
import { chunkOfKey } from '../../world/terrain'
import { landOwnerAt, POWER } from './power'

/** Creatures and items look at the ground only once in so many ticks. Nothing crosses a plate sooner. */
const OTHERS_EVERY = 3
/** A plate feels what is this far inside its edges, and this low. */
const FEEL = { inset: 1 / 16, height: 1 / 4 }
/** From a plate's middle to that of the widest creature that is looked for on it. */
const SEARCH_RADIUS = 4

type Load = Player | Mob | GroundItem

const isPlate = (state: BlockState): boolean => switchIn(state)?.kind === 'plate'

/** Pressure plates. In a claim they feel only those who are let in, with their creatures and what they drop. */
export function addPlates(game: Game): void {
  addBlockBehaviour(game, {
    matches: isPlate,
    scheduledTick: (plate) => weigh(game, plate),
  })
  addSystem(game, 'blocks', 'plates', () => {
    const { island } = game
    const chunks = island.columns.holding(isPlate)
    if (chunks.size === 0) return
    for (const player of island.players) step(game, player)
    for (const item of groundItemsIn(island)) if (game.every(OTHERS_EVERY, item)) step(game, item)
    // There are thousands of mobs, and few of them are anywhere near a plate.
    for (const key of chunks) {
      const { x, z } = chunkOfKey(key)
      if ((game.now + x + z) % OTHERS_EVERY !== 0) continue
      const [minX, minZ] = [x * 16 - SEARCH_RADIUS, z * 16 - SEARCH_RADIUS]
      const side = 16 + 2 * SEARCH_RADIUS
      for (const mob of island.mobs.inside({ minX, minZ, maxX: minX + side, maxZ: minZ + side })) step(game, mob)
    }
  })
}

function step(game: Game, load: Load): void {
  const { world, size } = load
  const [y, half] = [Math.floor(load.y), size.width / 2]
  for (let x = Math.floor(load.x - half); x <= load.x + half; x++) {
    for (let z = Math.floor(load.z - half); z <= load.z + half; z++) {
      const state = world.blockAt(x, y, z)
      const found = switchIn(state)
      if (found?.kind !== 'plate') continue
      const plate = { world, at: { x, y, z }, state }
      // One that was imported while it was down has no tick waiting.
      if (found.isOn) scheduleTick(game, world, plate.at, found.delay, POWER)
      else if (presses(game, load, plate)) weigh(game, plate)
    }
  }
}

function weigh(game: Game, plate: PlacedBlock): void {
  const { world, at, state } = plate
  const middle = standingIn(at)
  const near = [...world.playersWithin(SEARCH_RADIUS, middle), ...world.mobs.within(SEARCH_RADIUS, middle)]
  const count = [...near, ...groundItemsIn(world)].filter((load) => presses(game, load, plate)).length
  setBlock(game, world, at, underLoad(state, count), POWER, { updatesNeighbours: false })
  if (count > 0) scheduleTick(game, world, at, switchIn(state)!.delay, POWER)
}

function presses(game: Game, load: Load, { world, at, state }: PlacedBlock): boolean {
  const reach = load.size.width / 2 + 0.5 - FEEL.inset
  const isOver = Math.abs(load.x - at.x - 0.5) < reach && Math.abs(load.z - at.z - 0.5) < reach
  if (!isOver || load.y < at.y || load.y >= at.y + FEEL.height) return false
  if (load.kind === 'item' ? !feelsItems(state) : load.kind === 'player' ? !load.canAct : !load.isAlive) return false
  const by = load.kind === 'item' ? load.origin?.by : load.playerBehind?.uuid
  return by === undefined ? !landOwnerAt(game, world, at) : maySetBlocks(game, world, [at], { ...POWER, by })
}
