import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { type Buttons, link, PAGE_SIZE, showMenu } from '../../engine/items/menus'
import type { MenuButton } from '../../engine/items/window'
import { colored } from '../../minecraft/text'
import { openBoxMenu } from './box-menu'
import { shownBox } from './box-view'
import { creatureCard } from './cards'
import { additionsTo } from './menu-additions'
import { moveCard } from './move-card'
import { creatureName, MAKE_LEAD, MOVE_TO_BOX, MOVE_TO_TEAM, RELEASE, type RosterChange } from './roster'
import { leadOf, profileOfMember, TEAM_SIZE } from './team'
import { openTeamMenu } from './team-menus'
import { type Creature, kinOf, teamOf } from './trainer'

const DETAILS = { card: 4, middleMove: 13, mostMoves: 5, back: 18, lead: 21, move: 23, release: 26 }
/** For the buttons that features add, in turn. */
const SPARE_SLOTS = [22, 20, 24, 19, 25, 0, 8]
/** Neither lies under the button that asks, so a double click releases nothing. */
const CONFIRMATION = { yes: 11, card: 13, no: 15 }

/** One creature, its moves, and what can be done with it. */
export function openCreatureMenu(game: Game, player: Player, creature: Creature): void {
  const isInTeam = teamOf(player).includes(creature)
  const page = isInTeam ? 0 : Math.floor(Math.max(0, shownBox(game, player).indexOf(creature)) / PAGE_SIZE)
  const back = () => (isInTeam ? openTeamMenu(game, player) : openBoxMenu(game, player, page))
  const offer = (change: RosterChange, icon: string, name: string, ...lore: string[]) =>
    unlessRefused(
      change.objection(game, player, creature),
      link(icon, name, () => carryOut(game, player, creature, change, back), ...lore),
    )
  const askFirst = () =>
    showMenu(game, player, `Release ${creatureName(game, creature)}?`, [
      [CONFIRMATION.yes, offer(RELEASE, 'red_concrete', 'Release it', 'This cannot be undone.')],
      [CONFIRMATION.card, creatureCard(game, creature, kinOf(player, creature))],
      [CONFIRMATION.no, link('lime_concrete', 'Keep it', () => openCreatureMenu(game, player, creature))],
    ])

  const moves = profileOfMember(game, creature)?.moves.slice(-DETAILS.mostMoves) ?? []
  const displaced = teamOf(player)
    .slice(TEAM_SIZE - 1)
    .map((last) => `In place of ${creatureName(game, last)}`)
  const buttons: Buttons = [
    [DETAILS.card, creatureCard(game, creature, kinOf(player, creature))],
    ...moves.map((move, i) => [DETAILS.middleMove + 2 * i - (moves.length - 1), moveCard(game, move)] as const),
    [DETAILS.back, link('arrow', isInTeam ? 'Team' : 'Box', back)],
    [
      DETAILS.move,
      isInTeam ? offer(MOVE_TO_BOX, 'chest', 'Move to box') : offer(MOVE_TO_TEAM, 'lead', 'Move to team', ...displaced),
    ],
    [DETAILS.release, unlessRefused(RELEASE.objection(game, player, creature), link('oak_door', 'Release', askFirst))],
  ]
  if (isInTeam && creature !== leadOf(game, player))
    buttons.push([DETAILS.lead, offer(MAKE_LEAD, 'golden_helmet', 'Make lead')])
  const added = additionsTo(game).buttons.flatMap((button) => button(player, creature) ?? [])
  buttons.push(...added.map((button, index) => [SPARE_SLOTS[index]!, button] as const))
  showMenu(game, player, `${creatureName(game, creature)} Lv ${creature.level}`, buttons)
}

export function unlessRefused(objection: string | undefined, button: MenuButton): MenuButton {
  return objection ? { ...button, icon: 'gray_dye', lore: [colored('red', objection)] } : button
}

/** Asks again, since a fight may have begun while the menu was open. */
function carryOut(game: Game, player: Player, creature: Creature, change: RosterChange, then: () => void): void {
  const objection = change.objection(game, player, creature)
  if (objection) return game.tell(player, colored('red', `${objection}.`))
  game.tell(player, colored('green', change.apply(game, player, creature)))
  game.playSound(player, 'item.armor.equip_leather')
  then()
}
