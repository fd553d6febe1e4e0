import { addCommands } from '../../commands/dispatcher'
import { MAX_MOB_RADIUS } from '../../engine/entities/mob'
import type { Game } from '../../engine/game'
import { addPlayerSystem, addSystem } from '../../engine/systems'
import { countStatistic } from '../advancements/statistics'
import { addSiteKind } from '../sites/sites'
import { addAchievements } from './achievements'
import { HOME_KINDS } from './homes'
import { Person } from './person'
import { postPeople } from './posting'
import { ENDURED, noteEndurance } from './quests/endurance'
import { QUEST_COMMAND } from './quests/quest-log'
import { QUEST_LOG } from './quests/quests'
import { announceReadyQuests } from './quests/warden'
import { runBattles } from './trainers/battles'
import { TRAINER_WINS } from './trainers/prizes'

/** The camp's trader, and each zone's warden and trainers. */
export function install(game: Game): void {
  game.saves.readAtLogin(QUEST_LOG, TRAINER_WINS, ENDURED)
  for (const kind of HOME_KINDS) addSiteKind(game, kind)
  addPlayerSystem(game, 'spawning', 'people', noteEndurance, announceReadyQuests)
  addSystem(game, 'spawning', 'people', postPeople)
  runBattles(game)
  addAchievements(game)
  addCommands(game, [QUEST_COMMAND])

  game.addHarmRule((_, victim) => (victim instanceof Person ? false : undefined))
  game.events.before('interact', ({ player, entityId, cancel }) => {
    const person = player.world.mobs.within(MAX_MOB_RADIUS, player).find(({ id }) => id === entityId)
    if (!(person instanceof Person) || !person.isWith(player)) return
    cancel()
    // A menu would be in the way, and the click may have been meant for a foe.
    if (player.isInFight) return game.actionBar(player, `${person.name} waits for your fight to be over`)
    countStatistic(player, 'talked_to_villager')
    person.greet(player)
    person.occupation.talk(player, person)
  })
}
