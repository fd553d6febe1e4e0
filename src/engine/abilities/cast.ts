import type { Attack } from '../../content/raids/enemy-schema'
import { type Point, distance, flatDistance, offset, scaled } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { LivingEntity } from '../entities/mob'
import { type Circle, blast, challengersIn, markCircle } from './circles'
import type { Game } from '../game'
import { hasClearLine } from '../motion/collision'
import { Projectile } from '../entities/projectile'
import type { InstanceEnemy } from '../../game/runs/instance-enemy'

/** An attack under way. Each `yield` is the end of a tick. */
export type Performance = Generator<undefined, void>

type Styled<Style> = Extract<Attack, { style: Style }>

/** A foe who backs off during the wind-up is still hit within this much more. */
const LUNGE = 0.5
const CHARGE_OVERSHOOT = 1.3
const SHOT_OVERSHOOT = 1.5
const LOB_GRAVITY = 0.05

/** Every attack is telegraphed by a wind-up, in which the enemy stands still. */
export function* perform(game: Game, enemy: InstanceEnemy, foe: LivingEntity, attack: Attack): Performance {
  enemy.mover.stop()
  enemy.face(foe)
  game.playSound(enemy, attack.sound)
  const here = attack.style === 'slam' && { world: enemy.world, centre: enemy.position, radius: attack.radius }
  const aim = foe.position
  for (let tick = 0; tick < attack.windup; tick++) {
    if (here) markCircle(game, here)
    yield
  }
  game.events.emit('swing', { fighter: enemy })
  if (here) explode(game, enemy, here, attack)
  else if (attack.style === 'charge') yield* charge(enemy, aim, attack)
  else if (attack.style === 'lob') yield* lob(game, enemy, foe.position, attack)
  else if (attack.style === 'shot') shoot(game, enemy, foe.middle, attack)
  else if (enemy.gapTo(foe) <= attack.range + LUNGE && hasClearLine(enemy.world, enemy.eyes, foe.eyes))
    enemy.wound(foe, attack)
}

/** It runs at where its foe stood when it began to growl, so a step aside is enough. */
function* charge(enemy: InstanceEnemy, aim: Point, attack: Styled<'charge'>): Performance {
  const { range, speed } = attack
  const length = range * CHARGE_OVERSHOOT
  const step = scaled(offset(aim, -enemy.x, -aim.y, -enemy.z), speed / SECOND / (flatDistance(enemy, aim) || 1))
  for (let run = 0; run < length; run += speed / SECOND) {
    const trampled = challengersIn(enemy.world).find((fighter) => enemy.gapTo(fighter) <= LUNGE)
    if (trampled) enemy.wound(trampled, attack)
    if (trampled || !enemy.mover.stepBy(step.x, 0, step.z)) return
    yield
  }
}

function shoot(game: Game, enemy: InstanceEnemy, aim: Point, attack: Styled<'shot'>): void {
  const { looks_like, speed, range, fan, radius } = attack
  const { world, eyes } = enemy
  enemy.face(aim)
  const { x, y, z } = scaled(offset(aim, -eyes.x, -eyes.y, -eyes.z), speed / SECOND / (distance(eyes, aim) || 1))
  for (const degrees of fan) {
    const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)]
    new Projectile(game.nextEntityId(), {
      thrower: enemy,
      item: looks_like,
      velocity: { x: x * cos - z * sin, y, z: x * sin + z * cos },
      gravity: 0,
      ticks: (range * SHOT_OVERSHOOT * SECOND) / speed,
      targetsNear: () => challengersIn(world),
      onEnd(centre, hit) {
        if (radius) explode(game, enemy, { world, centre, radius }, attack)
        else if (hit) enemy.wound(hit, attack)
      },
    })
  }
}

/** A bomb goes over walls, and its landing place is marked while it flies. */
function* lob(game: Game, enemy: InstanceEnemy, centre: Point, attack: Styled<'lob'>): Performance {
  const { looks_like, flight, radius } = attack
  const { world, eyes } = enemy
  const circle = { world, centre, radius }
  const straight = scaled(offset(centre, -eyes.x, -eyes.y, -eyes.z), 1 / flight)
  new Projectile(game.nextEntityId(), {
    thrower: enemy,
    item: looks_like,
    velocity: offset(straight, 0, (LOB_GRAVITY * (flight - 1)) / 2, 0),
    gravity: LOB_GRAVITY,
    ticks: flight,
    isLob: true,
    targetsNear: () => [],
    onEnd: () => explode(game, enemy, circle, attack),
  })
  for (let tick = 0; tick < flight; tick++) {
    markCircle(game, circle)
    yield
  }
}

/** Walls shelter from a blast. */
function explode(game: Game, enemy: InstanceEnemy, circle: Circle, attack: Attack): void {
  const origin = offset(circle.centre, 0, 0.5, 0)
  for (const victim of blast(game, circle))
    if (hasClearLine(circle.world, origin, victim.middle)) enemy.wound(victim, attack)
}
