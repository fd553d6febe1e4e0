import { TOP_LEVEL } from '../../../content/fields'
import { SECOND } from '../../../core/time'
import { companionOf, recallCompanion } from '../../../game/creatures/companions'
import { BOX, teamOf, TRAINER } from '../../../game/creatures/trainer'
import { catchOdds } from '../../../game/creatures/trainer-level'
import { Fight } from '../fight'
import { CUNNING } from '../habits'
import { raise } from '../trainer'
import { Opportunist } from './opportunist'
import { Rush } from './rush'
import { bestFor } from './tricks'

/** Lives off creatures far above its own, and leaves the work to its sword. */
export class Poacher extends Opportunist {
  protected trainOtherwise(): void {
    const foe = this.stalk(teamOf(this.sandbox.player)[0]!.level + CUNNING.overreach)
    if (foe) this.trainer.fight(foe)
  }
}

/** Trains only its starter, and fills its team with the strongest creatures that it has any hope of catching. */
export class Collector extends Rush {
  protected override hunt(): void {
    const { trainer, starter, teamSize, catches } = this
    const { game, player } = this.sandbox
    const orb = bestFor('orb', game.content.items.all())
    const { reach } = this
    const weakest = catches[teamSize - 2]?.level ?? -Infinity
    const isCatching = orb && teamSize > 1 && reach >= weakest + CUNNING.upgrade
    TRAINER.of(player).team = [starter, ...catches]
    const foe = this.stalk(isCatching ? reach : starter.level + game.rules.battle.danger_levels.deadly - 1)
    if (!foe) return
    // As a strong friend would leave it.
    if (isCatching) foe.health = 1
    trainer.fight(foe, isCatching ? orb : undefined)
    TRAINER.of(player).team = [starter, ...this.catches].slice(0, teamSize)
    BOX.set(player, [])
  }

  /** The highest wild level that is worth their orbs. */
  private get reach(): number {
    const { game, player } = this.sandbox
    let level = Math.max(...game.content.zones.map(({ levels }) => levels[1]))
    while (catchOdds(game, player, level) < CUNNING.minOdds) level--
    return level
  }
}

/** Joins in while a friend fights the strongest creatures on the island. */
export class HangerOn extends Opportunist {
  private readonly friend = this.sandbox.join('Friend')

  protected trainOtherwise(): void {
    const { trainer, friend, sandbox } = this
    const { game } = sandbox
    const foe = this.stalk(TOP_LEVEL)
    if (!foe) return
    friend.gameMode = 'creative'
    TRAINER.of(friend).team = [raise(game.content.lines.get(this.starter.line)!, TOP_LEVEL, game.content)]
    friend.teleport(foe)
    for (let tick = 0; tick < SECOND && !companionOf(friend)?.isAlive; tick++) sandbox.tick()
    // The friend draws its blows, and waits for theirs to land.
    foe.target = companionOf(friend)
    foe.endIdle()
    new Fight(sandbox, foe, 'watching', []).play(SECOND)
    companionOf(friend)?.attack(foe)
    trainer.fight(foe)
    friend.gameMode = 'spectator'
    recallCompanion(friend)
  }
}
