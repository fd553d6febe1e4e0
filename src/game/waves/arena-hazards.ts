import type { Point } from '../../core/geometry'
import type { Ability, Cast, Circles, Look, Trigger } from '../../engine/abilities/ability'
import { startCastAt } from '../../engine/abilities/cast'
import { isTriggered, type Occasion } from '../../engine/abilities/conditions'
import type { Game } from '../../engine/game'
import type { World } from '../../engine/world/world'
import { CENTRE } from '../../world/arena/plan'
import { toPoints } from '../runs/power'
import type { Challenge } from './challenge'

/** In blocks a tick. */
const METEOR_SPEED = 0.6

/** What sets the hardest difficulties apart: enemies that blow up, and meteors. Each is marked before it lands. */
export class ArenaHazards {
  private readonly abilities: readonly Ability<Circles>[]
  private casts: Cast[] = []

  constructor(
    private readonly game: Game,
    private readonly world: World,
    challenge: Challenge,
  ) {
    this.abilities = abilitiesOf(challenge)
  }

  noteDefeat(at: Point): void {
    this.trigger({ on: 'defeat' }, [at])
  }

  /** Call it on each tick of battle. */
  tick(clock: number): void {
    const players = [...this.world.players].filter(({ canAct }) => canAct)
    this.trigger({ on: 'clock', ticks: clock + 1 }, players)
    this.casts = this.casts.filter((cast) => !cast.tick())
  }

  defuse(): void {
    this.casts = []
  }

  private trigger(occasion: Occasion, places: readonly Point[]): void {
    const { game, world } = this
    for (const ability of this.abilities.filter((each) => isTriggered(game, each, occasion)))
      for (const { x, z } of places) this.casts.push(startCastAt(game, world, ability, { x, y: CENTRE.y, z }))
  }
}

function abilitiesOf({ level, rules, raids }: Challenge): Ability<Circles>[] {
  const blast = (name: 'burst' | 'meteor', trigger: Trigger, look: Look): Ability<Circles> => ({
    id: name,
    name,
    trigger,
    condition: {},
    shape: { kind: 'circles', aim: 'target', radius: rules[name].radius, passesWalls: true },
    warning: rules[name].warning,
    // A creature cannot be told to step aside.
    effects: [{ kind: 'damage', only: 'player', power: toPoints(rules[name].damage, raids) }],
    look,
  })
  const { burst_chance: chance, meteors_every: every } = level
  return [
    blast('burst', { on: 'defeat', chance }, { warningSound: 'entity.creeper.primed' }),
    ...(every
      ? [blast('meteor', { on: 'clock', every }, { warningSound: 'entity.ghast.shoot', fallSpeed: METEOR_SPEED })]
      : []),
  ]
}
