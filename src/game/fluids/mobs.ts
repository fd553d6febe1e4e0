import { attachment } from '../../core/attachment'
import { scaled } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { damage } from '../../engine/combat/damage'
import type { Mob } from '../../engine/entities/mob'
import type { Game } from '../../engine/game'
import { CURRENT_PUSH, currentAt, fluidAt } from '../../engine/world/currents'
import type { FluidKind } from '../../minecraft/fluids'

// Vanilla's numbers.
const LAVA = { damage: 4, every: SECOND / 2 }
/** The share of its speed that a body loses to each fluid in a tick, which sets how fast a current carries it. */
const DRAG: Record<FluidKind, number> = { water: 0.2, lava: 0.5 }

/** Those in a current. The rest are looked at only now and then, since there are thousands. */
const adriftIn = attachment((_: Game) => new Set<Mob>())

/** Lava burns mobs, and currents carry them. An instance is left out, since its lava is scenery. */
export function soakMobs(game: Game): void {
  const { island } = game
  const adrift = adriftIn(game)
  for (const mob of island.mobs) {
    if (!game.every(LAVA.every, mob)) continue
    const fluid = fluidAt(island, mob)
    // Nobody beats a guardian, or moves a trader, with a bucket.
    if (!fluid || mob.isBoss || mob.isFixture) continue
    adrift.add(mob)
    if (fluid.kind === 'lava' && burns(mob)) damage(game, mob, LAVA.damage, { type: 'lava' })
  }
  for (const mob of adrift) if (!drift(mob)) adrift.delete(mob)
}

/** A trainer's creature is spared, or a stranger could harm it where they may not fight. */
const burns = ({ owner, profile }: Mob): boolean => !owner && !profile.types.includes('fire')

/** Returns whether it has moved. */
function drift(mob: Mob): boolean {
  const { world, mover } = mob
  const fluid = fluidAt(world, mob)
  if (!fluid || !mob.isAlive || mob.passengers.length > 0 || mover.gait.swims) return false
  const { x, z } = scaled(currentAt(world, mob), CURRENT_PUSH[fluid.kind] / DRAG[fluid.kind])
  return (x !== 0 || z !== 0) && mover.stepBy(x, 0, z)
}
