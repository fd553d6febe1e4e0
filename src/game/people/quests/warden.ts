import { attachment } from '../../../core/attachment'
import { SECOND } from '../../../core/time'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { link, showPage } from '../../../engine/items/menus'
import { closeWindow } from '../../../engine/items/open-windows'
import { commandLink } from '../../../engine/wording'
import { colored } from '../../../minecraft/text'
import { castOf, type Resident } from '../cast'
import { WARDEN_LODGES, whereIs } from '../homes'
import type { Occupation, Person } from '../person'
import { questCard } from './quest-card'
import { showQuestLog } from './quest-log'
import { handIn, type Quest, QUEST_LOG, questsGivenIn, stateOf, takeQuests } from './quests'

/** The quests that each player has been told are ready, or has seen to be. */
const announced = attachment((_: Player) => new WeakSet<Quest>())

/** Gives a zone's quests, and pays for them. */
export function wardenOccupation(game: Game, warden: Resident): Occupation {
  const quests = questsGivenIn(game, warden.zone)
  return {
    resident: warden,
    badge(viewer) {
      const states = quests.map((quest) => stateOf(viewer, quest))
      return states.includes('ready')
        ? colored('green', '?')
        : states.includes('unknown')
          ? colored('yellow', '!')
          : undefined
    },
    talk(player, person) {
      const fresh = takeQuests(player, quests).map(({ title }) => title)
      if (fresh.length > 0)
        game.tell(player, colored('yellow', `New quests: ${fresh.join('; ')}. `), commandLink('/cs quests'))
      for (const quest of quests) if (stateOf(player, quest) === 'ready') announced(player).add(quest)
      showQuests(game, player, person, quests)
    },
  }
}

/** Once for each login, in the zone whose warden takes the quest back. */
export function announceReadyQuests(game: Game, player: Player): void {
  const here = game.every(2 * SECOND, player) && QUEST_LOG.of(player).length > 0 && game.locatePlayer(player)?.zone
  const warden = here && castOf(game.content).get(here.id)!.warden
  if (!warden) return
  for (const quest of questsGivenIn(game, here)) {
    if (announced(player).has(quest) || stateOf(player, quest) !== 'ready') continue
    announced(player).add(quest)
    game.tell(
      player,
      colored('green', `${quest.title}: ready to hand in. `),
      whereIs(game, player, warden, WARDEN_LODGES),
    )
  }
}

function showQuests(game: Game, player: Player, warden: Person, quests: readonly Quest[]): void {
  const press = (quest: Quest): void => {
    if (!warden.isWith(player)) return closeWindow(game, player)
    const state = stateOf(player, quest)
    if (state === 'done') return
    warden.say(player, state === 'ready' ? quest.plan.thanks : quest.plan.asks, quest.zone)
    if (state !== 'ready') return
    handIn(game, player, quest)
    showQuests(game, player, warden, quests)
  }
  showPage(game, player, {
    title: warden.name,
    entries: quests,
    buttonOf: (quest) => ({ ...questCard(game, player, quest, ['Click to hand it in']), press: () => press(quest) }),
    back: link('writable_book', 'Your quest log', () => showQuestLog(game, player)),
  })
}
