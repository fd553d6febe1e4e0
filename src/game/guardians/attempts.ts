import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Guardian } from './guardian'

/** One challenger's time in the fight. A death, a logout or a while beyond the leash ends it. */
interface Attempt {
  readonly player: Player
  readonly respawns: number
  lastHereAt: number
}

/** Keeps a guardian from being worn down over many lives, while a friend keeps it busy. */
export class Attempts {
  /** By the challenger's UUID. */
  private readonly attempts = new Map<string, Attempt>()

  constructor(
    private readonly game: Game,
    private readonly guardian: Guardian,
  ) {}

  /** The first blow of an attempt heals the wounds of the one before. */
  noteBlow(player: Player): void {
    const { game, guardian } = this
    if (this.attemptOf(player)) return
    this.attempts.set(player.uuid, { player, respawns: player.respawns, lastHereAt: game.now })
    const earlier = guardian.contributions.get(player.uuid)
    if (!earlier) return
    guardian.contributions.delete(player.uuid)
    guardian.heal(earlier.damage)
    guardian.bout?.rewindToHealth()
    game.actionBar(player, `${guardian.name} has healed the wounds that you gave it before`)
  }

  watch(isHere: (challenger: Player) => boolean): void {
    const { game } = this
    for (const uuid of this.guardian.contributions.keys()) {
      const challenger = game.players.get(uuid)
      if (!challenger) continue
      const isPresent = isHere(challenger)
      // Otherwise a team could rest behind a wall, while the guardian kept its wounds.
      if (isPresent) challenger.lastFoughtAt = game.now
      const attempt = this.attemptOf(challenger)
      if (attempt && (isPresent || challenger.gameMode === 'creative')) attempt.lastHereAt = game.now
    }
  }

  forgetAll(): void {
    this.guardian.contributions.clear()
    this.attempts.clear()
  }

  /** Undefined unless it is still going on. */
  private attemptOf(challenger: Player): Attempt | undefined {
    const { now, rules } = this.game
    const attempt = this.attempts.get(challenger.uuid)
    const isSameLife = attempt?.player === challenger && attempt.respawns === challenger.respawns
    return isSameLife && now - attempt.lastHereAt <= rules.battle.calm_after ? attempt : undefined
  }
}
