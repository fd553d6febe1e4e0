import type { GuardianSpecial } from '../../content/specials-schema'
import type { Point } from '../../core/geometry'
import type { LivingEntity } from '../../engine/entities/mob'
import { type Battler, strike } from '../creatures/battle'
import { type Circle, blast, covers, markCircle } from '../../engine/abilities/circles'
import type { Game } from '../../engine/game'
import { pointRound, pointsAlong } from '../../engine/motion/figures'
import { addEffect } from '../../engine/combat/effects'
import { isKeptApart } from '../camp/spawn-protection'

/** The circles that a scatter adds to the one on its target, and how far off they fall, in radii. */
const SCATTER = { circles: 3, spread: [2, 3.5] } as const
const PARTICLES_PER_BLOCK = 20

/** A telegraphed move: circles are marked, and whoever is still in one at the end is struck, whatever lies between. */
export class Special {
  readonly move: GuardianSpecial
  readonly circles: readonly Circle[]
  private ticksLeft: number

  constructor(
    private readonly game: Game,
    private readonly user: Battler,
    foe: LivingEntity,
    moves: readonly GuardianSpecial[],
  ) {
    const { world } = user
    const reaches = ({ aim, radius }: GuardianSpecial) => aim !== 'self' || covers({ world, centre: user, radius }, foe)
    this.move = game.random.pick(moves.filter(reaches))
    this.circles = this.centresFor(foe).map((centre) => ({ world, centre, radius: this.move.radius }))
    this.ticksLeft = this.move.warning
    user.face(foe)
    game.playSound(user, 'entity.warden.sonic_charge')
  }

  /** Returns whether the move is over. */
  tick(): boolean {
    if (this.ticksLeft-- <= 0) {
      this.land()
      return true
    }
    for (const circle of this.circles) markCircle(this.game, circle)
    return false
  }

  private centresFor(foe: LivingEntity): Point[] {
    const { game, user, move } = this
    const nearFoe = () =>
      pointRound(foe, move.radius * game.random.between(...SCATTER.spread), game.random.between(0, 2 * Math.PI))
    switch (move.aim) {
      case 'self':
        return [user.position]
      case 'target':
        return [foe.position]
      case 'line':
        return pointsAlong(user, foe, 2 * move.radius)
      case 'scatter':
        return [foe.position, ...Array.from({ length: SCATTER.circles }, nearFoe)]
    }
  }

  private land(): void {
    const { game, user, circles } = this
    const { type, power, radius, inflicts } = this.move
    const { particle, sound } = game.content.types.get(type)!
    const cloud = { name: particle, count: Math.ceil(radius * PARTICLES_PER_BLOCK), spread: radius / 2 }
    game.events.emit('particles', { world: user.world, at: circles.map(({ centre }) => centre), ...cloud })
    game.playSound(user, sound, 0.6)
    for (const victim of new Set(circles.flatMap((circle) => blast(game, circle)))) {
      if (isKeptApart(game, user, victim)) continue
      const share = victim.kind === 'player' ? 1 : game.rules.guardians.special_share_for_creatures
      strike(game, user, victim, { type, power: power * share })
      if (inflicts && victim.kind === 'player') addEffect(game, victim, inflicts.effect, inflicts.duration)
    }
  }
}
