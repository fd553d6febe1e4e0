import type { Move } from '../../content/move-schema'
import type { Zone } from '../../content/zones-schema'
import type { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Battler } from './battler'
import type { OrderKind } from './companions'
import type { Creature } from './trainer'

declare module '../../engine/events' {
  interface GameActs {
    /** An orb has hit a mob. If this is cancelled, the orb comes back. */
    catch: { readonly player: Player; readonly mob: Mob }
    /** A right click on one's own creature, which opens its menu. */
    companionUse: { readonly player: Player; readonly companion: Battler }
    /** A move to or from the box, or a release. It is also asked to grey out a menu's button. */
    boxAccess: { readonly player: Player }
    /** A right click on any entity. A listener that deals with it cancels it, so that the held item is not used too. */
    interact: { readonly player: Player; readonly entityId: number }
  }

  interface GameEvents {
    orderGiven: { player: Player; order: OrderKind }
    /** It is about to be cast. */
    moveUsed: { user: Battler; move: Move }
    creatureSpawned: { creature: Battler; zone: Zone }
    /** `creature` is the wild one that it was, and `caught` what the player now owns. */
    creatureCaught: { player: Player; creature: Battler; caught: Creature }
  }
}
