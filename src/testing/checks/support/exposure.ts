import type { Content } from '../../../content/content'
import type { Zone } from '../../../content/zones-schema'
import { HOUR, SECOND, formatDuration } from '../../../core/time'
import { ensure, skipped } from '../../findings'
import type { Tester } from '../../harness/tester'
import type { Finding } from '../../types'
import { type Setting, ticksUntilDamage } from './climate'
import { outfitFor } from './roles'

const DAMAGE_TYPES = { cold: 'freeze', heat: 'dry_out' }
/** A client hears of a sprint's harm only at its end, so this is how finely harm is timed. */
const STEP = 2 * SECOND
/** How far a measured time may be from the predicted one. */
const LEEWAY = 0.1

/** Leaves a player in the weather of the zone in which they stand, and watches for harm from heat or cold. */
export class Exposure {
  constructor(
    private readonly tester: Tester,
    private readonly zone: Zone,
    private readonly content: Content,
  ) {}

  /** In ticks, by the content's numbers. */
  predict(hour: Setting['hour'], worn?: number): number {
    return ticksUntilDamage({ zone: this.zone, y: this.tester.bot.entity.position.y, hour, worn }, this.content.rules)
  }

  /** Whether the content makes this place harm a bare player at noon, soon enough to wait for. */
  get isHarmful(): boolean {
    return this.predict('noon') < HOUR
  }

  /** Starts afresh: past the grace period, in full health, and with a neutral body. */
  async begin(hour: Setting['hour'] | number): Promise<void> {
    const { tester } = this
    await tester.command(`/cs playtime add ${this.content.rules.hazards.temperature.grace}t`, /^Added /)
    await tester.command(`/time set ${hour}`, /^Set the time/)
    await tester.heal()
    await tester.command('/gamemode creative', /^Set the game mode/)
    await tester.sprint(1)
    await tester.command('/gamemode survival', /^Set the game mode/)
  }

  /** Bare at noon, harm must come when the content says, and within `window` seconds if that is what it says. */
  async expectDamage(window: readonly [number, number] = [0, Infinity]): Promise<string> {
    const { zone } = this
    const predicted = this.predict('noon')
    const lag = this.content.rules.hazards.temperature.damage_every + SECOND + STEP
    const fitsWindow = predicted >= window[0] * SECOND && predicted + lag <= window[1] * SECOND
    const earliest = Math.max(predicted * (1 - LEEWAY) - SECOND, fitsWindow ? window[0] * SECOND : 0)
    const latest = Math.min(predicted * (1 + LEEWAY) + lag, fitsWindow ? window[1] * SECOND : Infinity)
    const expected = `expected ${seconds(earliest)} to ${seconds(latest)}`

    await this.begin('noon')
    let waited = Math.max(0, Math.floor(earliest / STEP) * STEP)
    const tooSoon = await this.watch(waited)
    ensure(!tooSoon, `${tooSoon!} damage within ${seconds(waited)} in ${zone.name}, ${expected}`)
    let damageType
    for (; !damageType && waited < latest; waited += STEP) damageType = await this.watch(STEP)
    ensure(damageType, `no damage after ${seconds(waited)} in ${zone.name} without gear, ${expected}`)
    const wanted = zone.hazard?.kind === 'cold' ? DAMAGE_TYPES.cold : DAMAGE_TYPES.heat
    ensure(damageType === wanted, `${zone.name} did ${damageType} damage, not ${wanted}`)
    return `first ${damageType} damage after ${seconds(waited)} in ${zone.name} without gear (${expected})`
  }

  /** Sprints, and fails on any harm. `how` is such as "at midnight". */
  async expectNone(ticks: number, how: string): Promise<string> {
    const damageType = await this.watch(ticks)
    ensure(!damageType, `${damageType!} damage within ${formatDuration(ticks)} in ${this.zone.name} ${how}`)
    return `no damage for ${formatDuration(ticks)} in ${this.zone.name} ${how}`
  }

  /** Like `expectNone`, where the content predicts harm after `safeFor`. That must outlast a bare player at noon. */
  async expectRelief(ticks: number, safeFor: number, how: string): Promise<Finding> {
    const bare = this.predict('noon')
    const span = Math.min(Math.max(ticks, 2 * bare), safeFor * (1 - LEEWAY))
    if (span <= bare * (1 + LEEWAY)) return skipped(`the content gives no real relief from ${this.zone.name} ${how}`)
    return this.expectNone(Math.floor(span), how)
  }

  /** Puts on the zone's gear, and expects it to keep harm off at noon. */
  async expectGearToProtect(ticks: number): Promise<Finding> {
    const { tester, zone } = this
    const outfit = outfitFor(zone.hazard!, this.content)
    if (outfit.length === 0) return skipped(`${zone.name} names no gear that can be worn`)
    for (const { id, slot } of outfit) {
      await tester.give(id)
      await tester.wear(id, slot)
    }
    await this.begin('noon')
    const safeFor = this.predict('noon', outfit.length / zone.hazard!.gear.length)
    return this.expectRelief(ticks, safeFor, `wearing ${outfit.map(({ id }) => id).join(', ')}`)
  }

  /** The type of the first harm from the weather in these ticks. */
  private async watch(ticks: number): Promise<string | undefined> {
    const { damage } = this.tester.seen
    const before = damage.length
    await this.tester.sprint(ticks)
    return damage.slice(before).find((type) => Object.values(DAMAGE_TYPES).includes(type))
  }
}

const seconds = (ticks: number): string => `${Math.max(0, Math.round(ticks / SECOND))} s`
