import { type Point, flatDistance, isSamePoint } from '../../core/geometry'
import { givesHold, isSpringy, isSurging } from '../../minecraft/block-grip'
import type { Game } from '../game'
import { type Player, STANDING } from '../player'
import { feelMove } from '../survival/footwork'
import { blocksTouching } from '../survival/surroundings'
import { WORLD_LIMIT } from '../world'
import { STEP_HEIGHT, hasFloor, hasWay } from './clearance'
import { Leap } from './leap'

/** What a client says that one of its ticks came to. */
export interface Move {
  readonly to?: Point
  readonly look?: { readonly yaw: number; readonly pitch: number }
  readonly onGround: boolean
}

/** More than a client covers in a tick, even jumping along ice under a low roof. */
export const LONGEST_STRIDE = 1.2
/** How many times as fast as on foot one can fall, and fly. */
const SPEEDUP = { falling: 6, flying: 8 }
/** In blocks. A client looks this far under its feet for what it stands on. */
const UNDERFOOT = 0.2
const SURGE_HEIGHT = 20

/** Takes a client's word for a move, unless it went through a wall or stayed up in the air. */
export function move(game: Game, player: Player, { to, look, onGround }: Move): void {
  if (player.isAsleep) return
  const [from, wasOnGround] = [player.position, player.onGround]
  if (to && !isSamePoint(from, to)) {
    if (isBarred(player, to)) return player.pullBack()
    if (!followLeap(player, to, onGround)) return undoLeap(player)
    player.moveTo(to)
  }
  player.yaw = look?.yaw ?? player.yaw
  player.pitch = look?.pitch ?? player.pitch
  // Neither claiming to have landed, nor never owning to it, gets anyone out of a fall.
  player.onGround = hasFloor(player.world, player, onGround)
    ? onGround || player.y <= from.y
    : onGround && blocksAbout(player, player).some(givesHold)
  feelMove(game, player, from, wasOnGround)
}

/** The length of a move, in blocks on foot without Speed. */
export function strideTo(player: Player, to: Point): number {
  const length = Math.max(flatDistance(player, to), Math.abs(to.y - player.y) / SPEEDUP.falling)
  return length / (mayFly(player) ? SPEEDUP.flying : Math.max(1, player.haste))
}

export function isBarred(player: Player, to: Point): boolean {
  if (Math.max(Math.abs(to.x), Math.abs(to.y), Math.abs(to.z)) > WORLD_LIMIT) return true
  return !mayFly(player) && !hasWay(player.world, player, to)
}

/** Returns whether they can be that high. Where they have footing, their next leap starts. */
function followLeap(player: Player, to: Point, onGround: boolean): boolean {
  const { world, leap, effects } = player
  const floats = mayFly(player) || effects.has('levitation') || effects.has('slow_falling')
  const about = blocksAbout(player, to)
  // A client comes down before it moves on, so it can land on a ledge and leave it in one tick.
  const isOnFloor = hasFloor(world, to, onGround) || hasFloor(world, { ...player.position, y: to.y }, onGround)
  const isHeld = floats || isOnFloor || about.some(givesHold)
  const ticks = Math.max(1, strideTo(player, to) / LONGEST_STRIDE)
  const ceiling = leap.ceilingAfter(ticks, player.effectLevel('jump_boost')) + (isHeld ? STEP_HEIGHT : 0)
  if (to.y > ceiling && !floats) return false
  leap.peak = Math.max(leap.peak, to.y)
  const thrownTo = about.some(isSurging) ? to.y + SURGE_HEIGHT : about.some(isSpringy) ? leap.peak : to.y
  if (isHeld) player.leap = new Leap(to, thrownTo)
  return true
}

function undoLeap(player: Player): void {
  player.moveTo(player.leap.takeoff)
  player.leap = new Leap(player.position)
  player.pullBack()
}

const mayFly = ({ mode }: Player): boolean => mode === 'creative' || mode === 'spectator'

function blocksAbout({ world }: Player, { x, y, z }: Point) {
  return blocksTouching({ world, x, y: y - UNDERFOOT, z, size: { ...STANDING, height: STANDING.height + UNDERFOOT } })
}
