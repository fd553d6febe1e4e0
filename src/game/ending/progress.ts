import { z } from 'zod'
import type { Item } from '../../content/item-catalog'
import { currentId } from '../../content/renames'
import type { Zone } from '../../content/zones-schema'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { furthest, unionBy } from '../../engine/saving/merging'
import { playerData } from '../../engine/saving/saved-data'
import { untilReload } from '../../engine/until-reload'
import { sourcesOf, zonesInOrder } from '../../zones/progression'
import { guardiansIn, type Post } from '../guardians/posts'
import { hasBeaten } from '../guardians/waits'
import { knownItemsOf } from '../inventory/known-items'

/** How far a player is past the last guardian. */
export const ENDING = playerData({
  name: 'ending',
  schema: z
    .object({
      isChampion: z.boolean().default(false),
      hasLegendary: z.boolean().default(false),
      /** How many ranks of each guardian they have beaten, by zone id. */
      ranks: z.array(z.tuple([z.string(), z.int()])).default([]),
    })
    .prefault({}),
  followRenames({ ranks }, renames) {
    for (const rank of ranks) rank[0] = currentId(renames.zone, rank[0])
  },
  merge: (kept, other) => ({
    ...furthest(kept, other),
    ranks: unionBy(
      kept.ranks,
      other.ranks,
      ([zone]) => zone,
      (ours, theirs) => (theirs[1] > ours[1] ? theirs : ours),
    ),
  }),
})

export const isChampion = (player: Player): boolean => ENDING.of(player).isChampion

export const ranksBeaten = (player: Player, { id }: Zone): number =>
  ENDING.of(player).ranks.find(([zone]) => zone === id)?.[1] ?? 0

export function noteRankBeaten(player: Player, zone: Zone): void {
  ENDING.update(
    player,
    (ending) => (ending.ranks = [...new Map(ending.ranks).set(zone.id, ranksBeaten(player, zone) + 1)]),
  )
}

/** The guardians of this world that the chain of zones leads to, from the lowest band to the highest. */
export const postsInOrder = untilReload((game): readonly Post[] =>
  zonesInOrder(game.content)
    .flatMap((zone) => guardiansIn(game).postOf(zone) ?? [])
    .sort((a, b) => a.zone.levels[1] - b.zone.levels[1]),
)

/** A world with no guardian has no ending. */
export const lastPostOf = (game: Game): Post | undefined => postsInOrder(game).at(-1)

/** What only the last guardian drops, and is good for nothing else. */
export const trophyOf = untilReload((game): Item | undefined => {
  const isKeepsake = (item: Item) => {
    const { guardians, wilds } = sourcesOf(item.id, game.content)
    return !item.isVanilla && guardians.length + wilds.length === 1 && USES.every((use) => item[use] === undefined)
  }
  return lastPostOf(game)
    ?.drops.map(({ item }) => game.content.items.get(item))
    .find(isKeepsake)
})

/** The oldest saves do not say who beat a guardian, so to have carried its trophy counts too. Losing it costs nothing. */
export function hasOpenedFinale(game: Game, player: Player, last: Post): boolean {
  return isChampion(player) || hasBeaten(player, last.zone) || knownItemsOf(player).has(trophyOf(game)?.id ?? '')
}

const USES = [
  'armor',
  'weapon',
  'held',
  'potion',
  'heals',
  'mends',
  'revives',
  'cures',
  'teaches',
  'xp',
  'orb',
] as const
