import { flatDistance, isSamePoint, type Point } from '../../core/geometry'
import { type Player, STANDING } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { MoveInput } from '../../engine/inputs'
import { hasFloor, hasWay, STEP_HEIGHT, UNDERFOOT } from '../../engine/motion/clearance'
import { blocksTouching } from '../../engine/world/surroundings'
import { WORLD_LIMIT } from '../../engine/world/world'
import { givesHold, isSpringy, isSurging } from '../../minecraft/block-grip'
import { colored } from '../../minecraft/text'
import { AirState, airStateOf, takeOff } from './air-state'
import { allowForKnock } from './knockback'

/** More than a client covers in a tick, even jumping along ice under a low roof. */
export const LONGEST_STRIDE = 1.2
/** How many times as fast as on foot one can fall, and fly. */
const SPEEDUP = { falling: 6, flying: 8 }
const SURGE_HEIGHT = 20
const WITH_UNDERFOOT = { width: STANDING.width, height: STANDING.height + UNDERFOOT }

/** Takes a client's word for a move, unless it went through a wall or the border, or stayed up in the air. */
export function move(game: Game, player: Player, { to, look, onGround }: MoveInput): void {
  if (player.isAsleep) return
  if (player.ride) return void Object.assign(player, look)
  if (!game.border.admits(player, player)) return bringInside(game, player)
  if (to && !isSamePoint(player, to)) {
    if (isBarred(player, to) || !game.border.admits(player, to)) return player.setBack()
    if (!followAirState(game, player, to, onGround)) return setBackToTakeoff(player)
  }
  player.yaw = look?.yaw ?? player.yaw
  player.pitch = look?.pitch ?? player.pitch
  if (to && onGround && isGlancing(player, to)) stepTo(game, player, touchdownOf(player, to), onGround)
  if (player.isAlive) stepTo(game, player, to ?? player.position, onGround)
}

function stepTo(game: Game, player: Player, to: Point, onGround: boolean): void {
  const [from, wasOnGround] = [player.position, player.onGround]
  player.moveTo(to)
  // Neither claiming to have landed, nor never owning to it, gets anyone out of a fall.
  player.onGround = hasFloor(player.world, player, onGround)
    ? onGround || player.y <= from.y
    : onGround && blocksAbout(player, player).some(givesHold)
  game.events.emit('playerMoved', { player, from, wasOnGround })
}

/** A client comes down before it moves on, so it can land on a ledge, or bounce off it, and leave it in one tick. */
const touchdownOf = ({ x, z }: Point, { y }: Point): Point => ({ x, y, z })

function isGlancing(player: Player, to: Point): boolean {
  const { world } = player
  return to.y < player.y && !hasFloor(world, to, false) && hasFloor(world, touchdownOf(player, to), false)
}

/** The length of a move, in blocks on foot without Speed. */
export function strideTo(player: Player, to: Point): number {
  const length = Math.max(flatDistance(player, to), Math.abs(to.y - player.y) / SPEEDUP.falling)
  return length / (mayFly(player) ? SPEEDUP.flying : Math.max(1, player.speedFactor))
}

export function isBarred(player: Player, to: Point): boolean {
  if (Math.max(Math.abs(to.x), Math.abs(to.y), Math.abs(to.z)) > WORLD_LIMIT) return true
  return !mayFly(player) && !hasWay(player.world, player, to)
}

/** Returns whether they can be that high. Where they have footing, their next jump starts. */
function followAirState(game: Game, player: Player, to: Point, onGround: boolean): boolean {
  const { world, effects } = player
  const airState = airStateOf(player)
  const floats = mayFly(player) || effects.has('levitation') || effects.has('slow_falling')
  const about = blocksAbout(player, to)
  const touchdown = touchdownOf(player, to)
  const isOnFloor = hasFloor(world, to, onGround) || hasFloor(world, touchdown, onGround)
  const isHeld = floats || isOnFloor || about.some(givesHold)
  const ticks = Math.max(1, strideTo(player, to) / LONGEST_STRIDE)
  const jumpBoost = player.effectLevel('jump_boost')
  const isOver = (height: number) => !floats && to.y > height + (isHeld ? STEP_HEIGHT : 0)
  if (isOver(airState.ceilingAfter(ticks, jumpBoost))) allowForKnock(game, player, airState)
  const ceiling = airState.ceilingAfter(0, jumpBoost)
  if (isOver(ceiling)) return false
  airState.fallSpeed = Math.max(0, player.y - to.y) / ticks
  airState.peak = Math.max(airState.peak, to.y)
  if (!isHeld) return true
  const bounces = about.some(isSpringy) || blocksAbout(player, touchdown).some(isSpringy)
  const next = new AirState(to, about.some(isSurging) ? to.y + SURGE_HEIGHT : bounces ? airState.peak : to.y)
  // Brushing past a ledge on the way up does not end a bounce.
  const isThrownPast = !onGround && to.y > player.y && ceiling > next.ceilingAfter(0, jumpBoost)
  if (!isThrownPast) takeOff(player, next)
  return true
}

/** For one who was saved out there before the border was, or who flew out as a spectator. */
function bringInside(game: Game, player: Player): void {
  player.teleport(game.island.spawn)
  game.tell(player, colored('gray', 'You were outside the world border, and have been brought to the camp.'))
}

function setBackToTakeoff(player: Player): void {
  player.moveTo(airStateOf(player).takeoff)
  takeOff(player, new AirState(player.position))
  player.setBack()
}

const mayFly = ({ mode }: Player): boolean => mode === 'creative' || mode === 'spectator'

function blocksAbout({ world }: Player, { x, y, z }: Point) {
  return blocksTouching({ world, x, y: y - UNDERFOOT, z, size: WITH_UNDERFOOT })
}
