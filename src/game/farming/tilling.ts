import { blockOf, offset, type Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { addItemBehaviour } from '../../engine/items/item-behaviours'
import { addBlockBehaviour, type PlacedBlock } from '../../engine/world/block-behaviours'
import { setBlock } from '../../engine/world/set-block'
import type { World } from '../../engine/world/world'
import { blockName, blockState, type BlockState } from '../../minecraft/block-states'
import { collisionHeight, isAir, isSolid } from '../../minecraft/block-traits'
import { type Direction, towards } from '../../minecraft/directions'
import { reworkBlock } from '../blocks/reworking'
import { GROWING } from './growth'
import { DIRT, isFarmland } from './plants/farmland'

const FARMLAND = blockState('farmland')
const TILLED: Record<string, BlockState> = {
  grass_block: FARMLAND,
  dirt: FARMLAND,
  dirt_path: FARMLAND,
  coarse_dirt: DIRT,
  rooted_dirt: DIRT,
}
/** A fall tramples farmland with a chance of its height, less this. */
const HARMLESS_FALL = 0.5

/** How farmland is made, and unmade by what lands or is built on it. */
export function addTilling(game: Game): void {
  addItemBehaviour(game, {
    matches: ({ id, isVanilla }) => isVanilla && id.endsWith('_hoe'),
    useOnBlock: (player, _slot, block, { face }) => till(game, player, block, face),
  })

  addBlockBehaviour(game, {
    matches: isFarmland,
    neighbourChanged({ world, at }, { action, by }) {
      const cover = world.blockHolding(towards(at, 'up'))
      if (isSolid(cover) && !blockName(cover).endsWith('_fence_gate'))
        setBlock(game, world, at, DIRT, {
          action: by === undefined || action === GROWING.action ? GROWING.action : 'trample',
          by,
        })
    },
    removed: ({ world, at }) => liftPlayersOutOf(world, at),
  })

  game.events.during('playerLanded', ({ player, fallen }) => {
    // Farmland is a little lower than a whole block, so their feet are in it.
    const [{ world }, at] = [player, blockOf(player)]
    if (world.rules.isEditable && isFarmland(world.blockHolding(at)) && game.random.chance(fallen - HARMLESS_FALL))
      setBlock(game, world, at, DIRT, { action: 'trample', by: player.uuid })
  })
}

function till(game: Game, player: Player, block: PlacedBlock, face: Direction): boolean {
  const name = blockName(block.state)
  const [tilled, isRooted] = [TILLED[name], name === 'rooted_dirt']
  const isOpen = face !== 'down' && isAir(block.world.blockHolding(towards(block.at, 'up')))
  if (tilled === undefined || !(isOpen || isRooted)) return false
  const drops = isRooted ? [{ item: 'hanging_roots', count: 1 }] : []
  reworkBlock(game, player, block, tilled, { sound: 'item.hoe.till', isPredicted: true, drops })
  return true
}

/** A client would sink through a block that has closed round its feet. */
function liftPlayersOutOf(world: World, at: Point): void {
  if (collisionHeight(world.blockHolding(at)) < 1) return
  const top = offset(at, 0.5, 1, 0.5)
  for (const player of world.playersWithin(2, top)) {
    const { x, y, z, size } = player
    const isOver = Math.max(Math.abs(x - top.x), Math.abs(z - top.z)) < (1 + size.width) / 2
    if (isOver && Math.floor(y) === at.y) player.teleport({ x, y: top.y, z })
  }
}
