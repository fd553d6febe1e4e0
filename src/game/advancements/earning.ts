import { z } from 'zod'
import { withCurrentSuffix } from '../../content/renames'
import { clamp } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { give } from '../../engine/items/mail'
import { furthest } from '../../engine/saving/merging'
import { playerData } from '../../engine/saving/saved-data'
import { listStacks } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { type AdvancementTree, advancementTree } from './registry'

declare module '../../engine/events' {
  interface GameEvents {
    /** Also for one that is granted at a login, for what was done before it existed. */
    advancementEarned: { player: Player; id: string; title: string }
  }
}

const REVIEW_EVERY = 2 * SECOND

/** By id. One stays earned, even if what earned it is lost, so none pays twice. */
export const EARNED = playerData({
  name: 'advancements',
  schema: z.array(z.string()).default([]),
  followRenames(earned, { zone }) {
    for (const [index, id] of earned.entries()) earned[index] = withCurrentSuffix(zone, id)
  },
  merge: furthest,
})

/** What a player's screen should show. It is replaced whenever anything in it changes. */
export interface AdvancementProgress {
  readonly tree: AdvancementTree
  /** The steps taken, in the order of the tree. */
  readonly taken: readonly number[]
}

const shown = new WeakMap<Player, AdvancementProgress>()

export const advancementProgressOf = (player: Player): AdvancementProgress | undefined => shown.get(player)

export function followAdvancements(game: Game, player: Player): void {
  if (game.every(REVIEW_EVERY, player)) reviewAdvancements(game, player)
}

/** Grants whatever they have earned since the last look. */
export function reviewAdvancements(game: Game, player: Player): void {
  const tree = advancementTree(game)
  const earned = new Set(EARNED.of(player))
  const taken = tree.map((each) =>
    earned.has(each.id) ? each.steps : clamp(Math.floor(Number(each.progress(player))), 0, each.steps),
  )
  const before = shown.get(player)
  if (before?.tree !== tree || taken.some((steps, index) => steps !== before.taken[index]))
    shown.set(player, { tree, taken })
  const news = tree.filter(({ id, steps }, index) => taken[index] === steps && !earned.has(id))
  if (news.length > 0) grant(game, player, news)
}

/** However many there are, it takes one line of chat at most. */
function grant(game: Game, player: Player, advancements: AdvancementTree): void {
  // Without a reward they can be worked out again, so they need no commit of their own.
  EARNED.of(player).push(...advancements.map(({ id }) => id))
  for (const { id, title } of advancements) game.events.emit('advancementEarned', { player, id, title })

  const paying = advancements.filter(({ reward }) => reward?.length)
  const rewards = paying.flatMap(({ reward }) => reward!)
  if (rewards.length === 0) return
  const deed = paying.length === 1 ? paying[0]!.title : `${paying.length} advancements`
  game.tell(player, colored('gold', `${deed}: you got ${listStacks(game, rewards)}.`))
  EARNED.set(player, EARNED.of(player))
  give(game, player.uuid, rewards)
}
