import type { WaveEvent } from '../../content/waves/schedule'
import { GATES } from '../../content/waves/terms'
import { flatDistance, type Point } from '../../core/geometry'
import { MINUTE } from '../../core/time'
import type { LivingEntity } from '../../engine/entities/living-entity'
import { projectilesIn } from '../../engine/entities/projectile'
import type { Game } from '../../engine/game'
import type { World } from '../../engine/world/world'
import { type ArenaPlan, BOSS_RING, CENTRE, planArena, ringOf } from '../../world/arena/plan'
import { middleOf } from '../../world/dungeon/floor'
import type { EnemyStats } from '../runs/instance-enemy'
import type { Might } from '../runs/power'
import { Boss } from './boss'
import type { Challenge } from './challenge'
import { Crowd } from './crowd'
import type { Field } from './stage-machine'
import { WaveEnemy } from './wave-enemy'

const PLAIN = { health: 1, damage: 1, scale: 1 }

/** The enemies in one arena. */
export class Horde implements Field<WaveEnemy> {
  enemies: WaveEnemy[] = []
  readonly crowd: Crowd
  private readonly plan: ArenaPlan
  private readonly safeUntil = new WeakMap<LivingEntity, number>()
  /** On the stage's clock. */
  private age = 0

  constructor(
    private readonly game: Game,
    readonly world: World,
    readonly challenge: Challenge,
    /** For the party's power and size. */
    private readonly scaling: Might,
    readonly noteDefeat: (enemy: WaveEnemy) => void,
  ) {
    this.plan = planArena(challenge.stage.arena)
    this.crowd = new Crowd(this.plan)
  }

  get standing(): number {
    return this.enemies.length
  }

  /** It multiplies health and damage. In an endless stage it grows. */
  get danger(): number {
    const { stage, level, rules } = this.challenge
    return level.danger + (stage.endless ? (rules.endless_growth * this.age) / MINUTE : 0)
  }

  tick(clock: number): void {
    this.age = clock
    this.enemies = this.enemies.filter(({ isAlive }) => isAlive)
    this.crowd.locate(this.enemies)
  }

  spawn(event: WaveEvent): WaveEnemy {
    const { game } = this
    const isBoss = event.role === 'boss'
    const at = isBoss ? CENTRE : middleOf(game.random.pick(this.plan.gates[game.random.pick(event.sides)]))
    const enemy = new (event.breed.moves?.length ? Boss : WaveEnemy)(game, this, at, event)
    // Nobody could follow it out of the ring.
    if (isBoss) enemy.mover.mayGoTo = (place) => ringOf(place) + enemy.size.width / 2 <= BOSS_RING
    this.enemies.push(enemy)
    return enemy
  }

  statsOf({ role, name, breed }: WaveEvent): EnemyStats {
    const { raids, rules } = this.challenge
    const boost = role === 'mini_boss' ? rules.mini_boss : PLAIN
    return {
      breed,
      name,
      scale: boost.scale,
      health: breed.health * boost.health * raids.power.enemy_health * this.danger,
      damage: breed.damage * boost.damage * raids.power.enemy_damage * this.danger,
      scaling: this.scaling,
      danger: this.danger,
    }
  }

  /** Whether one of the crowd may land a hit now. If so, the next must wait. */
  mayHit(victim: LivingEntity): boolean {
    const { now } = this.game
    if (now < (this.safeUntil.get(victim) ?? 0)) return false
    this.safeUntil.set(victim, now + this.challenge.rules.grace_after_hit)
    return true
  }

  /** Each runs for the nearest gate, and all are gone within `ticks`. */
  rout(ticks: number): void {
    const exits = GATES.map((gate) => middleOf(this.plan.gates[gate][1]!))
    const nearest = (from: Point) => exits.toSorted((a, b) => flatDistance(from, a) - flatDistance(from, b))[0]!
    for (const enemy of this.enemies) enemy.flee(nearest(enemy), this.game.random.int(Math.floor(ticks / 3), ticks))
    projectilesIn(this.world).clear()
  }
}
