import { attachment } from '../../core/attachment'
import { clamp, isSamePoint, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { canReachBlock, hasOpenWay } from '../../engine/world/reach'
import { isHeadUnderWater } from '../../engine/world/surroundings'
import type { BlockState } from '../../minecraft/block-states'
import { canHarvest, digRate, isTangible } from '../../minecraft/mining'
import { mayBuild } from './access'
import { breakBlock } from './breaking'

export interface Dig {
  readonly at: Point
  readonly state: BlockState
  /** 1 breaks the block. */
  progress: number
  /** The most that one tick has added to it. */
  fastest: number
  /** The client has finished it. If that came too soon, the block breaks when it is due. */
  isClaimed: boolean
}

/** As in vanilla, a client may be this far ahead of the server's count. Its next dig waits for the rest. */
const ENOUGH = 0.7
const UNDER_WATER_RATE = 0.2
/** No block holds out for longer, or a ring of obsidian would shut in a newcomer, whose hands take minutes over each. */
const LONGEST_DIG = 30 * SECOND
const CRACK_STAGES = 10

interface Digger {
  dig?: Dig
  /** The tick at which their last dig would have been done in full. */
  busyUntil: number
  /**
   * The place that their client last began to dig, and the tick from which it can have been at work there. It digs there
   * again without a word: when its crosshair slips off and back, or when gravel falls into the hole.
   */
  target?: { readonly at: Point; readonly since: number }
}

const diggerOf = attachment((_: Player): Digger => ({ busyUntil: -Infinity }))

export const digOf = (player: Player): Dig | undefined => diggerOf(player).dig

export function startDigging(game: Game, player: Player, at: Point): void {
  stopDigging(game, player)
  const state = player.world.blockHolding(at)
  // A client does not say when it has finished a block that breaks at a touch.
  const isInstant = player.mode === 'creative' || rateOf(game, player, state) >= 1
  if (!isInstant && canReachBlock(player, at)) diggerOf(player).target = { at, since: game.now }
  if (!isTangible(state) || digOf(player) || !mayBuild(game, player, at)) return
  game.events.emit('blockStruck', { world: player.world, at, state })
  if (isInstant) dig(game, player, at)
  else diggerOf(player).dig = { at, state, progress: 0, fastest: 0, isClaimed: false }
  if (!isInstant && givesWayEarly(game, player, state))
    game.actionBar(player, `Keep digging: it gives way in ${LONGEST_DIG / SECOND} seconds, but drops nothing`)
}

export function stopDigging(game: Game, player: Player): void {
  if (digOf(player)?.isClaimed === false) forget(game, player)
}

/** Even one that the client has finished. */
export function stopAnyDig(player: Player): void {
  diggerOf(player).dig = undefined
}

export function finishDigging(game: Game, player: Player, at: Point): void {
  const current = (diggerOf(player).dig ??= resumedDig(game, player, at))
  if (!current || !isSamePoint(current.at, at)) return
  current.isClaimed = true
  completeIfDue(game, player, current)
}

function resumedDig(game: Game, player: Player, at: Point): Dig | undefined {
  const { target, busyUntil } = diggerOf(player)
  const state = player.world.blockHolding(at)
  if (!target || !isSamePoint(target.at, at) || !isTangible(state) || !mayBuild(game, player, at)) return undefined
  const rate = Math.min(1, rateOf(game, player, state))
  const ticks = game.now - Math.max(target.since, busyUntil)
  return { at, state, progress: clamp(rate * ticks, 0, 1), fastest: rate, isClaimed: false }
}

export function keepDigging(game: Game, player: Player): void {
  const { dig: current, busyUntil } = diggerOf(player)
  if (!current || game.now <= busyUntil) return
  const stageBefore = crackStage(current)
  const rate = rateOf(game, player, current.state)
  current.progress += rate
  current.fastest = Math.max(current.fastest, rate)
  // The client goes by vanilla's time, and so would not say that it has finished.
  if (current.progress >= 1 && givesWayEarly(game, player, current.state)) current.isClaimed = true
  const stage = crackStage(current)
  if (stage !== stageBefore) game.events.emit('blockCracked', { digger: player, at: current.at, stage })
  completeIfDue(game, player, current)
  // Bedrock would hold up the next dig for ever.
  if (current.isClaimed && current.progress === 0) forget(game, player)
}

function completeIfDue(game: Game, player: Player, current: Dig): void {
  if (!current.isClaimed || current.progress < ENOUGH) return
  forget(game, player)
  const { at, state, progress, fastest } = current
  diggerOf(player).busyUntil = game.now + Math.max(0, 1 - progress) / fastest
  if (player.world.blockHolding(at) === state && mayBuild(game, player, at)) dig(game, player, at)
}

function dig(game: Game, player: Player, at: Point): void {
  if (!hasOpenWay(player, at)) return game.actionBar(player, 'You cannot dig through a wall')
  const { world, uuid } = player
  const state = world.blockHolding(at)
  // A listener may have changed the block.
  if (!game.allows('blockBreak', { player, world, at, state }) || world.blockHolding(at) !== state) return
  breakBlock(game, world, at, { action: 'break', by: uuid }, { player, tool: toolOf(game, player) })
}

function forget(game: Game, player: Player): void {
  const forgotten = digOf(player)
  stopAnyDig(player)
  if (forgotten && forgotten.progress > 0)
    game.events.emit('blockCracked', { digger: player, at: forgotten.at, stage: undefined })
}

function rateOf(game: Game, player: Player, state: BlockState): number {
  const haste = (1 + 0.2 * player.effectLevel('haste')) * 0.3 ** player.effectLevel('mining_fatigue')
  const rate = givesWayEarly(game, player, state) ? 1 / LONGEST_DIG : digRate(state, toolOf(game, player))
  return rate * haste * (isHeadUnderWater(player) ? UNDER_WATER_RATE : 1)
}

function givesWayEarly(game: Game, player: Player, state: BlockState): boolean {
  const tool = toolOf(game, player)
  const rate = digRate(state, tool)
  return rate > 0 && rate < 1 / LONGEST_DIG && !canHarvest(state, tool)
}

/** A client times its digging by the vanilla item that it sees. */
function toolOf(game: Game, { inventory: { held } }: Player): string | undefined {
  return held && game.content.items.get(held.item).looks_like
}

const crackStage = ({ progress }: Dig): number => Math.min(CRACK_STAGES, Math.ceil(progress * CRACK_STAGES)) - 1
