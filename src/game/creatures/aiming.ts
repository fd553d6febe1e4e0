import { offset } from '../../core/geometry'
import type { LivingEntity } from '../../engine/entities/living-entity'
import { MAX_MOB_RADIUS, type Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { hasClearLine } from '../../engine/motion/collision'
import type { SentOut } from './companions'

/** By how much an aim may miss a body: in blocks, and more for each block of distance. */
const FORGIVEN = { base: 0.4, perBlock: 0.08 }
/** In a crowd behind a wall, only this many lines of sight are tried. */
const MAX_TRIED = 4

/** The foe that the trainer is looking at. One that their creature is fighting wins over another near miss. */
export function foeInView(game: Game, companion: SentOut): Mob | undefined {
  const { owner: trainer, target } = companion
  const { world, eyes, facing } = trainer
  const candidates = world.mobs.within(game.rules.orders.reach + MAX_MOB_RADIUS, trainer).flatMap((mob) => {
    const { x, y, z } = mob.middle
    const along = (x - eyes.x) * facing.x + (y - eyes.y) * facing.y + (z - eyes.z) * facing.z
    const miss = mob.distanceTo(offset(eyes, facing.x * along, facing.y * along, facing.z * along))
    const isAimedAt = along > 0 && miss <= FORGIVEN.base + FORGIVEN.perBlock * along
    if (!isAimedAt || !mob.isVulnerable || !game.mayHarm(companion, mob)) return []
    return { mob, along, error: mob === target ? Math.min(miss, Number.EPSILON) : miss / along }
  })
  return candidates
    .sort((a, b) => a.error - b.error || a.along - b.along)
    .slice(0, MAX_TRIED)
    .find(({ mob }) => canPick(game, trainer, mob))?.mob
}

export function canPick({ rules }: Game, { world, eyes }: Player, foe: LivingEntity): boolean {
  if (foe.world !== world || foe.distanceTo(eyes) > rules.orders.reach) return false
  return [foe.eyes, foe.middle].some((part) => hasClearLine(world, eyes, part))
}
