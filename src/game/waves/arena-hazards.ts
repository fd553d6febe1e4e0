import type { Waves } from '../../content/waves/waves-schema'
import { type Point, offset } from '../../core/geometry'
import { CENTRE } from '../../world/arena/plan'
import { type Circle, blast, markCircle } from '../../engine/abilities/circles'
import type { Game } from '../../engine/game'
import { toPoints } from '../runs/power'
import { hurtPlayer } from '../../engine/combat/damage'
import type { World } from '../../engine/world/world'
import type { Challenge } from './challenge'

type Peril = Waves['rules']['burst']

/** In blocks a tick. */
const METEOR_SPEED = 0.6

/** What sets the hardest difficulties apart: enemies that blow up, and meteors. Each is marked before it lands. */
export class ArenaHazards {
  private fuses: { circle: Circle; peril: Peril; ticksLeft: number }[] = []

  constructor(
    private readonly game: Game,
    private readonly world: World,
    private readonly challenge: Challenge,
  ) {}

  noteDefeat(at: Point): void {
    const { level, rules } = this.challenge
    if (this.game.random.chance(level.burst_chance)) this.light(at, rules.burst, 'entity.creeper.primed')
  }

  /** Call it on each tick of battle. */
  tick(clock: number): void {
    const { game, world } = this
    const { level, rules, raids } = this.challenge
    if (level.meteors_every && (clock + 1) % level.meteors_every === 0) {
      for (const player of world.players) if (player.canAct) this.light(player, rules.meteor, 'entity.ghast.shoot')
    }
    for (const fuse of this.fuses) {
      const { circle, peril } = fuse
      if (--fuse.ticksLeft > 0) {
        markCircle(game, circle)
        const at = [offset(circle.centre, 0, fuse.ticksLeft * METEOR_SPEED, 0)]
        if (peril === rules.meteor) game.events.emit('particles', { world, at, name: 'flame', count: 12, spread: 0.3 })
        continue
      }
      const harm = { type: 'mob_attack', amount: toPoints(peril.damage, raids) } as const
      // A creature cannot be told to step aside.
      for (const victim of blast(game, circle)) if (victim.kind === 'player') hurtPlayer(game, victim, harm)
    }
    this.fuses = this.fuses.filter(({ ticksLeft }) => ticksLeft > 0)
  }

  defuse(): void {
    this.fuses = []
  }

  private light({ x, z }: Point, peril: Peril, sound: string): void {
    const { game, world } = this
    const centre = { x, y: CENTRE.y, z }
    this.fuses.push({ circle: { world, centre, radius: peril.radius }, peril, ticksLeft: peril.warning })
    game.events.emit('sound', { world, at: centre, name: sound })
  }
}
