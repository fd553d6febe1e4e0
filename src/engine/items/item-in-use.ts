import type { Player } from '../entities/player'
import type { Game } from '../game'
import { handleInput, interceptInput } from '../inputs'
import { addPlayerSystem } from '../systems'
import { OFF_HAND } from './inventory'

/** What comes of holding a right click. */
export interface Holding {
  /** The ticks after which it finishes by itself. With none, it goes on until the player lets go. */
  readonly lasts?: number
  readonly finish?: () => void
  /** The player has let go. It is not called if the item left their hand, or they died. */
  readonly release?: (ticksHeld: number) => void
}

/** A meal at the mouth, a drawn bow or a raised shield. */
export interface ItemInUse extends Holding {
  readonly slot: number
  readonly item: string
  readonly since: number
}

const uses = new WeakMap<Player, ItemInUse>()

export function addItemsInUse(game: Game): void {
  handleInput(game, 'stopUsing', (player) => {
    const use = itemInUse(player)
    stopUsing(player)
    use?.release?.(game.now - use.since)
  })
  // A client lets go without a word as it changes slots, even if the slot is a key of the command bar.
  interceptInput(game, 'hold', (player) => {
    if (uses.get(player)?.slot !== OFF_HAND) stopUsing(player)
    return false
  })
  game.events.during('playerSpawned', ({ player }) => stopUsing(player))
  addPlayerSystem(game, 'players', 'items in use', keepUsing)
}

/** Does nothing while another item is in use. */
export function startUsing(game: Game, player: Player, slot: number, holding: Holding): void {
  const stack = player.inventory.slots[slot]
  if (stack && !itemInUse(player)) uses.set(player, { ...holding, slot, item: stack.item, since: game.now })
}

export function itemInUse(player: Player): ItemInUse | undefined {
  const use = uses.get(player)
  if (!use) return undefined
  const { inventory } = player
  const isInHand = use.slot === OFF_HAND || use.slot === inventory.slotIn('main')
  return isInHand && inventory.slots[use.slot]?.item === use.item && player.canAct ? use : undefined
}

export function stopUsing(player: Player): void {
  uses.delete(player)
}

function keepUsing(game: Game, player: Player): void {
  const use = itemInUse(player)
  if (use && game.now - use.since < (use.lasts ?? Infinity)) return
  stopUsing(player)
  use?.finish?.()
}
