import type { Rules } from '../../content/rules-schema'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { OFF_HAND } from '../../engine/items/inventory'
import { refuseFind } from '../../engine/items/item-behaviours'
import { startUsing } from '../../engine/items/item-in-use'
import { Arrow } from './arrow'
import { mayLaunch, takeMissile } from './missile'

// Vanilla's numbers, in blocks and ticks. A client draws the string by the same.
const BOW = { fullDraw: SECOND, minPower: 0.1, speed: 3 }
const CROSSBOW = { loading: 25, speed: 3.15 }
/** A client draws a bow for any of these. All fly as plain arrows. */
const ARROWS = ['arrow', 'spectral_arrow', 'tipped_arrow']

/** What an arrow takes from a full draw of this item, before its bonus. It is 0 for anything but a bow or a crossbow. */
export function shotDamageOf(item: string, { fighting }: Rules): number {
  const speed = item === 'bow' ? BOW.speed : item === 'crossbow' ? CROSSBOW.speed : 0
  return Math.ceil(speed * fighting.arrow_damage)
}

export function drawBow(game: Game, player: Player, slot: number): void {
  if (hasArrow(player)) startUsing(game, player, slot, { release: (ticks) => loose(game, player, ticks) })
}

/** One click loads it, if it is held for long enough, and the next shoots. */
export function useCrossbow(game: Game, player: Player, slot: number): void {
  const { loaded, ...unloaded } = player.inventory.slots[slot]!
  if (loaded === undefined) {
    if (!hasArrow(player)) return
    game.playSound(player, 'item.crossbow.loading_start')
    startUsing(game, player, slot, { release: (ticks) => ticks >= CROSSBOW.loading && load(game, player, slot) })
  } else if (mayLaunch(game, player)) {
    player.inventory.slots[slot] = unloaded
    const stack = player.mode === 'creative' ? undefined : { item: loaded, count: 1 }
    new Arrow(game, player, CROSSBOW.speed, stack).isCritical = true
    game.playSound(player, 'item.crossbow.shoot')
  }
}

function loose(game: Game, player: Player, ticks: number): void {
  const drawn = ticks / BOW.fullDraw
  const power = Math.min(1, (drawn ** 2 + 2 * drawn) / 3)
  if (power < BOW.minPower || !hasArrow(player) || !mayLaunch(game, player)) return
  new Arrow(game, player, power * BOW.speed, takeMissile(player, arrowSlotsOf(player)[0]!)).isCritical = power === 1
  game.playSound(player, 'entity.arrow.shoot', 0.8 + power / 2)
}

function load(game: Game, player: Player, slot: number): void {
  const { slots } = player.inventory
  const [crossbow, quiver] = [slots[slot]!, arrowSlotsOf(player).find((each) => !slots[each]!.found)]
  if (crossbow.loaded !== undefined || !hasArrow(player)) return
  // A crossbow would carry a find out of a run unmarked.
  if (quiver === undefined && player.mode !== 'creative') return refuseFind(game, player)
  slots[slot] = { ...crossbow, loaded: takeMissile(player, quiver!)?.item ?? 'arrow' }
  game.playSound(player, 'item.crossbow.loading_end')
}

const hasArrow = (player: Player): boolean => player.mode === 'creative' || arrowSlotsOf(player).length > 0

/** The off hand comes first, then the main hand, the hotbar and the backpack. */
function arrowSlotsOf({ inventory }: Player): number[] {
  const { slots } = inventory
  return [OFF_HAND, inventory.slotIn('main'), ...slots.keys()].filter((slot) =>
    ARROWS.includes(slots[slot]?.item ?? ''),
  )
}
