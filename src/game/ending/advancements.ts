import type { Game } from '../../engine/game'
import type { Advancement } from '../advancements/registry'
import { isChampion, lastPostOf, postsInOrder, ranksBeaten } from './progress'
import { finaleOf, legendaryOf, type Trial } from './trials'

/** They hang from the last guardian's, and each rank of rematches from the one before. */
export function endingAdvancements(game: Game): Advancement[] {
  const [last, finale, legendary] = [lastPostOf(game), finaleOf(game), legendaryOf(game)]
  if (!last || !finale) return []
  const { ending } = game.content
  const posts = postsInOrder(game)
  const frame = 'challenge'
  const ranks = ending.rematches.map(({ name }, place): Advancement => ({
    id: `rematches_${place + 1}`,
    parent: place === 0 ? 'champion' : `rematches_${place}`,
    title: `${name} guardians`,
    description: `Win the ${name} rematch with every guardian`,
    icon: 'netherite_sword',
    frame,
    steps: posts.length,
    progress: (player) => posts.filter(({ zone }) => ranksBeaten(player, zone) > place).length,
  }))
  const caught = (trial: Trial): Advancement => ({
    id: 'legendary',
    parent: 'champion',
    title: 'A legend at your side',
    description: `Catch ${trial.name}`,
    icon: 'ender_eye',
    frame,
    progress: (player) => trial.isDoneBy(player),
  })
  return [
    {
      id: 'champion',
      parent: `guardian:${last.zone.id}`,
      title: ending.finale.title,
      description: `Beat ${finale.name} in the final fight: /cs ending`,
      icon: 'nether_star',
      frame,
      progress: isChampion,
    },
    ...ranks,
    ...(legendary ? [caught(legendary)] : []),
  ]
}
