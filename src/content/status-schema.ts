import { z } from 'zod'
import * as field from './fields'

export const STATUSES = ['burn', 'poison', 'sleep', 'paralysis', 'freeze'] as const

export type Status = (typeof STATUSES)[number]
/** One that a move can raise or lower. */
export const STAGED_STATS = ['attack', 'defense', 'speed'] as const
export type StagedStat = (typeof STAGED_STATS)[number]

export const statusId = field.oneOf('status', STATUSES)

/** The `statuses` of rules.json. */
export function statusRules(defined: field.Defined) {
  const status = z.strictObject({
    lasts: field.interval,
    power: field.pointsOrNone.default(0),
    attack: field.multiplier.default(1),
    speed: field.between(0.05, 10).default(1),
    cut_by_blow: field.duration.default(0),
    catch_bonus: field.multiplier,
    on_players: field.timedEffect(defined).extend({ level: z.int().min(1).max(5).default(1) }),
  })
  return z.strictObject({ burn: status, poison: status, sleep: status, paralysis: status, freeze: status })
}

/** The `tactics` of rules.json. */
export const tacticRules = z.strictObject({
  stages: z.strictObject({ per_step: field.between(0, 10), max: z.int().min(1).max(6), last: field.interval }),
  guard: z.strictObject({ stops: field.share, attack_steps: z.int().min(0).max(6) }),
  alert_for: field.duration,
  uncaused_pulse: field.share,
  most_healed: field.between(0, 100),
  bosses: z.strictObject({ stun: field.share, alert_for: field.duration, healing: field.share }),
  dash_speed: field.between(1, 19),
  left_alone: z.strictObject({ tactic_chance: field.share, guard_chance: field.share, heals_below: field.share }),
  scroll_chance: z.strictObject({ raid_boss: field.share, other_raid_leader: field.share }),
})
