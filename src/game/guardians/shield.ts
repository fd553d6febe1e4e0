import type { Shield } from '../../content/phases-schema'
import { offset } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Circle } from '../../engine/abilities/ability'
import { covers } from '../../engine/abilities/circles'
import { DAMAGE_TYPES, type DamageTraits } from '../../engine/combat/damage-types'
import type { DamageSource } from '../../engine/entities/living-entity'
import { STANDING } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { pointsAlong } from '../../engine/motion/figures'
import { type BlockOverlay, floorOverlay } from '../../engine/world/block-overlays'
import { blockState } from '../../minecraft/block-states'
import { Battler } from '../creatures/battler'
import type { Guardian } from './guardian'
import type { Herd } from './herd'
import { placesRound } from './station'

/** A marked place, on which a player must step. */
export interface Seal extends Circle {
  readonly overlay: BlockOverlay
}

/** In blocks. They lie on the guardian's own ground, where nobody can wall them in. */
const SEAL = { distance: 7, radius: 1.5, look: blockState('sea_lantern') }

/** While it is up, the guardian takes no harm. */
export class GuardianShield {
  /** Those that are left. */
  seals: readonly Seal[] = []

  private brokenAt: number | undefined

  constructor(
    private readonly game: Game,
    private readonly guardian: Guardian,
    readonly plan: Shield,
    private readonly herd: Herd | undefined,
  ) {
    this.raise()
  }

  get isUp(): boolean {
    return this.brokenAt === undefined
  }

  get awaitsDodge(): boolean {
    return this.isUp && this.plan.until === 'dodge'
  }

  get isStaggering(): boolean {
    return this.ticksBroken < this.plan.stagger
  }

  /** What will break it. */
  get advice(): string {
    return {
      herd: `beat its herd (${this.herd?.standing.length} left)`,
      seals: `step on the lights (${this.seals.length} left)`,
      dodge: 'dodge its special',
    }[this.plan.until]
  }

  /** Whether it stops this harm, which is then heard and seen. */
  blocks({ type, attacker }: DamageSource): boolean {
    const { game, guardian } = this
    const { isUnstoppable }: DamageTraits = DAMAGE_TYPES[type]
    const levelsAbove = attacker instanceof Battler ? attacker.profile.level - guardian.post.level : 0
    if (!this.isUp || isUnstoppable || attacker?.playerBehind?.gameMode === 'creative') return false
    if (levelsAbove >= game.rules.guardians.shields_fail_above) return false
    game.playSound(guardian, 'item.shield.block')
    return true
  }

  noteDodge(): void {
    if (this.awaitsDodge) this.shatter()
  }

  tick(): void {
    const { game, guardian, plan } = this
    if (!this.isUp) {
      if (this.ticksBroken < (plan.returns_after ?? Infinity)) return
      if (plan.until === 'herd') this.herd?.call()
      return this.raise()
    }
    if (game.every(SECOND / 4, guardian)) this.shine()
    this.seals = this.seals.filter((seal) => !this.isTrodden(seal))
    const isSpent = { herd: !this.herd?.standing.length, seals: this.seals.length === 0, dodge: false }[plan.until]
    if (isSpent) this.shatter()
  }

  private get ticksBroken(): number {
    return this.brokenAt === undefined ? Infinity : this.game.now - this.brokenAt
  }

  private raise(): void {
    const { game, guardian, plan } = this
    this.brokenAt = undefined
    game.playSound(guardian, 'block.beacon.activate')
    if (plan.until !== 'seals') return
    this.seals = placesRound(game, guardian, STANDING, plan.seals, SEAL.distance).map((centre) => {
      const circle = { centre, radius: SEAL.radius }
      return { ...circle, overlay: floorOverlay(guardian.world, circle, SEAL.look) }
    })
  }

  private shatter(): void {
    const { game, guardian } = this
    this.brokenAt = game.now
    game.playSound(guardian, 'block.glass.break', 0.6)
    game.burst(guardian, 'flash', 1)
  }

  /** Any player will do, so one who is waiting can help. */
  private isTrodden(seal: Seal): boolean {
    const { game, guardian } = this
    const { world } = guardian
    if (!world.playersWithin(2 * seal.radius, seal.centre).some((player) => player.canAct && covers(seal, player)))
      return false
    game.events.emit('sound', { world, at: seal.centre, name: 'block.amethyst_block.break' })
    return true
  }

  private shine(): void {
    const { game, guardian } = this
    game.burst(guardian, 'enchanted_hit', 12)
    const beams = this.seals.flatMap(({ centre }) => pointsAlong(centre, offset(centre, 0, 4, 0), 1))
    if (beams.length > 0) game.events.emit('particles', { world: guardian.world, at: beams, name: 'end_rod' })
  }
}
