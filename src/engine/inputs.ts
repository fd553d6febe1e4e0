import { attachment } from '../core/attachment'
import type { Point } from '../core/geometry'
import type { Direction } from '../minecraft/directions'
import type { SignSide } from '../minecraft/signs'
import type { Player } from './entities/player'
import type { Steering } from './entities/ride'
import type { Game } from './game'
import type { Hand, Stack } from './items/inventory'

/** What a player can do. The values are well formed; whether the act is allowed is for its handler to decide. */
export type Input =
  | ({ type: 'move' } & MoveInput)
  | { type: 'sneak'; isSneaking: boolean }
  | { type: 'sprint'; isSprinting: boolean }
  | { type: 'steer'; steering: Steering }
  | { type: 'moveVehicle'; to: Point; yaw: number }
  | { type: 'paddle'; left: boolean; right: boolean }
  | { type: 'openVehicle' }
  | { type: 'swing' }
  | { type: 'attack'; entityId: number }
  | { type: 'interact'; entityId: number }
  | { type: 'hold'; slot: number }
  | { type: 'pickItem'; slot: number }
  | { type: 'swapHands' }
  | { type: 'drop'; amount: 'one' | 'all' }
  | { type: 'useItem'; hand: Hand }
  | { type: 'stopUsing' }
  | { type: 'useBlock'; hand: Hand; hit: BlockHit }
  | { type: 'startDigging'; at: Point }
  | { type: 'stopDigging' }
  | { type: 'finishDigging'; at: Point }
  | { type: 'writeSign'; at: Point; side: SignSide; lines: readonly string[] }
  | { type: 'wake' }
  | { type: 'click'; click: Click }
  | { type: 'closeWindow' }
  | { type: 'creativeSetSlot'; slot: number; stack: Stack | undefined }
  | { type: 'respawn' }
  | { type: 'chat'; message: string }

/** What a client says that one of its ticks came to. */
export interface MoveInput {
  readonly to?: Point
  readonly look?: { readonly yaw: number; readonly pitch: number }
  readonly onGround: boolean
}

/** A right click on a block. */
export interface BlockHit {
  readonly at: Point
  readonly face: Direction
  /** Where on the block, from 0 to 1 along each axis. */
  readonly cursor: Point
}

export type MouseButton = 'left' | 'right' | 'middle'

/** In a window. */
export type Click =
  | { kind: 'pick'; slot: number; button: 'left' | 'right' }
  | { kind: 'shift'; slot: number }
  /** A number key or the off-hand key. `carried` is an index into the inventory's slots. */
  | { kind: 'swap'; slot: number; carried: number }
  | { kind: 'clone'; slot: number }
  /** From a slot, or with none from the cursor. */
  | { kind: 'drop'; slot?: number; amount: 'one' | 'all' }
  /** Out of the creative inventory, whose cursor only the client knows. */
  | { kind: 'creativeDrop'; stack: Stack }
  | { kind: 'gather' }
  | { kind: 'dragStart' }
  | { kind: 'dragOver'; slot: number }
  | { kind: 'dragEnd'; button: MouseButton }
  | { kind: 'recipe'; id: string; makeAll: boolean }

type InputType = Input['type']
type Handler<Type extends InputType> = (player: Player, input: Extract<Input, { type: Type }>) => void

/** Even a spectator or a sleeper may do these. */
const HANDS_FREE: readonly InputType[] = ['move', 'sneak', 'sprint', 'hold', 'wake', 'closeWindow']
const FOLLOWED_BY_A_SWING: readonly InputType[] = ['drop', 'useItem', 'useBlock']

const handlersIn = attachment((_: Game) => new Map<InputType, (player: Player, input: never) => void>())

/** Returns whether it has taken the input, which then goes no further. */
type Interceptor<Type extends InputType> = (player: Player, input: Extract<Input, { type: Type }>) => boolean

const interceptorsIn = attachment((_: Game): [InputType, (player: Player, input: never) => boolean][] => [])

/** Each input has one handler. What else wants to know of the act listens to that handler's events. */
export function handleInput<Type extends InputType>(game: Game, type: Type, handler: Handler<Type>): void {
  if (handlersIn(game).has(type)) throw new Error(`The input ${type} already has a handler`)
  handlersIn(game).set(type, handler)
}

/** For a feature that gives an input another meaning for a while. It is asked before the handler. */
export function interceptInput<Type extends InputType>(game: Game, type: Type, interceptor: Interceptor<Type>): void {
  interceptorsIn(game).push([type, interceptor])
}

export function applyInput(game: Game, player: Player, input: Input): void {
  if (!mayGive(player, input.type)) return
  if (FOLLOWED_BY_A_SWING.includes(input.type)) player.lastUsedHandAt = game.now
  for (const [type, takes] of interceptorsIn(game)) if (type === input.type && takes(player, input as never)) return
  handlersIn(game).get(input.type)?.(player, input as never)
}

function mayGive({ isAlive, canAct, isAsleep }: Player, type: InputType): boolean {
  if (type === 'chat') return true
  if (type === 'respawn') return !isAlive
  return HANDS_FREE.includes(type) ? isAlive : canAct && !isAsleep
}
