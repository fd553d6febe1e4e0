import { type Text, colored } from '../../minecraft/text'
import type { Game } from '../game'
import type { Player } from '../player'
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
    const count = stack.count + (waiting.find((other) => isSameItem(other, stack))?.count ?? 0)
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
  const link: Text = { text: '/cs mail', color: 'aqua', click: '/cs mail' }
  game.tell(player, colored('yellow', `Your mailbox holds ${listStacks(game, waiting)}. Collect it with `), link)
}

/** Such as `10 Orb, Stone Sword`. */
export function listStacks(game: Game, stacks: readonly Stack[]): string {
  const totals = new Map<string, number>()
  for (const { item, count } of stacks) totals.set(item, (totals.get(item) ?? 0) + count)
  return [...totals]
    .map(([item, count]) => `${count > 1 ? `${count} ` : ''}${game.content.items.get(item).name}`)
    .join(', ')
}
