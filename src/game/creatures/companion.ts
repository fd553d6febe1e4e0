import { type Point, distance, offset } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { type Text, colored } from '../../minecraft/text'
import type { Game } from '../game'
import { WALK } from '../motion/gait'
import type { Player } from '../player'
import type { Creature } from '../saved'
import { Actor, type Fighter } from './actor'
import { fight, runSpeedOf } from './battle'
import { nameTag } from './name-tag'
import type { CreatureProfile } from './profile'
import { leadOf, profileOfMember } from './team'

/** A sprinting player's speed, in blocks a second. */
const HURRY_SPEED = 5.6
const BESIDE = [-1, 1, 0].flatMap((x) => [-1, 1, 0].map((z) => ({ x, z })))

/** A trainer's lead creature, out in the world. */
export class Companion extends Actor<CreatureProfile> {
  constructor(
    game: Game,
    override readonly trainer: Player,
    readonly creature: Creature,
    profile: CreatureProfile,
    at: Point,
  ) {
    super(game, trainer.world, at, profile, WALK, creature)
  }

  nameTag(): Text {
    return nameTag(this, 'aqua', `${this.trainer.name}'s ${this.name}`)
  }

  attack(foe: Fighter): void {
    this.engage(foe)
  }

  /** Like `attack`, unless it is busy with another foe. */
  defend(attacker: Fighter): void {
    if (!this.target) this.engage(attacker)
  }

  protected think(): void {
    const { game, trainer, target } = this
    const [near, tooFar] = game.rules.trainers.follow_distance
    const behind = distance(this, trainer)
    if (behind > tooFar) return this.remove()
    if (target && game.now - this.lastFoughtAt > game.rules.battle.calm_after) return this.calmDown()
    if (target) return fight(game, this, target)
    const gap = this.gapTo(trainer)
    if (gap > near) this.mover.goTo(trainer, Math.max(runSpeedOf(this.game, this), (HURRY_SPEED * gap) / (2 * near)))
    else if (gap < near / 2) this.mover.stop()
  }

  protected onAttacked(attacker: Fighter): void {
    this.defend(attacker)
  }

  protected onDefeat(): void {
    this.creature.fainted = true
    this.game.tell(this.trainer, colored('red', `${this.name} fainted!`))
  }
}

/** Keeps the right creature out: the lead, as it is now, beside its trainer. */
export function tendCompanion(game: Game, player: Player): void {
  const lead = player.canAct ? leadOf(game, player) : undefined
  const out = player.companion
  if (out?.isAlive && out.creature === lead && out.profile.level === lead.level) return
  // One that fainted is left to keel over.
  if (out?.isAlive) out.remove()
  if (!lead) player.companion = undefined
  else if (game.every(SECOND / 4, player)) sendOut(game, player, lead)
}

function sendOut(game: Game, player: Player, lead: Creature): void {
  const profile = profileOfMember(game, lead)!
  const apart = 1 + profile.size.width / 2
  const places = BESIDE.map(({ x, z }) =>
    WALK.step(player.world, profile.size, offset(player, x * apart, 0, z * apart)),
  )
  const at = places.find((place) => place !== undefined)
  if (!at) return
  const foe = player.companion?.target
  player.companion = new Companion(game, player, lead, profile, at)
  if (foe && distance(foe, player) <= game.rules.battle.chase_distance) player.companion.attack(foe)
  game.events.emit('particles', {
    world: player.world,
    at: [player.companion.middle],
    name: 'poof',
    count: 8,
    spread: 0.3,
  })
}
