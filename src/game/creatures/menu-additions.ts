import { attachment } from '../../core/attachment'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { MenuButton } from '../../engine/items/window'
import type { Text } from '../../minecraft/text'
import type { CreatureProfile } from './profile'
import type { Creature } from './trainer'

/** Undefined where it has nothing to offer for this creature. */
export type CreatureButton = (player: Player, creature: Creature) => MenuButton | undefined
export type CardLines = (creature: Creature, profile: CreatureProfile) => Text[]

/** What later features show about a creature, in the order in which they were added. */
export const additionsTo = attachment((_: Game) => ({ buttons: [] as CreatureButton[], lines: [] as CardLines[] }))

/** The creature's menu finds it a slot. */
export function addCreatureButton(game: Game, button: CreatureButton): void {
  additionsTo(game).buttons.push(button)
}

export function addCardLines(game: Game, lines: CardLines): void {
  additionsTo(game).lines.push(lines)
}
