import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { addAdvancements, type Advancement, reachedId } from '../advancements/registry'
import { addStatistic, countStatistic } from '../advancements/statistics'
import { castOf, type Trainer } from './cast'
import { isDone, type Quest, questsIn } from './quests/quests'
import { hasBeatenTrainer } from './trainers/prizes'

/** Each zone's quests and trainers, in the advancement tree and in `/cs stats`. */
export function addAchievements(game: Game): void {
  addAdvancements(game, () =>
    game.content.zones.flatMap((zone) => {
      const quests = questsIn(game).filter((quest) => quest.zone === zone)
      const trainers = trainersIn(game).filter((trainer) => trainer.zone === zone)
      const both: Advancement[] = [
        {
          id: `quests:${zone.id}`,
          title: `A friend of ${zone.name}`,
          description: `Finish every quest of ${zone.name}`,
          icon: 'writable_book',
          steps: quests.length,
          progress: (player) => countDone(player, quests),
        },
        {
          id: `trainers:${zone.id}`,
          title: `The best in ${zone.name}`,
          description: `Beat every trainer of ${zone.name}`,
          icon: 'target',
          steps: trainers.length,
          progress: (player) => countBeaten(player, trainers),
        },
      ]
      return both.flatMap((advancement) => (advancement.steps ? { ...advancement, parent: reachedId(zone) } : []))
    }),
  )
  addStatistic(game, {
    name: 'Quests done',
    of: (player) => countDone(player, questsIn(game)),
    outOf: () => questsIn(game).length,
  })
  addStatistic(game, {
    name: 'Trainers beaten',
    of: (player) => countBeaten(player, trainersIn(game)),
    outOf: () => trainersIn(game).length,
  })
  game.events.during('dealMade', ({ player }) => countStatistic(player, 'traded_with_villager'))
}

const trainersIn = ({ content, layout }: Game): Trainer[] =>
  [...castOf(content).values()].flatMap(({ trainers }) => trainers.filter(({ zone }) => layout.sitesOf(zone)))

const countDone = (player: Player, quests: readonly Quest[]): number =>
  quests.filter((quest) => isDone(player, quest)).length

const countBeaten = (player: Player, trainers: readonly Trainer[]): number =>
  trainers.filter((trainer) => hasBeatenTrainer(player, trainer)).length
