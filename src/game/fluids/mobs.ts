import { attachment } from '../../core/attachment'
import { offset, scaled } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { damage } from '../../engine/combat/damage'
import type { Mob } from '../../engine/entities/mob'
import type { Game } from '../../engine/game'
import { hasClearLine } from '../../engine/motion/collision'
import { pointRound } from '../../engine/motion/figures'
import { FLY } from '../../engine/motion/gait'
import { CURRENT_PUSH, currentAt, fluidAt } from '../../engine/world/currents'
import type { FluidKind } from '../../minecraft/fluids'

// Vanilla's numbers.
const LAVA = { damage: 4, every: SECOND / 2 }
/** The share of its speed that a body loses to each fluid in a tick, which sets how fast a current carries it. */
const DRAG: Record<FluidKind, number> = { water: 0.2, lava: 0.5 }
/** A mob gets out to a place this far off at most, on one of this many headings. */
const ESCAPE = { reach: 5, headings: 8 }

/** Those in a current. The rest are looked at only now and then, since there are thousands. */
const adriftIn = attachment((_: Game) => new Set<Mob>())

/** Lava burns mobs, and currents carry them. An instance is left out, since its lava is scenery. */
export function soakMobs(game: Game): void {
  const { island } = game
  const adrift = adriftIn(game)
  for (const mob of island.mobs) {
    if (!game.every(LAVA.every, mob)) continue
    const fluid = fluidAt(island, mob)
    // Nobody moves a trader or a guardian with a current.
    if (!fluid || mob.isFixture) continue
    if (!mob.isBoss) adrift.add(mob)
    if (fluid.kind === 'lava' && burns(mob)) damage(game, mob, LAVA.damage, { type: 'lava' })
    if (fluid.kind === 'lava' || mob.mover.gait === FLY) scrambleOut(mob)
  }
  for (const mob of adrift) if (!drift(mob)) adrift.delete(mob)
}

/** Otherwise a bucket would win a duel, break a guardian's shield, or harm a creature where no fight is allowed. */
const burns = ({ isWild, profile }: Mob): boolean => isWild && !profile.types.includes('fire')

/** No gait takes a step in lava, and a flyer's none in water. So one bucket would pin down even a guardian. */
function scrambleOut(mob: Mob): void {
  const { world, size, mover } = mob
  if (!mob.isAlive || mob.passengers.length > 0) return
  for (let reach = 1; reach <= ESCAPE.reach; reach++) {
    for (let heading = 0; heading < ESCAPE.headings; heading++) {
      const aside = pointRound(offset(mob, 0, 1, 0), reach, (2 * Math.PI * heading) / ESCAPE.headings)
      const place = mover.gait.step(world, size, aside)
      if (place && hasClearLine(world, offset(mob, 0, 1, 0), aside)) return mover.jumpTo(place)
    }
  }
}

/** Returns whether it has moved. */
function drift(mob: Mob): boolean {
  const { world, mover } = mob
  const fluid = fluidAt(world, mob)
  if (!fluid || !mob.isAlive || mob.passengers.length > 0 || mover.gait.swims) return false
  const { x, z } = scaled(currentAt(world, mob), CURRENT_PUSH[fluid.kind] / DRAG[fluid.kind])
  if ((x === 0 && z === 0) || !mover.stepBy(x, 0, z)) return false
  world.mobs.place(mob)
  mob.endIdle()
  return true
}
