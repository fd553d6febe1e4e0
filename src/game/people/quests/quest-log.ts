import { command, senderOf } from '../../../commands/command'
import type { Zone } from '../../../content/zones-schema'
import { groupBy } from '../../../core/collections'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { link, showPage } from '../../../engine/items/menus'
import { closeWindow } from '../../../engine/items/open-windows'
import { castOf } from '../cast'
import { WARDEN_LODGES, whereIs } from '../homes'
import { questCard } from './quest-card'
import { type Quest, QUEST_LOG, questsGivenIn, questsIn, type QuestState, stateOf } from './quests'

const ORDER: readonly QuestState[] = ['ready', 'open', 'done']

export const QUEST_COMMAND = command('cobblesurvival quests', {
  who: 'everyone',
  help: 'Opens your quest log',
  run(context): void {
    const { game } = context
    const player = senderOf(context)
    if (QUEST_LOG.of(player).length > 0) return showQuestLog(game, player)
    context.reply(['You have no quests yet.', ...wayToWarden(game, player, game.locatePlayer(player)?.zone)].join(' '))
  },
})

/** Within each state, those of the zone that they are in come first. */
export function showQuestLog(game: Game, player: Player): void {
  const here = game.locatePlayer(player)?.zone
  const quests = questsIn(game).toSorted((a, b) => Number(b.zone === here) - Number(a.zone === here))
  const byState = groupBy(quests, (quest) => stateOf(player, quest))
  const giverOf = (quest: Quest) => (here && questsGivenIn(game, here).includes(quest) ? here : quest.zone)
  showPage(game, player, {
    title: 'Quests',
    entries: ORDER.flatMap((state) => byState.get(state) ?? []),
    buttonOf: (quest) => questCard(game, player, quest, wayToWarden(game, player, giverOf(quest))),
    back: link('barrier', 'Close', () => closeWindow(game, player), ...wayToWarden(game, player, here)),
  })
}

function wayToWarden(game: Game, player: Player, zone: Zone | undefined): string[] {
  const warden = zone && castOf(game.content).get(zone.id)!.warden
  return warden ? whereIs(game, player, warden, WARDEN_LODGES) : []
}
