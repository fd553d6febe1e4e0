import type { BossMove } from '../../content/waves/waves-schema'
import { attachment } from '../../core/attachment'
import { SECOND } from '../../core/time'
import type { Ability } from '../../engine/abilities/ability'
import { startCast } from '../../engine/abilities/cast'
import { isReady, reaches } from '../../engine/abilities/conditions'
import type { LivingEntity } from '../../engine/entities/living-entity'
import { colored } from '../../minecraft/text'
import { abilityOfAttack } from '../runs/enemy-abilities'
import { WaveEnemy } from './wave-enemy'

/** After a move it stands still, which is the time to hit it. */
const WINDED_FOR = 1.5 * SECOND

const abilityOf = attachment(({ name, below, times, attack }: BossMove): Ability => {
  const plain = abilityOfAttack(attack)
  const condition = { ...plain.condition, cooldown: attack.cooldown, belowHealth: below }
  return { ...plain, id: name, name, condition, times, recovery: WINDED_FOR }
})

/** An enemy with moves besides its plain attack. It calls each one out, and gains more as it weakens. */
export class Boss extends WaveEnemy {
  private readonly moves = this.event.breed.moves?.map(abilityOf) ?? []

  /** The one under way. */
  get move(): Ability | undefined {
    return this.cast?.isRecovering ? undefined : this.moves.find((move) => move === this.cast?.ability)
  }

  protected override fight(foe: LivingEntity): boolean {
    const { game } = this
    const move = this.moves.findLast((each) => isReady(game, this, each) && reaches(this, each, foe))
    if (!move || game.now < this.nextCastAt) return super.fight(foe)
    for (const player of this.world.players) game.actionBar(player, colored('red', `${this.name}: ${move.name}!`))
    this.cast = startCast(game, this, move, foe)
    return true
  }
}
