import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { GroundItem } from '../../engine/items/ground-item'
import type { Stack } from '../../engine/items/inventory'
import type { PlacedBlock } from '../../engine/world/block-behaviours'
import type { BlockCause } from '../../engine/world/block-cause'
import type { World } from '../../engine/world/world'

declare module '../../engine/events' {
  interface GameActs {
    /** Whether a player may change what is at a place. It is asked as a dig starts, and again before any change. */
    build: { readonly player: Player; readonly at: Point }
    blockBreak: PlacedBlock & { readonly player: Player }
    /** Once for each block, so twice for a door. */
    blockPlace: PlacedBlock & { readonly player: Player }
    /** A right click on any block. If it is cancelled, the block is neither worked nor built against. */
    blockClick: { readonly player: Player; readonly at: Point }
    /** A right click on a block that does something. */
    blockUse: PlacedBlock & { readonly player: Player }
    /** A block that is still there is about to yield something. If it is cancelled, nothing drops. */
    blockDrop: PlacedBlock
    /** A plant at `from` is about to put a block at `to`, which may be its own place. */
    blockGrow: { readonly world: World; readonly from: Point; readonly to: Point }
    /** Whether the blocks that this player has set falling may go on now. If not, they wait. */
    fallTurn: { readonly by: string | undefined }
    /** A falling block is about to land. If it is cancelled, it breaks into an item. */
    blockFall: { readonly world: World; readonly from: Point; readonly to: Point; readonly cause: BlockCause }
  }

  interface GameEvents {
    /** A player has begun to dig it. */
    blockStruck: PlacedBlock
    /** `stage` runs from 0 to 9, and is undefined once the digging stops. */
    blockCracked: { digger: Player; at: Point; stage: number | undefined }
    /** `player` is undefined unless they dug this very block. */
    blockBroken: PlacedBlock & { player: Player | undefined; cause: BlockCause }
    /** `used` is the item that it cost, unless it was free. */
    blockPlaced: PlacedBlock & { player: Player; used: string | undefined }
    /** The items that went into and came out of the change that has just been made there, as when a flower is potted. */
    blockExchanged: { world: World; at: Point; spent?: string | undefined; gained?: string | undefined }
    /** It has been broken or picked. `state` is what it was before. */
    blockDropped: PlacedBlock & { drops: readonly Stack[]; items: readonly GroundItem[]; cause: BlockCause }
    /** `item` is what it is worth, if anything. */
    blockLanded: { world: World; at: Point; item: string | undefined }
  }
}
