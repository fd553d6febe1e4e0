import type { Item } from '../../content/item-catalog'
import { attachment } from '../../core/attachment'
import { colored } from '../../minecraft/text'
import type { Player } from '../entities/player'
import type { Game } from '../game'
import type { BlockHit } from '../inputs'
import type { PlacedBlock } from '../world/block-behaviours'

/** What a right click does with some items. */
export interface ItemBehaviour {
  readonly matches: (item: Item) => boolean
  /** The item is in `slot` of the player's inventory. */
  readonly use?: (player: Player, slot: number, item: Item) => void
  /** A click on a block that did nothing itself. Returns whether it did anything: if none does, the click builds. */
  readonly useOnBlock?: (player: Player, slot: number, block: PlacedBlock, hit: BlockHit) => boolean
  /** It also works when the click is on a mob. */
  readonly worksOnMobs?: boolean
}

const behavioursIn = attachment((_: Game): ItemBehaviour[] => [])
/** When each player last used an item on a mob. */
const usedOnMobAt = new WeakMap<Player, number>()

/** Of those that match an item, the last to be added is used. */
export function addItemBehaviour(game: Game, behaviour: ItemBehaviour): void {
  behavioursIn(game).push(behaviour)
}

export function behaviourOf(game: Game, item: Item): ItemBehaviour | undefined {
  return behavioursIn(game).findLast(({ matches, use }) => use && matches(item))
}

export function blockUsesOf(game: Game, item: Item): NonNullable<ItemBehaviour['useOnBlock']>[] {
  return behavioursIn(game).flatMap(({ matches, useOnBlock }) => (useOnBlock && matches(item) ? useOnBlock : []))
}

/** A right click with the item in `slot`. */
export function useItem(game: Game, player: Player, slot: number): void {
  const stack = player.inventory.slots[slot]
  if (!stack) return
  const item = game.content.items.get(stack.item)
  const behaviour = behaviourOf(game, item)
  if (!behaviour) game.events.emit('itemIgnored', { player, item })
  // For most models, a client follows a click on a mob with a use of the item. That is one click, not two.
  if (behaviour?.worksOnMobs && game.now - (usedOnMobAt.get(player) ?? -Infinity) <= 1) return
  // A listener may have taken the item away.
  if (game.allows('itemUse', { player, item }) && player.inventory.slots[slot] === stack)
    behaviour?.use?.(player, slot, item)
}

/** A right click on a mob. Returns whether the held item is one that works there. */
export function useItemOnMob(game: Game, player: Player): boolean {
  const { held } = player.inventory
  if (!held || !behaviourOf(game, game.content.items.get(held.item))?.worksOnMobs) return false
  useItem(game, player, player.inventory.slotIn('main'))
  usedOnMobAt.set(player, game.now)
  return true
}

/** For an item whose use would leave the player with something that a death in their run cannot take. */
export function refuseFind(game: Game, player: Player): void {
  game.tell(player, colored('gray', 'You found that here, so you cannot use it until it is yours to keep.'))
}
