import { z } from 'zod'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { playerData } from '../../engine/saving/saved-data'
import { anyOf, commandLink } from '../../engine/wording'
import { colored, type Text } from '../../minecraft/text'
import { companionOf } from '../creatures/companions'
import { canCarry, mayFly, zonesThatOpenFlight } from './carriers'

/** Those that a player has been given. */
export const HINTS = playerData({
  name: 'riding_hints',
  schema: z.array(z.enum(['riding', 'grounded', 'flying'])).default([]),
})

type Hint = ReturnType<typeof HINTS.of>[number]

/** Tells a trainer of each new thing that their creature can do for them, once, and not in the thick of a fight. */
export function giveHints(game: Game, player: Player): void {
  const companion = game.every(SECOND, player) ? companionOf(player) : undefined
  if (!companion?.isAlive || !canCarry(game, companion.profile)) return
  if (player.isInFight || !player.world.rules.allowsRiding) return
  const due: Hint[] = ['riding']
  if (companion.profile.habitat === 'air') due.push(mayFly(game, player) ? 'flying' : 'grounded')
  for (const hint of due.filter((each) => !HINTS.of(player).includes(each))) {
    HINTS.of(player).push(hint)
    game.tell(player, wordsOf(game, hint, companion.name))
  }
}

function wordsOf(game: Game, hint: Hint, name: string): Text {
  switch (hint) {
    case 'riding':
      return [
        colored('green', `${name} is large enough to carry you! Right-click it, or use `),
        commandLink('/cs ride'),
        colored('green', '. Sneak to get off. For its menu, sneak and right-click it.'),
      ]
    case 'grounded':
      return colored('gray', `${name} keeps to the ground. ${howFlightOpens(game)}`)
    case 'flying':
      return colored('green', `${name} can fly with you! Jump to rise, look down to dive, and sneak to land.`)
  }
}

export function howFlightOpens(game: Game): string {
  const zones = zonesThatOpenFlight(game).map(({ name }) => name)
  return zones.length > 0 ? `To fly, beat the guardian of ${anyOf(zones)}.` : 'Nobody flies on this island.'
}
