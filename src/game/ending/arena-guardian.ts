import type { Bounty } from '../../engine/entities/mob'
import type { Game } from '../../engine/game'
import type { World } from '../../engine/world/world'
import { Guardian } from '../guardians/guardian'
import type { Post } from '../guardians/posts'

/** A guardian in an instance. Nobody waits for it, and what its defeat brings is up to its trial. */
export class ArenaGuardian extends Guardian {
  constructor(
    game: Game,
    world: World,
    post: Post,
    private readonly onBeaten: (guardian: Guardian) => void,
  ) {
    super(game, post, world)
  }

  override isReadyFor(): boolean {
    return true
  }

  override bountyFor(): Bounty {
    return { xp: this.profile.xp, band: undefined }
  }

  override tick(): void {
    super.tick()
    if (this.isAlive) this.bout?.tick()
  }

  override onReload(): void {
    // A run keeps the content that it began with.
  }

  protected override onDefeat(): void {
    this.onBeaten(this)
  }
}
