import type { Game } from '../../engine/game'
import type { Stack } from '../../engine/items/inventory'
import { keepInMailbox } from '../../engine/items/mail'
import { closeWindow } from '../../engine/items/open-windows'
import type { Player } from '../../engine/entities/player'
import { bankStageXp, loseStageXp } from '../waves/stage-xp'

// What a player finds in a run is marked. Nothing is ever restored from a copy, so nothing can be duplicated.

export const asFound = ({ item, count }: Stack): Stack => ({ item, count, found: true })

/** Makes the player's finds their own, with the XP at stake, and returns them. */
export function bankFinds(game: Game, player: Player): Stack[] {
  bankStageXp(game, player)
  return settleFinds(game, player, ({ item, count }) => ({ item, count }))
}

/** Takes the player's finds away, with the XP at stake, and returns them. */
export function loseFinds(game: Game, player: Player): Stack[] {
  loseStageXp(game, player)
  return settleFinds(game, player, () => undefined)
}

function settleFinds(game: Game, player: Player, fate: (find: Stack) => Stack | undefined): Stack[] {
  const { key_item, map_item } = game.content.raids.runs
  const finds: Stack[] = []
  const settle = (stack: Stack | undefined) => {
    if (!stack?.found) return stack
    if (stack.item === key_item || stack.item === map_item) return undefined
    finds.push(stack)
    return fate(stack)
  }
  // That empties the cursor and the crafting grid into the slots and the mailbox.
  closeWindow(game, player)
  const { slots } = player.inventory
  slots.forEach((stack, index) => (slots[index] = settle(stack)))
  keepInMailbox(game, player, (game.mail.get(player.uuid) ?? []).map(settle))
  if (finds.length > 0) game.mustSave = true
  return finds
}
