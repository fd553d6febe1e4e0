import type { Point } from '../../core/geometry'
import type { Entity } from '../../engine/entities/entity'
import { MAX_MOB_RADIUS } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { BlockHit } from '../../engine/inputs'
import { hasOpenWay, middleOfBlock } from '../../engine/world/reach'
import { maySetBlocks, setBlock } from '../../engine/world/set-block'
import type { World } from '../../engine/world/world'
import { collisionBoxes } from '../../minecraft/block-shapes'
import { placingSound } from '../../minecraft/block-sounds'
import { blockName, type BlockState, propertiesOf, withProperties } from '../../minecraft/block-states'
import { towards } from '../../minecraft/directions'
import { mayBuild } from './access'
import { vacate } from './breaking'
import { placedState } from './placed-state'
import { chestPartnerOf } from './shapes'
import { isReplaceable, isSupported, otherHalfOf, towardsOtherHalf } from './support'

interface Piece {
  readonly at: Point
  readonly state: BlockState
}

/** A client's position is a moment old, so a body may graze a new block by this much. */
const GRAZE = 0.05

/** Builds with the item in `slot`, if it is a block and there is room for it. */
export function place(game: Game, player: Player, slot: number, hit: BlockHit): void {
  const { world, inventory } = player
  const stack = inventory.slots[slot]
  // A client takes this click for planting, and so does not start to eat.
  if (stack?.item.endsWith('_berries')) return game.actionBar(player, 'Berries do not grow here. Look up to eat them')
  const pieces = stack && !stack.found ? piecesOf(game, player, stack.item, hit) : []
  const [first] = pieces
  if (!first || !isSupported(game, { world, ...first }) || !hasOpenWay(player, first.at)) return
  const replaced = pieces.map(({ at }) => world.blockHolding(at))
  if (!pieces.every((piece) => mayBuild(game, player, piece.at) && !isInSomeone(world, piece))) return
  if (!pieces.every((piece) => game.allows('blockPlace', { ...piece, world, player }))) return
  // A listener may have taken the item away, or built there itself.
  if (inventory.slots[slot] !== stack || pieces.some(({ at }, index) => world.blockHolding(at) !== replaced[index]))
    return

  const cause = { action: 'place', by: player.uuid }
  const leftovers = pieces.flatMap(({ at }) => otherHalfOf(world, at, world.blockHolding(at)) ?? [])
  const changes = [...pieces, ...pairedChest(world, first)]
  if (!maySetBlocks(game, world, [...leftovers, ...changes.map(({ at }) => at)], cause)) return
  const used = player.mode === 'creative' ? undefined : stack?.item
  if (used) inventory.useOne(slot)
  for (const at of leftovers) vacate(game, world, at, cause)
  for (const { at, state } of changes) setBlock(game, world, at, state, cause)
  game.events.emit('sound', { world, at: middleOfBlock(first.at), name: placingSound(first.state), except: player })
  game.events.emit('blockPlaced', { ...first, world, player, used })
}

/** None if something is in the way. */
function piecesOf(game: Game, player: Player, item: string, hit: BlockHit): Piece[] {
  const { world } = player
  const touched = world.blockHolding(hit.at)
  const isOpenSideOfSlab = propertiesOf(touched).type === (hit.face === 'up' ? 'bottom' : hit.face === 'down' && 'top')
  const isInPlace = isReplaceable(touched) || (isOpenSideOfSlab && blockName(touched) === item)
  const at = isInPlace ? hit.at : towards(hit.at, hit.face)
  const old = world.blockHolding(at)
  if (item.endsWith('_slab') && blockName(old) === item && propertiesOf(old).type !== 'double')
    return [{ at, state: withProperties(old, { type: 'double', waterlogged: false }) }]

  const upright = isInPlace ? placedState(game, player, item, at, { ...hit, face: 'up' }) : undefined
  const state =
    upright !== undefined && isSupported(game, { world, at, state: upright })
      ? upright
      : placedState(game, player, item, at, hit)
  if (state === undefined || blockName(state) === blockName(old)) return []
  const rest = towardsOtherHalf(state)
  const second = rest ? [{ at: towards(at, rest), state: withProperties(state, { half: 'upper', part: 'head' }) }] : []
  const pieces = [{ at, state }, ...second]
  return pieces.every((piece) => isReplaceable(world.blockHolding(piece.at))) ? pieces : []
}

/** The chest that a new one joins. */
function pairedChest(world: World, { at, state }: Piece): Piece[] {
  const partner = chestPartnerOf(at, state)
  if (!partner) return []
  return [{ at: partner.at, state: withProperties(world.blockHolding(partner.at), { type: partner.type }) }]
}

function isInSomeone(world: World, { at, state }: Piece): boolean {
  const players = world.playersWithin(MAX_MOB_RADIUS, at).filter(({ canAct }) => canAct)
  const mobs = world.mobs.within(MAX_MOB_RADIUS, at).filter(({ isAlive }) => isAlive)
  const overlaps = ({ x, y, z, size: { width, height } }: Entity) => {
    const low = [x - width / 2 - at.x, y - at.y, z - width / 2 - at.z]
    const extent = [width, height, width]
    return collisionBoxes(state).some((box) =>
      low.every((from, axis) => from < box[axis + 3]! - GRAZE && from + extent[axis]! > box[axis]! + GRAZE),
    )
  }
  return [...players, ...mobs].some(overlaps)
}
