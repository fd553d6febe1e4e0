import { z } from 'zod'
import { colored } from '../../minecraft/text'
import type { Player } from '../entities/player'
import type { Game } from '../game'
import { parcel } from '../saving/parcels'
import { type DataOwner, playerData, type SavedData } from '../saving/saved-data'
import { commandLink, listStacks } from '../wording'
import { isSameItem, type Stack } from './inventory'
import { savedStack } from './saved-stack'

/** What did not fit in a player's inventory, or found them offline. */
export const MAIL: SavedData<'player', Stack[]> = playerData<Stack[]>({
  name: 'mail',
  schema: z.array(savedStack).default([]),
  merge: (kept, other) => other.reduce(withStack, kept),
})

const sendMail = parcel<readonly Stack[]>({ name: 'mail', schema: z.array(savedStack), open: post })

/** A reward, for anyone who has played here. It is committed before they hear of it. */
export function give(game: Game, uuid: string, stacks: readonly Stack[]): void {
  const player = game.players.get(uuid)
  if (player) handOver(game, player, stacks)
  else sendMail(game.saves, uuid, stacks)
  game.saves.commitSoon()
}

/** For what was theirs already. They are told if any of it went to the mailbox. */
export function handOver(game: Game, player: Player, stacks: readonly Stack[]): void {
  if (stow(game, player, stacks)) mentionMail(game, player)
}

/** Like `handOver`, without a word. Returns whether anything went to the mailbox. */
export function stow(game: Game, player: Player, stacks: readonly Stack[]): boolean {
  const overflow = stacks.flatMap((stack) => player.inventory.add(stack, game.content.items) ?? [])
  post(player, overflow)
  return overflow.length > 0
}

/** Moves what fits from the mailbox to the inventory, and returns it. */
export function collectMail(game: Game, player: Player): Stack[] {
  const waiting = MAIL.of(player)
  const left = waiting.map((stack) => player.inventory.add(stack, game.content.items))
  MAIL.set(
    player,
    left.filter((stack) => stack !== undefined),
  )
  return waiting
    .map((stack, index) => ({ ...stack, count: stack.count - (left[index]?.count ?? 0) }))
    .filter(({ count }) => count > 0)
}

export function mentionMail(game: Game, player: Player): void {
  const waiting = MAIL.of(player)
  if (waiting.length === 0) return
  game.tell(
    player,
    colored('yellow', `Your mailbox holds ${listStacks(game, waiting)}. Collect it with `),
    commandLink('/cs mail'),
  )
}

/** Straight to the mailbox, without a word. */
export function post(owner: DataOwner<'player'>, stacks: readonly Stack[]): void {
  for (const stack of stacks) MAIL.set(owner, withStack(MAIL.of(owner), stack))
}

function withStack(waiting: readonly Stack[], stack: Stack): Stack[] {
  // Finds that were banked here lie beside what was there of their kind.
  const count = waiting.reduce((sum, other) => sum + (isSameItem(other, stack) ? other.count : 0), stack.count)
  return [...waiting.filter((other) => !isSameItem(other, stack)), { ...stack, count }]
}
