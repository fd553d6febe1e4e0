import { z } from 'zod'
import * as field from './fields'
import { special, specials } from './specials-schema'

const { duration, interval, nonNegative, positive, share } = field

/** The numbers that hold in every zone. world/rules.json says what each one means. */
export type Rules = z.output<typeof rulesSchema>

const count = z.int().min(0)
const perLevel = z.strictObject({ base: positive, per_level: nonNegative })

export const rulesSchema = z.strictObject({
  $schema: z.string().optional(),
  tagging: z.strictObject({ whole_cluster_area: count, speck_area: count, quiet_hazard_area: count }),
  dealing: z.strictObject({ stat_total_at_level_zero: nonNegative, stat_total_per_level: positive }),
  spawning: z.strictObject({
    distance: field.range(z.number().min(1).max(96)),
    every: interval,
    tries: z.int().min(1).max(64),
    height_falloff: positive,
    per_player: count,
    per_chunk: count,
    in_all: count,
    leave_after: duration,
    bright_from: z.int().min(0).max(15),
    air_share: share,
    odds: z.strictObject({ common: positive, uncommon: nonNegative, rare: nonNegative, very_rare: nonNegative }),
  }),
  growth: z.strictObject({
    xp_rate: positive,
    xp_to_next_level: z.strictObject({ factor: positive, exponent: positive }),
    health: perLevel,
    gain_per_form: nonNegative,
    moves_known: z.int().min(1),
  }),
  battle: z.strictObject({
    damage: perLevel,
    own_type_bonus: positive,
    strong_multiplier: positive,
    weak_multiplier: positive,
    luck: field.range(positive),
    damage_to_players: nonNegative,
    usual_speed: positive,
    move_every: interval,
    run_speed: positive,
    stroll_speed: positive,
    stroll_distance: nonNegative,
    stroll_rest: z.tuple([duration, duration]),
    notice_distance: nonNegative,
    sneaking_notice_distance: nonNegative,
    wild_rest: interval,
    chase_distance: positive,
    calm_after: interval,
    danger_levels: z.strictObject({ risky: z.int(), deadly: z.int() }),
  }),
  flight: z.strictObject({
    radius: field.range(z.number().min(1).max(24)),
    height: field.range(z.number().min(1).max(16)),
    speed: positive,
    circles_for: z.tuple([interval, interval]),
    perches_for: z.tuple([interval, interval]),
  }),
  catching: z.strictObject({
    shake_every: interval,
    mercy: duration,
    sighting_distance: z.number().min(0).max(64),
  }),
  trainers: z.strictObject({
    fist: z.strictObject({ damage: positive, hits_per_second: positive }),
    throw_speed: positive,
    follow_distance: field.range(positive),
    dropped_items_last: interval,
    heal_every: interval,
    team_rest: interval,
    camp_radius: nonNegative,
    camp_rest: interval,
    zone_settles_after: duration,
    zone_forgotten_after: duration,
  }),
  hazards: z.strictObject({
    fade_depth: field.range(nonNegative).refine(([from, to]) => from !== to, 'the two depths must differ'),
    temperature: z.strictObject({
      grace: duration,
      drift: interval,
      recovery: interval,
      comfortable: z.number().min(0).max(100),
      damage: nonNegative,
      damage_every: interval,
      full_set_protection: share,
      night_chill: nonNegative,
      water_chill: nonNegative,
      height_chill: z.strictObject({ above: z.number(), per_block: nonNegative, most: nonNegative }),
      fire: z.strictObject({ warmth: nonNegative, radius: z.int().min(0).max(8) }),
    }),
    poison: z.strictObject({ warning: duration, lasts: interval }),
  }),
  guardians: z.strictObject({
    respawn: duration,
    levels_above_band: count,
    scale: z.number().min(1).max(2.5),
    health_multiplier: positive,
    appear_distance: z.number().min(4).max(64),
    notice_distance: nonNegative,
    leash: positive,
    reward_share: share,
    special_every: interval,
    special_share_for_creatures: share,
    specials: specials(special),
  }),
})
