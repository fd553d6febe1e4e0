import { distance, offset, type Point, scaled } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { DEGREES } from '../entities/entity'
import { MAX_MOB_RADIUS } from '../entities/mob'
import { Projectile } from '../entities/projectile'
import type { Circle, Shot } from './ability'
import { type Attack, explode, hit, victimsNear } from './impact'

const LOB_GRAVITY = 0.05

export function shoot(attack: Required<Attack>, { item, speed, length, fan, radius }: Shot, aim: Point): void {
  const { game, caster } = attack
  const { eyes } = caster
  caster.face(aim)
  const { x, y, z } = scaled(offset(aim, -eyes.x, -eyes.y, -eyes.z), speed / SECOND / (distance(eyes, aim) || 1))
  for (const degrees of fan) {
    const [sin, cos] = [Math.sin(degrees / DEGREES), Math.cos(degrees / DEGREES)]
    new Projectile(game.nextEntityId(), {
      thrower: caster,
      item,
      velocity: { x: x * cos - z * sin, y, z: x * sin + z * cos },
      gravity: 0,
      ticks: (length * SECOND) / speed,
      targetsNear: (at) => victimsNear(attack, at, MAX_MOB_RADIUS),
      onEnd(centre, victim) {
        if (radius) explode(attack, [{ centre, radius }])
        else if (victim) hit(attack, victim)
      },
    })
  }
}

/** It lands in the circle after `flight` ticks. */
export function lob(attack: Required<Attack>, item: string, circle: Circle, flight: number): void {
  const { game, caster } = attack
  const { eyes } = caster
  const straight = scaled(offset(circle.centre, -eyes.x, -eyes.y, -eyes.z), 1 / flight)
  new Projectile(game.nextEntityId(), {
    thrower: caster,
    item,
    velocity: offset(straight, 0, (LOB_GRAVITY * (flight - 1)) / 2, 0),
    gravity: LOB_GRAVITY,
    ticks: flight,
    isLob: true,
    targetsNear: () => [],
    onEnd: () => explode(attack, [circle]),
  })
}
