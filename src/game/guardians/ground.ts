import { offset, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Circle } from '../../engine/abilities/ability'
import { covers } from '../../engine/abilities/circles'
import { damage } from '../../engine/combat/damage'
import { addEffect } from '../../engine/combat/effects'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Game } from '../../engine/game'
import { type BlockOverlay, floorOverlay } from '../../engine/world/block-overlays'
import { blockState } from '../../minecraft/block-states'
import { colored } from '../../minecraft/text'
import type { PhasePlan } from '../../zones/guardian-rules'
import { companionOf } from '../creatures/companions'
import type { Guardian } from './guardian'

type GroundPlan = NonNullable<PhasePlan['ground']>

/** A circle of changed ground. No block of the world changes: it is only shown. */
export interface Patch extends Circle {
  readonly overlay: BlockOverlay
  readonly formedAt: number
}

/** Beyond this, the oldest goes, so that a crowd cannot make work without end. */
const MAX_PATCHES = 32

/** The harmful ground of one phase. */
export class Ground {
  patches: readonly Patch[] = []

  private nextPatchesAt: number
  /** For how many seconds on end each player has been harmed. */
  private stays = new Map<LivingEntity, number>()

  constructor(
    private readonly game: Game,
    private readonly guardian: Guardian,
    private readonly plan: GroundPlan,
  ) {
    this.nextPatchesAt = game.now
  }

  noteStrike(circles: readonly Circle[]): void {
    if (this.plan.under === 'specials') this.form(circles.map(({ centre }) => centre))
  }

  tick(): void {
    const { game, guardian, plan } = this
    if (game.now >= this.nextPatchesAt) {
      this.nextPatchesAt = game.now + plan.every
      const over = { trainers: guardian.challengers, guardian: [guardian], specials: [] }[plan.under]
      this.form(over.map(({ position }) => position))
    }
    if (!game.every(SECOND, guardian)) return
    this.patches = this.patches.filter(({ formedAt }) => game.now < formedAt + plan.lasts)
    this.smoulder()
    this.harmThoseIn(this.patches.filter(({ formedAt }) => game.now >= formedAt + plan.warning))
  }

  private get type(): string {
    return this.plan.type ?? this.guardian.profile.types[0]!
  }

  private form(centres: readonly Point[]): void {
    const { game, guardian, plan } = this
    const { world } = guardian
    const formed = centres.map((centre) => {
      const circle = { centre, radius: plan.radius }
      game.events.emit('sound', { world, at: centre, name: 'block.sculk.spread' })
      return { ...circle, overlay: floorOverlay(world, circle, blockState(plan.block)), formedAt: game.now }
    })
    this.patches = [...this.patches, ...formed].slice(-MAX_PATCHES)
  }

  /** So that a patch also shows in water, in the air and under snow. */
  private smoulder(): void {
    const { game, guardian, plan, patches } = this
    if (patches.length === 0) return
    game.events.emit('particles', {
      world: guardian.world,
      at: patches.map(({ centre }) => offset(centre, 0, 0.5, 0)),
      name: game.content.types.get(this.type)!.particle,
      count: Math.ceil(12 * plan.radius),
      spread: plan.radius / 2,
    })
  }

  /** A player takes more with each second, so that no armour lets them stay. Those who only watch are spared. */
  private harmThoseIn(patches: readonly Patch[]): void {
    const { game, guardian, plan, type } = this
    const isIn = (victim: LivingEntity) => patches.some((patch) => covers(patch, victim))
    const harm = (victim: LivingEntity, share: number) =>
      damage(game, victim, guardian.damageTo(victim, { type, power: plan.power * share }), {
        type: 'mob_attack',
        attacker: guardian,
      })
    const { challengers } = guardian
    this.stays = new Map(challengers.filter(isIn).map((player) => [player, (this.stays.get(player) ?? 0) + 1]))
    for (const companion of challengers.map(companionOf)) {
      if (!companion?.isAlive || !isIn(companion)) continue
      // It does not step out by itself, and its trainer is watching their own feet.
      game.actionBar(companion.owner, colored('red', `The ground is hurting ${companion.name}! Call it back`))
      harm(companion, 1)
    }
    for (const [player, seconds] of this.stays)
      if (harm(player, seconds) && plan.inflicts) addEffect(game, player, plan.inflicts.effect, plan.inflicts.duration)
  }
}
