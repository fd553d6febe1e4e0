import { TOP_LEVEL } from '../../content/fields'
import type { Move } from '../../content/move-schema'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { type Buttons, link, LOCKED_ICON, ROW, showMenu, showPage } from '../../engine/items/menus'
import type { MenuButton } from '../../engine/items/window'
import { colored } from '../../minecraft/text'
import { companionOf } from './companions'
import { openCreatureMenu, unlessRefused } from './creature-menu'
import { hasStandIns } from './field-team'
import { learnedMoves } from './learnset'
import { moveCard } from './move-card'
import { profileOfMember } from './team'
import { type Creature, updateCreatures } from './trainer'

const REPLACING = { newcomer: 4, firstRow: 9, back: 22 }

/** For the creature's menu. */
export function movesButton(game: Game, player: Player, creature: Creature): MenuButton | undefined {
  const profile = profileOfMember(game, creature)
  if (!profile) return undefined
  const { length } = learnedMoves(profile.line, creature.level, game.content, creature)
  const lore = `It uses ${profile.moves.length} of the ${length} that it has learned.`
  const button = link('writable_book', 'Choose moves', () => openMoveMenu(game, player, creature), lore)
  return unlessRefused(whyNotNow(player), button)
}

/** All that a creature has learned, with those in use first, and then what it has still to learn. */
function openMoveMenu(game: Game, player: Player, creature: Creature): void {
  const { name, line, moves } = profileOfMember(game, creature)!
  const spare = learnedMoves(line, creature.level, game.content, creature).filter((move) => !moves.includes(move))
  const levels = new Map(Object.entries({ ...line.moves, ...line.tactics }))
  const toCome = learnedMoves(line, TOP_LEVEL, game.content)
    .filter((move) => !moves.includes(move) && !spare.includes(move))
    .sort((a, b) => levels.get(a.id)! - levels.get(b.id)!)
  const buttonOf = (move: Move): MenuButton => {
    const card = moveCard(game, move)
    if (toCome.includes(move))
      return { ...card, icon: LOCKED_ICON, name: colored('gray', `${move.name} (at Lv ${levels.get(move.id)})`) }
    if (moves.includes(move)) return { ...card, name: [card.name, colored('gold', ' (in use)')] }
    const press = () => offerMove(game, player, creature, move)
    return { ...card, icon: 'book', lore: [...card.lore, colored('yellow', 'Click to use it')], press }
  }
  const back = link('arrow', 'Back', () => openCreatureMenu(game, player, creature))
  showPage(game, player, { title: `${name}'s moves`, entries: [...moves, ...spare, ...toCome], buttonOf, back })
}

/** Asks which move a learned one is to replace. */
export function offerMove(game: Game, player: Player, creature: Creature, move: Move): void {
  const { moves } = profileOfMember(game, creature)!
  const choose = (chosen: Move[]): void => {
    const objection = whyNotNow(player) ?? (chosen.some(({ power }) => power > 0) ? undefined : NEEDS_AN_ATTACK)
    if (objection) return game.tell(player, colored('red', `${objection}.`))
    keepMoves(game, player, creature, chosen)
    openMoveMenu(game, player, creature)
  }
  if (moves.length < game.rules.growth.moves_known) return choose([...moves, move])
  const first = REPLACING.firstRow + Math.max(0, Math.floor((ROW - moves.length) / 2))
  const replaceable: Buttons = moves.slice(0, ROW).map((old, index) => {
    const card = moveCard(game, old)
    const lore = [...card.lore, colored('yellow', `Click to use ${move.name} instead`)]
    return [first + index, { ...card, lore, press: () => choose(moves.with(index, move)) }]
  })
  showMenu(game, player, `${move.name} in place of which?`, [
    [REPLACING.newcomer, moveCard(game, move)],
    ...replaceable,
    [REPLACING.back, link('arrow', 'Keep these', () => openMoveMenu(game, player, creature))],
  ])
}

/** Why their creatures' moves cannot be changed just now, if they cannot. */
export function whyNotNow(player: Player): string | undefined {
  return player.isInFight || hasStandIns(player) ? 'Moves cannot be changed during a fight' : undefined
}

const NEEDS_AN_ATTACK = 'It needs one move that does damage'

function keepMoves(game: Game, player: Player, creature: Creature, moves: readonly Move[]): void {
  updateCreatures(player, () => (creature.moves = moves.map(({ id }) => id)))
  const companion = companionOf(player)
  if (companion?.creature === creature)
    companion.profile = { ...companion.profile, moves: profileOfMember(game, creature)!.moves }
  game.playSound(player, 'item.book.page_turn')
}
