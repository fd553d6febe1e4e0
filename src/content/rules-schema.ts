import { z } from 'zod'
import * as field from './fields'
import { fightingSchema } from './fighting-schema'
import { ridingSchema } from './riding-schema'
import { special, specials } from './specials-schema'
import { statusRules, tacticRules } from './status-schema'
import { byWeather, gatheringsSchema, weatherSchema } from './weather-schema'

const { between, degrees, distance, duration, interval, multiplier, points, rate, reach, share, speed, weight } = field

/** The numbers that hold in every zone. world/rules.json says what each one means. */
export type Rules = z.output<ReturnType<typeof rulesSchema>>

const count = z.int().min(0).max(1_000_000_000)
const levels = z.int().min(-1000).max(1000)
const freeLevels = z.int().min(0).max(field.TOP_LEVEL)
const days = between(0.01, 100_000)
const odds = between(0, 1_000_000_000)
const perLevel = z.strictObject({ base: points, per_level: rate })

export function rulesSchema(defined: field.Defined) {
  return numbers.extend({
    statuses: statusRules(defined),
    tactics: tacticRules,
    guardians: numbers.shape.guardians.extend({ specials: specials(special(defined)) }),
  })
}

const outmatched = z.strictObject({ free_levels: freeLevels, cut_per_level: share, floor: between(0.01, 1) })

const numbers = z.strictObject({
  $schema: z.string().optional(),
  border_margin: z.int().min(64).max(100_000),
  tagging: z.strictObject({ whole_cluster_area: count, speck_area: count, quiet_hazard_area: count }),
  dealing: z.strictObject({ stat_total_at_level_zero: field.pointsOrNone, stat_total_per_level: multiplier }),
  spawning: z.strictObject({
    distance: field.range(z.number().min(1).max(96)),
    every: interval,
    tries: z.int().min(1).max(64),
    height_falloff: points,
    per_player: count,
    per_chunk: count,
    in_all: count,
    leave_after: duration,
    bright_from: z.int().min(0).max(15),
    air_share: share,
    odds: z.strictObject({ common: weight, uncommon: odds, rare: odds, very_rare: odds }),
    weather: z.strictObject({ draws: byWeather(z.array(field.id)), multiplier }),
  }),
  growth: z.strictObject({
    xp_rate: multiplier,
    xp_to_next_level: z.strictObject({ factor: points, exponent: between(0.001, 5) }),
    health: perLevel,
    gain_per_form: rate,
    moves_known: z.int().min(1).max(100),
  }),
  battle: z.strictObject({
    damage: perLevel,
    own_type_bonus: multiplier,
    strong_multiplier: multiplier,
    weak_multiplier: multiplier,
    luck: field.range(multiplier),
    damage_to_players: rate,
    usual_speed: between(1, 1000),
    move_every: interval,
    run_speed: speed,
    stroll_speed: speed,
    stroll_distance: distance,
    stroll_rest: z.tuple([duration, duration]),
    notice_distance: distance,
    sneaking_notice_distance: distance,
    wild_rest: interval,
    chase_distance: reach,
    calm_after: interval,
    danger_levels: z.strictObject({ risky: levels, deadly: levels }),
    medicine_every: duration,
  }),
  orders: z
    .strictObject({
      reach: z.number().min(1).max(48).default(20),
      power: multiplier.default(1.25),
      heeds_for: duration.prefault('6s'),
      hurry_speed: speed.default(9),
      swap_every: duration.prefault('8s'),
    })
    .prefault({}),
  flight: z.strictObject({
    radius: field.range(z.number().min(1).max(24)),
    height: field.range(z.number().min(1).max(16)),
    speed: speed,
    circles_for: z.tuple([interval, interval]),
    perches_for: z.tuple([interval, interval]),
  }),
  catching: z.strictObject({
    above_trainer: z.strictObject({ free_levels: freeLevels, odds_per_level: between(0.01, 1) }),
    shake_every: interval,
    mercy: duration,
    sighting_distance: z.number().min(0).max(64),
  }),
  trainers: z.strictObject({
    fist: field.weapon,
    outmatched,
    throw_speed: speed,
    follow_distance: field.range(reach),
    dropped_items_last: interval,
    heal_every: interval,
    team_rest: interval,
    camp_radius: distance,
    camp_rest: interval,
    zone_settles_after: duration,
    zone_forgotten_after: duration,
  }),
  weather: weatherSchema,
  events: gatheringsSchema,
  fighting: fightingSchema,
  riding: ridingSchema,
  boats: z
    .strictObject({
      per_player: z.int().min(1).max(256).default(12),
      crowd: z
        .strictObject({ most: z.int().min(1).max(256).default(24), within: between(2, 64).default(16) })
        .prefault({}),
    })
    .prefault({}),
  claims: z.strictObject({
    enabled: z.boolean(),
    first_radius: z.int().min(2).max(32),
    allowance: z.strictObject({ base: count, per_hour: count, max: count }),
    max_per_player: z.int().min(1).max(100),
    max_side: z.int().min(65).max(256),
    lane: z.int().min(2).max(64),
    public_margin: z.int().min(0).max(256),
    containers_per_chunk: z.int().min(2).max(4096),
    containers_per_player: z.int().min(2).max(100_000),
    newcomer_for: duration,
    lapse_after_days: z.strictObject({ newcomer: days, others: days }),
  }),
  instances: z.strictObject({
    level: z.strictObject({ base: field.level, per_danger: rate }),
    xp_rate: z.strictObject({ raid: rate, stage: rate }),
    xp_without_boss: share,
    creatures: z
      .strictObject({ extra_levels: freeLevels.default(40), guard_distance: distance.default(8) })
      .prefault({}),
  }),
  hazards: z.strictObject({
    fade_depth: field.range(between(0, 1000)).refine(([from, to]) => from !== to, 'the two depths must differ'),
    temperature: z.strictObject({
      grace: duration,
      drift: interval,
      recovery: interval,
      comfortable: z.number().min(0).max(100),
      damage: field.pointsOrNone,
      damage_every: interval,
      full_set_protection: share,
      night_chill: degrees,
      water_chill: degrees,
      height_chill: z.strictObject({ above: between(-1000, 1000), per_block: rate, most: degrees }),
      weather_chill: byWeather(degrees),
      fire: z.strictObject({
        warmth: degrees,
        radius: z.int().min(0).max(8),
        sources: z.record(field.blockPattern, share),
      }),
    }),
    poison: z.strictObject({ warning: duration, lasts: interval }),
    others: z.strictObject({ warning: duration, forgotten_after: interval }),
  }),
  guardians: z.strictObject({
    respawn: duration,
    levels_above_band: z.int().min(0).max(field.TOP_LEVEL),
    scale: z.number().min(1).max(2.5),
    health_multiplier: multiplier,
    appear_distance: z.number().min(4).max(64),
    notice_distance: distance,
    leash: reach,
    reward_share: share,
    special_every: interval,
    special_share_for_creatures: share,
    outmatched,
    shields_fail_above: z.int().min(1).max(field.TOP_LEVEL),
  }),
  friends: z
    .strictObject({
      invitation_lasts: interval.prefault('1m'),
      reach: between(2, 64).default(16),
      held_back_to: share.default(0.75),
      trade_settles_after: interval.prefault('3s'),
    })
    .prefault({}),
  duels: z
    .strictObject({
      level: field.level.default(50),
      stat_total: between(4, 4000).default(240),
      speed_weight: share.default(0.4),
      countdown: duration.prefault('3s'),
      time_limit: interval.prefault('5m'),
      radius: between(8, 64).default(24),
      absent_for: interval.prefault('15s'),
      leaps_after: interval.prefault('6s'),
      rating: z
        .strictObject({
          first: count.default(1000),
          most_per_duel: count.default(32),
          most_from_one_rival: count.default(48),
          newcomer_for: duration.prefault('30m'),
        })
        .prefault({}),
    })
    .prefault({}),
  history: z
    .strictObject({
      kept_for: interval.prefault('720h'),
      most_entries: z.int().min(1000).max(1_000_000_000).default(10_000_000),
      pruned_at_once: z.int().min(1).max(10_000).default(200),
      entries_per_player: z
        .strictObject({ burst: z.int().min(1).max(1_000_000_000), per_second: z.number().min(0.1).max(1000) })
        .default({ burst: 20_000, per_second: 4 }),
      undone_per_tick: z.int().min(1).max(1000).default(16),
    })
    .prefault({}),
})
