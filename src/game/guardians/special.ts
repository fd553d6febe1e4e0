import type { GuardianSpecial } from '../../content/rules-schema'
import { type Point, flatDistance, offset } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Actor, Fighter } from '../creatures/actor'
import { strike } from '../creatures/battle'
import type { Game } from '../game'

const REDRAW_EVERY = SECOND / 4
const MARKS_PER_BLOCK = 5

/** A telegraphed move: a circle is marked, and whoever is still in it at the end is struck, whatever lies between. */
export class Special {
  readonly move: GuardianSpecial
  private readonly centre: Point
  private ticksLeft: number

  constructor(
    private readonly game: Game,
    private readonly user: Actor,
    foe: Fighter,
  ) {
    const reaching = game.rules.guardians.specials.filter((move) => move.aim === 'target' || covers(move, user, foe))
    this.move = game.random.pick(reaching)
    this.centre = (this.move.aim === 'self' ? user : foe).position
    this.ticksLeft = this.move.warning
    game.playSound(user, 'entity.warden.sonic_charge')
  }

  /** Returns whether the move is over. */
  tick(): boolean {
    const { game, user, move, centre } = this
    const { world } = user
    if (this.ticksLeft-- > 0) {
      if (game.every(REDRAW_EVERY))
        game.events.emit('particles', { world, at: ring(centre, move.radius), name: 'flame' })
      return false
    }
    game.events.emit('particles', { world, at: [centre], name: 'explosion', count: 12, spread: move.radius / 2 })
    game.events.emit('sound', { world, at: centre, name: 'entity.generic.explode' })
    const challengers = [...world.players].flatMap((player) => (player.companion ? [player, player.companion] : player))
    for (const victim of challengers.filter((fighter) => covers(move, centre, fighter))) {
      const power =
        victim.kind === 'player' ? move.power : move.power * game.rules.guardians.special_share_for_creatures
      strike(game, user, victim, { type: user.profile.line.types[0]!, power })
    }
    return true
  }
}

function covers({ radius }: GuardianSpecial, centre: Point, fighter: Point): boolean {
  return flatDistance(centre, fighter) <= radius && Math.abs(centre.y - fighter.y) <= radius
}

function ring(centre: Point, radius: number): Point[] {
  const marks = Math.round(radius * MARKS_PER_BLOCK)
  return Array.from({ length: marks }, (_, mark) => {
    const angle = (2 * Math.PI * mark) / marks
    return offset(centre, Math.cos(angle) * radius, 0.3, Math.sin(angle) * radius)
  })
}
