import type { LivingEntity } from '../../../engine/entities/living-entity'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { colored } from '../../../minecraft/text'
import type { Battler } from '../../creatures/battler'
import { placeBeside } from '../../creatures/companion'
import { ashore } from '../../creatures/profile'
import { newCreature, profileOfMember } from '../../creatures/team'
import type { Creature } from '../../creatures/trainer'
import type { Duellist } from '../../duels/duellist'
import type { Trainer } from '../cast'
import type { Person } from '../person'
import { OpponentCreature } from './opponent-creature'

/** A trainer's side of one duel. Each challenger meets a team of their own, so any number can fight at once. */
export class Opponent implements Duellist {
  readonly team: Creature[]
  private out: OpponentCreature | undefined

  constructor(
    private readonly game: Game,
    readonly body: Person,
    readonly trainer: Trainer,
    readonly challenger: Player,
  ) {
    this.team = trainer.team.map(({ line, level }) => newCreature(line, level, game.content))
  }

  get fighter(): OpponentCreature | undefined {
    return this.out?.isAlive ? this.out : undefined
  }

  /** The trainer is left out, since they may stand in other duels too. */
  includes(entity: LivingEntity): boolean {
    return entity === this.out
  }

  /** The first creature comes out on the next tick, after the duel has been announced. */
  enter(): void {}

  /** The next comes out once the last has keeled over. Room or no room, it comes, or a wall would win the duel. */
  sendOut(): void {
    const { game, body, challenger, out } = this
    const next = this.team.find(({ fainted }) => !fainted)
    if (!next || (out && body.world.mobs.has(out))) return
    const profile = ashore(profileOfMember(game, next)!)
    const at = placeBeside(body, profile) ?? placeBeside(challenger, profile) ?? challenger.position
    this.out = new OpponentCreature(game, body, next, profile, at)
    game.tell(challenger, colored('yellow', `${body.name} sends out ${profile.name} Lv ${profile.level}!`))
  }

  fight(foe: Battler): void {
    this.fighter?.attack(foe)
  }

  isAfter(): boolean {
    return true
  }

  leave(): void {
    this.fighter?.remove()
  }
}
