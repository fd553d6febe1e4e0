import type { Context } from '../../commands/command'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Input } from '../../engine/inputs'
import type { MoveRateLimit } from './move-rate-limit'
import type { Outbox } from './outbox'
import type { Serverbound } from './packet-types'
import type { BlockEntityView } from './views/block-entity-view'
import type { ChunkView } from './views/chunk-view'
import type { PredictionView } from './views/prediction-view'
import type { WindowView } from './views/window-view'

/** By the packet's name. The protocol library vouches for a packet's shape, but not for its values. */
export type PacketHandlers = {
  readonly [Name in keyof Serverbound]?: (session: HandlerContext, packet: Serverbound[Name]) => void
}

/** What a handler may use of the sender's session. */
export interface HandlerContext {
  readonly game: Game
  readonly player: Player
  readonly out: Outbox
  readonly chunks: ChunkView
  readonly windows: WindowView
  readonly predictions: PredictionView
  readonly blockEntities: BlockEntityView
  readonly moveLimit: MoveRateLimit
  readonly commandContext: Context
  readonly isTeleportConfirmed: boolean
  act(input: Input): void
  confirmTeleport(id: number): void
  /** Whether the chat rate limit lets one more line through. */
  takeChatToken(): boolean
}
