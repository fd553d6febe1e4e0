import { isSamePoint, type Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { BlockHit } from '../../engine/inputs'
import { pileOf } from '../../minecraft/block-items'
import { blockName, type BlockState, propertiesOf, withProperties } from '../../minecraft/block-states'
import { type Direction, nearestDirections, opposite, sideAt, towards } from '../../minecraft/directions'
import { placedState } from './placed-state'
import { isReplaceable, isSupported, towardsOtherHalf } from './support'

/** One block of what an item is built as. A door or a bed has two. */
export interface Piece {
  readonly at: Point
  readonly state: BlockState
}

/** If the face that was clicked will not hold one of these, it takes whichever will. */
const SEEKS_A_HOLD =
  /torch$|_(sign|banner|button|fan)$|^(ladder|lever|tripwire_hook|(soul_)?lantern|cocoa_beans|pointed_dripstone)$/

/** What a click with an item would build. None if something is in the way, or nothing would hold it. */
export function piecesOf(game: Game, player: Player, item: string, hit: BlockHit): Piece[] {
  const { world } = player
  const at = placeOf(player, item, hit)
  const old = world.blockHolding(at)
  const bigger = addedTo(old, player, item)
  if (bigger !== undefined) return [{ at, state: bigger }]

  const state = facesToTry(player, item, hit, isSamePoint(at, hit.at))
    .map((face) => placedState(game, player, item, at, { ...hit, face }))
    .find((each) => each !== undefined && isSupported(game, { world, at, state: each }))
  if (state === undefined || blockName(state) === blockName(old)) return []
  const rest = towardsOtherHalf(state)
  const second = rest ? [{ at: towards(at, rest), state: withProperties(state, { half: 'upper', part: 'head' }) }] : []
  const pieces = [{ at, state }, ...second]
  return pieces.every((piece) => isReplaceable(world.blockHolding(piece.at))) ? pieces : []
}

/** Scaffolding is built from its foot, and so may grow far beyond a player's reach. */
export function extendsScaffolding({ world }: Player, item: string, hit: BlockHit): boolean {
  return item === 'scaffolding' && blockName(world.blockHolding(hit.at)) === item
}

function placeOf(player: Player, item: string, hit: BlockHit): Point {
  if (extendsScaffolding(player, item, hit)) return endOfScaffolding(player, hit)
  const touched = player.world.blockHolding(hit.at)
  const { type, layers } = propertiesOf(touched)
  const isOpenFace = type ? hit.face === (type === 'bottom' ? 'up' : 'down') : !layers || hit.face === 'up'
  const isAddedTo = addedTo(touched, player, item) !== undefined
  return (isAddedTo ? isOpenFace : isReplaceable(touched)) ? hit.at : towards(hit.at, hit.face)
}

/** The block with one more of the same item in it: a double slab, deeper snow, another candle. */
function addedTo(state: BlockState, { isSneaking }: Player, item: string): BlockState | undefined {
  if (blockName(state) !== item) return undefined
  if (item.endsWith('_slab') && propertiesOf(state).type !== 'double')
    return withProperties(state, { type: 'double', waterlogged: false })
  const pile = pileOf(state)
  if (!pile || pile.isFull || (isSneaking && item !== 'snow')) return undefined
  return withProperties(state, { [pile.property]: pile.count + 1 })
}

function endOfScaffolding({ world, yaw, isSneaking }: Player, hit: BlockHit): Point {
  const direction = isSneaking ? hit.face : hit.face === 'up' ? sideAt(yaw) : 'up'
  let { at } = hit
  while (blockName(world.blockHolding(at)) === 'scaffolding') at = towards(at, direction)
  return at
}

function facesToTry(player: Player, item: string, { face }: BlockHit, isInPlace: boolean): Direction[] {
  if (!SEEKS_A_HOLD.test(item)) return [face]
  return [...(isInPlace ? [] : [face]), ...nearestDirections(player.facing).map(opposite)]
}
