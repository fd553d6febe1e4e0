import { colored } from '../../minecraft/text'
import type { Game } from '../game'
import type { Player } from '../entities/player'
import { commandLink, listStacks } from '../wording'
import { type Stack, isSameItem } from './inventory'

/** Puts items into a player's inventory. What does not fit, or finds them offline, waits in their mailbox. */
export function give(game: Game, uuid: string, stacks: readonly Stack[]): void {
  const player = game.players.get(uuid)
  if (stow(game, uuid, stacks, player) && player) mentionMail(game, player)
}

/** Like `give`, without a word. Returns whether anything went to the mailbox. */
export function stow(game: Game, uuid: string, stacks: readonly Stack[], player: Player | undefined): boolean {
  const overflow = stacks.flatMap((stack) => (player ? (player.inventory.add(stack, game.content.items) ?? []) : stack))
  for (const stack of overflow) {
    const waiting = game.mail.get(uuid) ?? []
    // Finds that were banked here lie beside what was there of their kind.
    const count = waiting.reduce((sum, other) => sum + (isSameItem(other, stack) ? other.count : 0), stack.count)
    game.mail.set(uuid, [...waiting.filter((other) => !isSameItem(other, stack)), { ...stack, count }])
  }
  return overflow.length > 0
}

/** Moves what fits from the mailbox to the inventory, and returns it. */
export function collectMail(game: Game, player: Player): Stack[] {
  const waiting = game.mail.get(player.uuid) ?? []
  const left = waiting.map((stack) => player.inventory.add(stack, game.content.items))
  keepInMailbox(game, player, left)
  return waiting
    .map((stack, index) => ({ ...stack, count: stack.count - (left[index]?.count ?? 0) }))
    .filter(({ count }) => count > 0)
}

/** An empty mailbox has no entry. */
export function keepInMailbox(game: Game, { uuid }: Player, stacks: readonly (Stack | undefined)[]): void {
  const kept = stacks.filter((stack) => stack !== undefined)
  if (kept.length > 0) game.mail.set(uuid, kept)
  else game.mail.delete(uuid)
}

export function mentionMail(game: Game, player: Player): void {
  const waiting = game.mail.get(player.uuid)
  if (!waiting) return
  game.tell(
    player,
    colored('yellow', `Your mailbox holds ${listStacks(game, waiting)}. Collect it with `),
    commandLink('/cs mail'),
  )
}
