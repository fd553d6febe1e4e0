import type { GuardianSpecial } from '../../content/rules-schema'
import type { Fighter } from '../creatures/actor'
import { type Battler, strike } from '../creatures/battle'
import { type Circle, blast, covers, markCircle } from '../creatures/blasts'
import type { Game } from '../game'

/** A telegraphed move: a circle is marked, and whoever is still in it at the end is struck, whatever lies between. */
export class Special {
  readonly move: GuardianSpecial
  private readonly circle: Circle
  private ticksLeft: number

  constructor(
    private readonly game: Game,
    private readonly user: Battler,
    foe: Fighter,
  ) {
    const circleOf = ({ aim, radius }: GuardianSpecial) => ({
      world: user.world,
      centre: (aim === 'self' ? user : foe).position,
      radius,
    })
    this.move = game.random.pick(game.rules.guardians.specials.filter((move) => covers(circleOf(move), foe)))
    this.circle = circleOf(this.move)
    this.ticksLeft = this.move.warning
    game.playSound(user, 'entity.warden.sonic_charge')
  }

  /** Returns whether the move is over. */
  tick(): boolean {
    const { game, user, move } = this
    if (this.ticksLeft-- > 0) {
      markCircle(game, this.circle)
      return false
    }
    for (const victim of blast(game, this.circle)) {
      const share = victim.kind === 'player' ? 1 : game.rules.guardians.special_share_for_creatures
      strike(game, user, victim, { type: user.profile.types[0]!, power: move.power * share })
    }
    return true
  }
}
