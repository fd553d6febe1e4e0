import type { Move } from '../../content/move-schema'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { BACKPACK, HOTBAR, OFF_HAND } from '../../engine/items/inventory'
import type { Color } from '../../minecraft/text'

const DYES: Record<Color, string> = {
  black: 'black',
  dark_blue: 'blue',
  dark_green: 'green',
  dark_aqua: 'cyan',
  dark_red: 'red',
  dark_purple: 'purple',
  gold: 'orange',
  gray: 'light_gray',
  dark_gray: 'gray',
  blue: 'blue',
  green: 'lime',
  aqua: 'light_blue',
  red: 'red',
  light_purple: 'magenta',
  yellow: 'yellow',
  white: 'white',
}
const DYED_ITEMS = ['dye', 'candle', 'glazed_terracotta', 'banner', 'stained_glass', 'concrete']

/**
 * A client keeps a cooldown for each kind of item, and will not use a real one of that kind meanwhile. So each move gets
 * a kind of its own, which the player does not have to hand: its type's icon, or else something in its type's colour.
 */
export function iconsFor({ content }: Game, { inventory: { slots } }: Player, moves: readonly Move[]): string[] {
  const toHand = [...slots.slice(HOTBAR, BACKPACK), slots[OFF_HAND]]
  const taken = new Set(toHand.map((stack) => stack && content.items.get(stack.item).looks_like))
  return moves.map(({ type }) => {
    const { icon, color } = content.types.get(type)!
    const free = [icon, ...DYED_ITEMS.map((kind) => `${DYES[color]}_${kind}`)].find((each) => !taken.has(each)) ?? icon
    taken.add(free)
    return free
  })
}
