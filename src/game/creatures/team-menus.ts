import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { type Buttons, FOOTER, link, showMenu } from '../../engine/items/menus'
import type { MenuButton } from '../../engine/items/window'
import { colored } from '../../minecraft/text'
import { openWholeBox } from './box-menu'
import { creatureCard, levelCard } from './cards'
import { openCreatureMenu } from './creature-menu'
import { openRecordMenu } from './record-menu'
import { leadOf, TEAM_SIZE } from './team'
import { boxOf, type Creature, kinOf, RECORD, teamOf } from './trainer'

const TEAM_SLOTS = [10, 12, 13, 14, 15, 16]

export function openTeamMenu(game: Game, player: Player): void {
  const [team, box, record] = [teamOf(player), boxOf(player), RECORD.of(player)]
  const members: Buttons = team.map((creature, index) => [TEAM_SLOTS[index]!, creatureButton(game, player, creature)])
  showMenu(game, player, `Your team (${team.length}/${TEAM_SIZE})`, [
    ...members,
    [FOOTER.left, link('chest', 'Box', () => openWholeBox(game, player), `Holds ${box.length}`)],
    [FOOTER.middle, levelCard(game, player)],
    [FOOTER.right, link('book', 'Record', () => openRecordMenu(game, player), `Caught ${record.caught.length}`)],
  ])
}

export function creatureButton(game: Game, player: Player, creature: Creature): MenuButton {
  const card = creatureCard(game, creature, kinOf(player, creature))
  const name = creature === leadOf(game, player) ? [card.name, colored('gold', ' (lead)')] : card.name
  const lore = [...card.lore, colored('yellow', 'Click for more')]
  return { ...card, name, lore, press: () => openCreatureMenu(game, player, creature) }
}
