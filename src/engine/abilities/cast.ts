import { distance, flatDistance, offset, type Point, scaled } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { statFactor } from '../combat/stats'
import type { LivingEntity } from '../entities/living-entity'
import { MAX_MOB_RADIUS, Mob } from '../entities/mob'
import type { Game } from '../game'
import { pointsAlong } from '../motion/figures'
import type { World } from '../world/world'
import type { Ability, Cast, Circle, Circles } from './ability'
import { aimCircles, markCircle } from './circles'
import { applyEffect, type Attack, explode, hit, victimsNear } from './impact'
import { lob, shoot } from './missiles'

/** Each `yield` is the end of a tick. */
type Steps = Generator<undefined, void>

/** The gap at which a charge runs someone down. */
const TRAMPLING_GAP = 0.5

/** A dash that is cut short still strikes across this gap. */
const DASH_REACH = 2

/** Aims an ability, and sounds its warning. The rest happens as the cast is ticked: with no warning, on the first tick. */
export function startCast(game: Game, caster: Mob, ability: Ability, target: LivingEntity): Cast {
  return new MobCast({ game, world: caster.world, ability, caster }, target)
}

/** For a hazard of the place, which nobody casts. */
export function startCastAt(game: Game, world: World, ability: Ability<Circles>, at: Point): Cast {
  const attack = { game, world, ability }
  const { shape, look, warning } = ability
  const circles = aimCircles(game, shape, at, at)
  if (look.warningSound) game.events.emit('sound', { world, at, name: look.warningSound })
  const steps = (function* () {
    yield* warn(attack, circles, warning)
    explode(attack, circles, shape)
  })()
  return { ability, circles, landsAt: game.now + warning, isRecovering: false, tick: () => steps.next().done === true }
}

class MobCast implements Cast {
  readonly ability: Ability
  circles: readonly Circle[] = []
  landsAt = 0
  isRecovering = false
  private readonly steps: Steps

  constructor(
    private readonly attack: Required<Attack>,
    private target: LivingEntity,
  ) {
    this.ability = attack.ability
    this.steps = this.run(this.takeAim())
  }

  tick(): boolean {
    return this.steps.next().done === true
  }

  private *run(firstAim: Point): Steps {
    const { game, caster } = this.attack
    const { id, condition, times = 1, recovery = 0 } = this.ability
    yield* this.strike(firstAim)
    for (let done = 1; done < times && caster.target && this.target.isVulnerable; done++)
      yield* this.strike(this.takeAim())
    if (condition.cooldown) caster.readyAt.set(id, game.now + condition.cooldown / statFactor(game, caster, 'speed'))
    this.isRecovering = true
    for (let tick = 0; tick < recovery; tick++) yield
  }

  /** Returns where the target stands. */
  private takeAim(): Point {
    const { game, caster } = this.attack
    const { shape, warning, look } = this.ability
    const aim = this.target.position
    this.landsAt = game.now + warning
    if (warning > 0) {
      caster.mover.stop()
      caster.face(aim)
    }
    if (look.warningSound) game.playSound(caster, look.warningSound)
    if (shape.kind === 'circles') this.circles = aimCircles(game, shape, caster.position, aim)
    return aim
  }

  private *strike(aim: Point): Steps {
    const { attack } = this
    const { game, caster } = attack
    const { shape, warning, look, ownEffects = [] } = this.ability
    yield* warn(attack, this.circles, warning)
    const target = this.currentTarget()
    game.events.emit('swing', { entity: caster })
    if (look.sound) game.playSound(caster, look.sound.name, look.sound.pitch)
    for (const effect of ownEffects) applyEffect(attack, effect, caster)
    switch (shape.kind) {
      case 'self':
        if (look.particles) game.burst(caster, look.particles.name, look.particles.count)
        break
      case 'dash':
        yield* this.dash(shape)
        break
      case 'target':
        if (shape.reach === undefined || (caster.gapTo(target) <= shape.reach && caster.canSee(target)))
          this.hitTarget()
        break
      case 'circles':
        explode(attack, this.circles, shape)
        break
      case 'charge':
        yield* this.charge(aim, shape)
        break
      case 'shot':
        shoot(attack, shape, target.middle)
        break
      case 'lob':
        this.circles = [{ centre: target.position, radius: shape.radius }]
        lob(attack, shape.item, this.circles[0]!, shape.flight)
        yield* warn(attack, this.circles, shape.flight)
    }
    this.circles = []
  }

  /** A creature that is swapped in takes the blow that was meant for the one it relieves. */
  private currentTarget(): LivingEntity {
    const { target: next } = this.attack.caster
    const { isAlive, health, playerBehind } = this.target
    if (!isAlive && health > 0 && next instanceof Mob && next.owner === playerBehind) this.target = next
    return this.target
  }

  private hitTarget(): void {
    const { attack, target } = this
    const { game, world, caster } = attack
    const { particles } = this.ability.look
    if (target.world !== world || !game.mayHarm(caster, target)) return
    if (particles) {
      const trail = pointsAlong(caster.middle, target.middle, 1)
      game.events.emit('particles', { world, at: trail, name: particles.name, count: 3, spread: 0.15 })
      game.burst(target, particles.name, particles.count)
    }
    hit(attack, target)
  }

  private *dash({ speed, length }: { speed: number; length: number }): Steps {
    const { game, caster } = this.attack
    const { mover } = caster
    mover.stop()
    for (let run = 0; run < length && caster.gapTo(this.currentTarget()) > TRAMPLING_GAP; run += speed / SECOND) {
      const { target } = this
      const { x, y, z } = scaled(
        offset(target, -caster.x, -caster.y, -caster.z),
        speed / SECOND / distance(caster, target),
      )
      caster.face(target)
      if (!mover.stepBy(x, mover.gait.flies || mover.gait.swims ? y : 0, z)) break
      game.burst(caster, 'cloud', 2)
      yield
    }
    if (caster.gapTo(this.currentTarget()) <= DASH_REACH && caster.canSee(this.target)) this.hitTarget()
  }

  /** It runs at where its target stood when the warning began, so a step aside is enough. */
  private *charge(aim: Point, { speed, length }: { speed: number; length: number }): Steps {
    const { attack } = this
    const { caster } = attack
    const step = scaled(offset(aim, -caster.x, -aim.y, -caster.z), speed / SECOND / (flatDistance(caster, aim) || 1))
    for (let run = 0; run < length; run += speed / SECOND) {
      const trampled = victimsNear(attack, caster, MAX_MOB_RADIUS).find((each) => caster.gapTo(each) <= TRAMPLING_GAP)
      if (trampled) hit(attack, trampled)
      if (trampled || !caster.mover.stepBy(step.x, 0, step.z)) return
      yield
    }
  }
}

function* warn({ game, world, ability: { look } }: Attack, circles: readonly Circle[], ticks: number): Steps {
  for (let left = ticks; left > 0; left--) {
    for (const circle of circles) markCircle(game, world, circle)
    if (look.fallSpeed) {
      const height = left * look.fallSpeed
      const at = circles.map(({ centre }) => offset(centre, 0, height, 0))
      game.events.emit('particles', { world, at, name: 'flame', count: 12, spread: 0.3 })
    }
    yield
  }
}
