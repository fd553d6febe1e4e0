import type { Band } from '../../zones/level-pressure'
import type { Actor } from '../creatures/actor'
import { earnedFrom, shareXp } from '../creatures/victory'
import type { Game } from '../game'
import type { Player } from '../player'
import type { Creature } from '../saved'

/** One player's XP from a stage. It is paid in lumps, since a word for every creep would flood the chat. */
export class XpPurse {
  private due = 0
  /** Theirs only once a boss falls. */
  private staked = 0
  private band: Band | undefined
  private readonly work = new Map<Creature, number>()

  constructor(private readonly game: Game) {}

  add(beaten: Actor, player: Player): void {
    const { xp, band } = earnedFrom(beaten, player)
    const sure = xp * this.game.rules.instances.xp_without_boss
    this.due += sure
    this.staked += xp - sure
    this.band = band
    for (const [creature, damage] of beaten.contributions.get(player.uuid)!.creatures)
      this.work.set(creature, (this.work.get(creature) ?? 0) + damage)
  }

  winStake(): void {
    this.due += this.staked
    this.staked = 0
  }

  pay(player: Player): void {
    // A player who logs in again has the same team, but in new objects.
    const work = new Map([...this.work].filter(([creature]) => player.team.includes(creature)))
    if (work.size === 0) for (const creature of player.team) work.set(creature, 1)
    shareXp(this.game, player, { xp: this.due, band: this.band }, work)
    this.due = 0
  }
}
