import { SECOND } from '../../core/time'
import type { Game } from '../../engine/game'
import type { BlockOverlay } from '../../engine/world/block-overlays'
import type { PhasePlan } from '../../zones/guardian-rules'
import { Ground } from './ground'
import type { Guardian } from './guardian'
import { Herd } from './herd'
import { GuardianShield } from './shield'

/** All that a phase has brought to the fight. None of it is saved, and all of it goes with this. */
export class Phase {
  readonly herd: Herd | undefined
  readonly shield: GuardianShield | undefined
  readonly ground: Ground | undefined

  constructor(
    private readonly game: Game,
    private readonly guardian: Guardian,
    readonly plan: PhasePlan,
  ) {
    const isOn = () => guardian.isAlive && guardian.bout?.phase === this
    this.herd = plan.herd && new Herd(game, guardian, plan.herd, isOn)
    this.shield = plan.shield && new GuardianShield(game, guardian, plan.shield, this.herd)
    this.ground = plan.ground && new Ground(game, guardian, plan.ground)
  }

  get overlays(): BlockOverlay[] {
    return [...(this.ground?.patches ?? []), ...(this.shield?.seals ?? [])].map(({ overlay }) => overlay)
  }

  get isHealing(): boolean {
    return this.plan.heals > 0 && Boolean(this.shield?.isUp || this.herd?.standing.length)
  }

  tick(): void {
    const { game, guardian } = this
    this.shield?.tick()
    if (game.every(SECOND, guardian) && this.isHealing) {
      guardian.heal(guardian.maxHealth * this.plan.heals)
      game.burst(guardian, 'heart', 4)
    }
    this.ground?.tick()
  }
}
