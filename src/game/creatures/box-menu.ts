import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { link, showPage } from '../../engine/items/menus'
import { creatureButton, openTeamMenu } from './team-menus'
import { boxOf, type Creature } from './trainer'

export function openBoxMenu(game: Game, player: Player, page = 0): void {
  const listing = {
    title: boxOf(player).length > 0 ? 'Your box' : 'Your box is empty',
    entries: boxOf(player),
    buttonOf: (creature: Creature) => creatureButton(game, player, creature),
    back: link('lead', 'Team', () => openTeamMenu(game, player)),
  }
  showPage(game, player, listing, page)
}
