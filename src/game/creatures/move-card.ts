import type { Move } from '../../content/move-schema'
import type { Game } from '../../engine/game'
import type { MenuButton } from '../../engine/items/window'
import { colored } from '../../minecraft/text'
import { typeNames } from './cards'
import { effectsOf, figuresOf } from './move-wording'

export function moveCard(game: Game, move: Move): MenuButton {
  const { name, type, power } = move
  const { icon, color, strong_against, weak_against } = game.content.types.get(type)!

  const chart = [
    ['Strong against: ', typeNames(game, strong_against)],
    ['Weak against: ', typeNames(game, weak_against)],
  ]
  return {
    icon,
    name: colored(color, name),
    lore: [
      typeNames(game, [type]),
      figuresOf(move),
      ...effectsOf(game, move).map((effect) => colored('aqua', effect)),
      ...(power > 0 ? chart : []),
    ],
  }
}
