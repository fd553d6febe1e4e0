import { z } from 'zod'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Stack } from '../../engine/items/inventory'
import { MAIL } from '../../engine/items/mail'
import { closeWindow } from '../../engine/items/open-windows'
import { furthest } from '../../engine/saving/merging'
import { playerData } from '../../engine/saving/saved-data'

// What a player finds in a run is marked. Nothing is ever restored from a copy, so nothing can be duplicated.

export const RUN_STATE = playerData({
  name: 'run',
  schema: z
    .object({
      /** They are in a run, or were when it was called off. No run outlives the server, so a crash calls each one off. */
      keepsFinds: z.boolean().default(false),
    })
    .prefault({}),
  merge: furthest,
})

export function setKeepsFinds(game: Game, uuid: string, keepsFinds: boolean): void {
  RUN_STATE.set(game.saves.player(uuid), { keepsFinds })
}

export const asFound = ({ item, count }: Stack): Stack => ({ item, count, found: true })

/** Makes the player's finds their own, and returns them. */
export function bankFinds(game: Game, player: Player): Stack[] {
  game.events.emit('findsSettling', { player, areKept: true })
  return settleFinds(game, player, ({ item, count, loaded }) => ({ item, count, ...(loaded && { loaded }) }))
}

/** Takes the player's finds away, and returns them. */
export function loseFinds(game: Game, player: Player): Stack[] {
  game.events.emit('findsSettling', { player, areKept: false })
  // The arrow in a crossbow is never a find.
  return settleFinds(game, player, ({ loaded }) => (loaded ? { item: loaded, count: 1 } : undefined))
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
  MAIL.set(
    player,
    MAIL.of(player).flatMap((stack) => settle(stack) ?? []),
  )
  if (finds.length > 0) game.saves.commitSoon()
  return finds
}
