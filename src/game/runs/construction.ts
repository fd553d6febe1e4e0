import type { Game } from '../../engine/game'
import { World } from '../../engine/world/world'
import type { Encounter, InstanceRequest, Party } from './encounter'
import { instanceRules } from './instance-rules'

/** One instance while it is built off the tick. */
export class Construction {
  readonly world: World
  /** What opens the place, or why it failed. Undefined while the work goes on. */
  outcome: ((party: Party) => Encounter) | Error | undefined
  private isAbandoned = false

  /** `serial` sets its world's name apart from every other's. */
  constructor(
    private readonly game: Game,
    request: InstanceRequest,
    serial: string,
  ) {
    this.world = new World(
      `cobblesurvival:${request.kind === 'floor' ? 'raid' : 'stage'}_${serial}`,
      instanceRules(game),
    )
    request.build(game.instances, this.world).then(
      (open) => this.finish(open),
      (error: unknown) => this.finish(error as Error),
    )
  }

  abandon(): void {
    this.isAbandoned = true
    this.game.instances.free(this.world)
  }

  private finish(outcome: Construction['outcome']): void {
    this.outcome = outcome
    // One that was abandoned while it was still being planned has started on its chunks since.
    if (this.isAbandoned) this.game.instances.free(this.world)
  }
}
