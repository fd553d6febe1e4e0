import { boundsContain } from '../../core/bounds'
import type { Bounds } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { savedPoint } from '../../engine/saving/saved-data'
import { DAY_MS, SERVED } from './property'

/** By UUID, where each player slept when the world was upgraded. It is the only sign of whose an old home is. */
const OLD_BEDS = { name: 'old_beds', schema: savedPoint }

export function addOldBeds(game: Game): void {
  const beds = game.saves.table(OLD_BEDS)
  game.events.during('uuidChanged', ({ from, to }) => {
    const bed = beds.get(from)
    if (!bed) return
    beds.delete(from)
    beds.set(to, bed)
  })
}

/** The UUIDs of those who slept on this land before there were claims, for as long as a claim of theirs would last. */
export function oldSleepersIn(game: Game, land: Bounds): string[] {
  if (SERVED.of(game).ms >= game.rules.claims.lapse_after_days.others * DAY_MS) return []
  return [...game.saves.table(OLD_BEDS).rows].filter(([, bed]) => boundsContain(land, bed)).map(([uuid]) => uuid)
}
