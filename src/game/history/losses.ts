import { z } from 'zod'
import { MS_PER_TICK } from '../../core/time'
import type { Game } from '../../engine/game'
import type { Stack } from '../../engine/items/inventory'
import { type DataOwner, playerData } from '../../engine/saving/saved-data'
import type { Pocket } from './pockets'

/** By item: what a player dropped or knocked loose, and nobody has since it burned or expired. A rollback may use it. */
export const LOSSES = playerData({
  name: 'losses',
  staysOnIsland: true,
  schema: z.record(z.string(), z.object({ count: z.int().positive(), time: z.number() })).default({}),
})

export function noteLoss(game: Game, uuid: string, { item, count }: Stack): void {
  const owner = game.saves.player(uuid)
  const time = game.wallClock()
  const oldest = time - game.rules.history.kept_for * MS_PER_TICK
  const recent = new Map(Object.entries(LOSSES.of(owner)).filter(([, loss]) => loss.time >= oldest))
  recent.set(item, { count: count + (recent.get(item)?.count ?? 0), time })
  LOSSES.set(owner, Object.fromEntries(recent))
}

/** As a slot that holds all of it, unless the last was lost before `since`. */
export function lossOf(owner: DataOwner<'player'>, item: string, since: number): Pocket[] {
  const losses = new Map(Object.entries(LOSSES.of(owner)))
  const loss = losses.get(item)
  if (!loss || loss.time < since) return []
  const put = (left: Stack | undefined) => {
    if (left) losses.set(item, { count: left.count, time: loss.time })
    else losses.delete(item)
    LOSSES.set(owner, Object.fromEntries(losses))
  }
  return [{ stack: { item, count: loss.count }, put }]
}
