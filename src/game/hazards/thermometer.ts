import { type Text, colored } from '../../minecraft/text'
import { EXTREME } from '../../zones/hazards'
import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'

const MARKS = 20

/** Undefined while the body is comfortable. */
export function thermometer(game: Game, { temperature }: Player): Text | undefined {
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
