import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored, type Text } from '../../minecraft/text'
import { EXTREME } from './climate'
import { TEMPERATURE } from './temperature'

const MARKS = 20

/** Undefined while the body is comfortable. */
export function thermometer(game: Game, player: Player): Text | undefined {
  const temperature = TEMPERATURE.of(player).degrees
  const strain = Math.abs(temperature)
  if (strain <= game.rules.hazards.temperature.comfortable) return undefined
  const [color, mild, extreme] =
    temperature < 0 ? (['aqua', 'Cold', 'Freezing'] as const) : (['gold', 'Hot', 'Overheating'] as const)
  const filled = Math.floor((strain / EXTREME) * MARKS)
  return [
    strain < EXTREME ? colored(color, `${mild} `) : { text: `${extreme} `, color: 'red', bold: true },
    colored(color, '|'.repeat(filled)),
    colored('dark_gray', '|'.repeat(MARKS - filled)),
  ]
}
