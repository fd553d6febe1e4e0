import type { Move } from '../../content/move-schema'
import type { Cast, Circle } from '../../engine/abilities/ability'
import { covers } from '../../engine/abilities/circles'
import type { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { companionOf, type SentOut } from '../../game/creatures/companions'
import { callBack, orderMove, sendIn } from '../../game/creatures/orders'
import { chooseMove } from '../../game/creatures/tactics'
import { Guardian } from '../../game/guardians/guardian'
import { ORDERS } from './habits'

/** What a person makes of one warning. */
interface Warning {
  readonly circles: readonly Circle[]
  /** Infinity if they miss it. */
  readonly seenAt: number
}

/** A person's orders in one fight. They are the ones that the keys give, and the game may refuse them. */
export class Commander {
  private nextOrderAt: number
  private warning: Warning | undefined

  constructor(
    private readonly game: Game,
    private readonly player: Player,
  ) {
    this.nextOrderAt = game.now + ORDERS.reaction
  }

  /** `enemy` is the one to watch for warnings, and `target` the one to attack. */
  command(enemy: Mob, target: Mob): void {
    const { game, player } = this
    const companion = companionOf(player)
    const isWarned = this.notices(enemy.cast?.circles ?? [])
    if (!companion?.isAlive || game.now < this.nextOrderAt) return
    const order = isWarned ? this.defence(companion, enemy.cast!) : this.offence(companion, target)
    if (!order) return
    order()
    this.nextOrderAt = game.now + ORDERS.pause
  }

  private notices(circles: readonly Circle[]): boolean {
    const { now, random } = this.game
    if (circles.length === 0) {
      // It takes as long to see that the danger is over.
      if (this.warning) this.nextOrderAt = Math.max(this.nextOrderAt, now + ORDERS.reaction)
      this.warning = undefined
    } else if (this.warning?.circles !== circles) {
      this.warning = { circles, seenAt: random.chance(ORDERS.heeds) ? now + ORDERS.reaction : Infinity }
    }
    return now >= (this.warning?.seenAt ?? Infinity)
  }

  /** A creature in a circle guards if it can, and is otherwise called back. */
  private defence(companion: SentOut, { circles, landsAt }: Cast): Order | undefined {
    const { game, player } = this
    if (companion.orders.isCalledBack || companion.battleState.isGuarding) return undefined
    if (!circles.some((circle) => covers(circle, companion))) return undefined
    const guard = this.readyMoves(companion).find(({ guards }) => guards)
    if (!guard) return () => callBack(game, player)
    return landsAt - game.now < guard.guards! - 1 ? () => orderMove(game, player, guard) : undefined
  }

  private offence(companion: SentOut, target: Mob): Order | undefined {
    const { game, player } = this
    const { isCalledBack, next } = companion.orders
    // Against a shield it can do no good, unless to draw the blows from its trainer.
    if (target instanceof Guardian && target.bout?.phase?.shield?.isUp && target.target === companion)
      return isCalledBack ? undefined : () => callBack(game, player)
    if (next && companion.target === target) return undefined
    const ready = this.readyMoves(companion).filter(({ guards }) => !guards)
    if (ready.length === 0) return isCalledBack ? () => sendIn(game, player, target) : undefined
    const move = game.random.chance(ORDERS.slips) ? game.random.pick(ready) : chooseMove(game, companion, target, ready)
    return move && (() => orderMove(game, player, move, target))
  }

  /** Those whose cooldowns will be over by its next turn. */
  private readyMoves({ profile, readyAt, nextCastAt }: SentOut): Move[] {
    const by = (move: Move) => (move.guards ? this.game.now : Math.max(this.game.now, nextCastAt))
    return profile.moves.filter((move) => (readyAt.get(move.id) ?? 0) <= by(move))
  }
}

type Order = () => unknown
