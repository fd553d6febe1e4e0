import { z } from 'zod'
import type { Drop } from '../../content/fields'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { give } from '../../engine/items/mail'
import { playerData } from '../../engine/saving/saved-data'
import { listStacks } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { countStatistic } from '../advancements/statistics'
import type { BuiltSite } from '../sites/site'
import { LOOT } from './shapes'
/** The `built.id` of each site whose loot they have had. */
export const LOOTED = playerData({ name: 'landmarks', staysOnIsland: true, schema: z.array(z.string()).default([]) })

export const hasLootFor = (player: Player, { built }: BuiltSite): boolean =>
  built.marks.some(({ name }) => name === LOOT) && !LOOTED.of(player).includes(built.id)

/** The chest itself holds nothing. The loot, and the note that they have had it, go into one commit. */
export function takeLoot(game: Game, player: Player, site: BuiltSite): void {
  if (!hasLootFor(player, site)) return game.actionBar(player, `${site.label}: you have had your share`)
  const loot = dropsOf(game, site)
    .filter(({ item, chance }) => game.content.items.has(item) && game.random.chance(chance))
    .map(({ item, count }) => ({ item, count }))
  LOOTED.update(player, (looted) => looted.push(site.built.id))
  game.tell(
    player,
    colored('gold', `${site.label}: `),
    `you found ${loot.length > 0 ? listStacks(game, loot) : 'only dust'}.`,
  )
  give(game, player.uuid, loot)
  countStatistic(player, 'open_chest')
  game.playSound(player, 'block.chest.open')
  game.events.emit('landmarkLooted', { player, site, loot })
}

/** By today's content, in which the site's zone or its kind may be no more. */
function dropsOf(game: Game, site: BuiltSite): Drop[] {
  const { zones, landmarks } = game.content
  const zone = zones.find(({ id }) => id === site.zone) ?? game.layout.surfaceZoneAt(site.at.x, site.at.z)
  const tier = landmarks.loot.findLast(({ from_level }) => from_level <= zone.levels[0])
  return [...(tier?.drops ?? []), ...(landmarks.kinds.get(site.design ?? '')?.drops ?? [])]
}
