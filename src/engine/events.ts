import type { Content } from '../content/content'
import type { Item } from '../content/item-catalog'
import type { StagedStat, Status } from '../content/status-schema'
import type { Point } from '../core/geometry'
import type { BlockState } from '../minecraft/block-states'
import type { Text } from '../minecraft/text'
import type { Entity } from './entities/entity'
import type { DamageSource, LivingEntity } from './entities/living-entity'
import type { Mob } from './entities/mob'
import type { Player } from './entities/player'
import type { BlockCause } from './world/block-cause'
import type { World } from './world/world'

// A feature adds its own to these two, with `declare module`.

/** What is about to happen, and can be cancelled. */
export interface GameActs {
  chat: { readonly player: Player; message: string }
  /** One that the player may run. The line has no slash. Nobody is asked about the console's. */
  command: { readonly player: Player; readonly line: string; readonly permission: string }
  /** The amount is before armour. Nobody is asked about `/kill` or the void. */
  damage: { readonly victim: LivingEntity; readonly source: DamageSource; amount: number }
  status: { readonly victim: LivingEntity; readonly status: Status; readonly attacker: LivingEntity | undefined }
  /** A stat is about to be raised, or with negative steps lowered. */
  stage: {
    readonly victim: Mob
    readonly stat: StagedStat
    readonly steps: number
    readonly attacker: LivingEntity | undefined
  }
  /** The lowest door: every `setBlock` asks it, however indirect the cause. It may be asked twice about one change. */
  blockChange: { readonly world: World; readonly at: Point; readonly cause: BlockCause }
  /** Whether the block at `to` may react to a change at `from` that no player began. */
  blockUpdate: { readonly world: World; readonly from: Point; readonly to: Point }
  /** Whether water or lava may act on the next block at all, whoever set it going. It is asked very often. */
  fluidFlow: { readonly world: World; readonly from: Point; readonly to: Point }
  itemUse: { readonly player: Player; readonly item: Item }
}

/** What happens once. What lasts is state, from which packets are derived. */
export interface GameEvents extends Cues {
  /** They are in the game, but cannot yet be spoken to. */
  playerEntering: { player: Player }
  playerJoined: { player: Player }
  /** The last moment at which a change to the player is saved. */
  playerLeaving: { player: Player }
  playerLeft: { player: Player }
  playerTeleported: { player: Player }
  mounted: { player: Player; vehicle: Entity }
  dismounted: { player: Player; vehicle: Entity }
  /** They have respawned or changed worlds, and their client has made a new body. */
  playerSpawned: { player: Player }
  playerRevived: { player: Player }
  playerDied: { player: Player; source: DamageSource }
  /** They right-clicked with an item that does nothing in the air. */
  itemIgnored: { player: Player; item: Item }
  chatted: { player: Player; message: string }
  /** `dealt` is what got through its defences, which may be more than the health that it `lost`. */
  damaged: { victim: LivingEntity; source: DamageSource; dealt: number; lost: number }
  mobDied: { mob: Mob; source: DamageSource }
  blockChanged: { world: World; at: Point; before: BlockState; after: BlockState; cause: BlockCause }
  /** A player who is offline has a new UUID. Their saved data has already moved. */
  uuidChanged: { from: string; to: string }
  reloaded: { content: Content }
  /** The last commit follows. */
  stopping: object
}

/** What clients are shown or played. */
interface Cues {
  message: { to: Player; text: Text }
  actionBar: { to: Player; text: Text }
  announcement: { text: Text; except?: readonly Player[] }
  title: { to: Player; title: Text; subtitle: Text }
  /** `except` one whose client has played it already. */
  sound: { world: World; at: Point; name: string; pitch?: number; except?: Player }
  /** A sound for one player's ears, wherever they go. */
  cue: { to: Player; name: string }
  /** With `to`, nobody else sees them. */
  particles: { world: World; at: readonly Point[]; name: string; count?: number; spread?: number; to?: Player }
  swing: { entity: LivingEntity }
  /** In blocks a tick, for an entity that a client moves by itself: its own player, or an arrow. */
  velocityChanged: { entity: Entity; velocity: Point }
  /** It flies to the player, with a pop. */
  collected: { entity: Entity; by: Player }
  /** A client will not use an item of this kind for so long. */
  itemCooldown: { to: Player; item: string; ticks: number }
}
