import { z } from 'zod'
import * as field from '../fields'
import { enemyKind } from './enemy-schema'
import { checkRaidsFit } from './fit'
import { biomeLook, minimap, themeLook, tierLook } from './looks-schema'

/** From the least to the best. */
export const TIERS = ['rare', 'epic', 'legendary'] as const
export const THEMES = ['graveyard', 'witchs_swamp', 'church', 'ruins', 'village'] as const

export type Tier = (typeof TIERS)[number]
export type Theme = (typeof THEMES)[number]
export type LootRarity = Tier | 'common'

/** world/raids.json says what each number means. */
export type Raids = z.output<ReturnType<typeof unfittedSchema>>
export type RaidBiome = Raids['biomes'][number]
export type AuthoredLayout = Raids['tutorial']

const { distance, duration, interval, multiplier, points, pointsOrNone, rate, reach, share } = field
const tiles = field.between(0.000_000_001, 1_000_000_000)
const count = z.int().min(0).max(1000)
const counts = field.range(count)
const length = z.int().min(1).max(32)
const tier = field.oneOf('tier', TIERS)
const theme = field.oneOf('theme', THEMES)

export const lootRarity = field.oneOf('rarity', ['common', ...TIERS])

export function raidsSchema(defined: field.Defined) {
  return unfittedSchema(defined).superRefine(checkRaidsFit, { when: ({ issues }) => issues.length === 0 })
}

function unfittedSchema(defined: field.Defined) {
  const enemy = field.reference('enemy', defined.enemy)
  const roster = z.array(enemy).min(1)
  const tierRules = z.strictObject({ ...tierLook, guards: roster, count: counts, allows_mini_boss: z.boolean() })
  return z.strictObject({
    $schema: z.string().optional(),
    ladder,
    generation,
    themes,
    tiers: z.strictObject({ rare: tierRules, epic: tierRules, legendary: tierRules }),
    population: population(enemy),
    biomes: z.array(recipe(enemy)).min(1).max(3),
    tutorial,
    power,
    senses,
    enemies: field.table(enemyKind(defined)),
    loot: loot(defined),
    runs: runs(defined),
    minimap,
  })
}

const zoneList = z
  .array(z.strictObject({ tier, mini_boss: z.boolean().default(false) }))
  .min(1)
  .max(12)

const ladder = z.strictObject({
  sizes: z.array(z.array(z.int().min(16).max(128)).min(1).max(7)).min(1),
  zones: z.strictObject({ first: zoneList, middle: zoneList, boss: zoneList, bonus: zoneList, bonus_per_biome: count }),
  vault_from_floor: z.int().min(1).max(1000),
  danger_per_biome: rate,
  danger_per_floor: rate,
  loot_per_biome: rate,
})

const halfSide = z.strictObject({ share, limits: field.range(z.int().min(2).max(16)) })
const oddSide = z
  .int()
  .min(5)
  .max(15)
  .refine((side) => side % 2 === 1, 'the side must be odd')

const generation = z.strictObject({
  cover_tiles: z.strictObject({
    wall_clusters: field.range(length),
    bush_lines: field.range(length),
    bush_clusters: field.range(length),
  }),
  zone_candidates: z.int().min(1).max(10_000),
  zone_half_width: halfSide,
  zone_half_height: halfSide,
  border_gap: z.int().min(1).max(8),
  box_gap: z.int().min(1).max(8),
  vault: z.strictObject({ small: oddSide, large: oddSide, large_from: count }),
})

const themeLabel = { name: field.displayName, glyph: z.string().min(1).max(2), ...themeLook }
const segments = { segments: count, segment_length: field.range(length) }

const themes = z.strictObject({
  graveyard: z.strictObject({ ...themeLabel, graves: count, second_stone_chance: share, bushes: count }),
  witchs_swamp: z.strictObject({ ...themeLabel, bush_chance: share, clearing: oddSide }),
  church: z.strictObject({ ...themeLabel, doors: z.int().min(1).max(4) }),
  ruins: z.strictObject({ ...themeLabel, ...segments }),
  village: z.strictObject({ ...themeLabel, segments: count }),
})

const boost = { health: multiplier, damage: multiplier, scale: z.number().min(1).max(2) }

function population(enemy: z.ZodString) {
  return z.strictObject({
    full_zone_area: tiles,
    least_guard_share: share,
    guard_leash_pad: count,
    roamer_leash: count,
    safe_start: z.int().min(0).max(16),
    most_rivals: count,
    rival: enemy,
    exit_portals: z.int().min(1).max(1000),
    floor_gear: z.boolean(),
    tiles_per_ground_loot: tiles,
    tiles_per_chest: tiles,
    elder: z.strictObject(boost),
    descent_guard: z.strictObject(boost),
    boss: z.strictObject(boost),
  })
}

function recipe(enemy: z.ZodString) {
  const namedEnemy = z.strictObject({ enemy, name: field.displayName })
  return z.strictObject({
    name: field.displayName,
    seed: z
      .int()
      .min(-1)
      .max(10 ** 15)
      .describe('-1 gives a fresh one for each run'),
    cover: z.strictObject({ wall_clusters: share, bush_lines: share, bush_clusters: share }),
    themes: z.array(theme).min(1),
    roamers: z.array(enemy).min(1),
    tiles_per_roamer: tiles,
    tiles_per_rival: tiles,
    exit_portals: z.int().min(1).max(1000).optional(),
    keykeeper: z.strictObject({ enemy, added_health: pointsOrNone, added_attack: pointsOrNone }),
    vault_prize: tier.optional(),
    descent: z.strictObject({ guard: namedEnemy, boss: namedEnemy }).optional(),
    ...biomeLook,
  })
}

const box = z.tuple([count, count, count, count])

const tutorial = z.strictObject({
  name: field.displayName,
  grid: z
    .array(z.string().regex(/^[.#*GS]{16,128}$/, 'a row is 16-128 of . # * G S'))
    .min(16)
    .max(128),
  zones: z.array(z.strictObject({ tier, theme, mini_boss: z.boolean().default(false), box })).min(1),
  vault: box.optional(),
})

const power = z.strictObject({
  attack_weight: rate,
  health_weight: rate,
  reference: points,
  health_per_power: rate,
  damage_per_power: rate,
  enemy_health: multiplier,
  enemy_damage: rate,
  critical_hit: multiplier,
  backstab_arc: z.number().min(0).max(Math.PI),
  player: z.strictObject({ attack: points, health: points, hits_per_second: field.weapon.shape.hits_per_second }),
  health_per_armor_point: pointsOrNone,
  per_lead_level: z.strictObject({ attack: pointsOrNone, health: pointsOrNone }),
  health_per_extra_player: rate,
  enemy_defense: points,
  xp_per_health: rate,
})

const senses = z.strictObject({
  sight: reach,
  field_of_view: z.number().min(0).max(360),
  hearing: distance,
  bush_reveal: distance,
  alarm: distance,
  loses_trail_after: interval,
  chase_beyond_leash: distance,
  patrol_pace: share,
  patrol_rest: z.tuple([duration, duration]),
})

function loot(defined: field.Defined) {
  const entries = z.array(field.itemCount(defined).extend({ weight: field.weight.default(1) })).min(1)
  const rolls = field.range(z.int().min(0).max(12))
  const table = z.strictObject({ gear: entries, gear_rolls: rolls, supplies: entries, supply_rolls: rolls })
  return z.strictObject({
    common: table,
    rare: table,
    epic: table,
    legendary: table,
    enemy_drop_chance: share,
    rival_gear: lootRarity,
    rival_looting_time: duration,
  })
}

function runs(defined: field.Defined) {
  const item = field.reference('item', defined.item)
  return z.strictObject({
    party_size: z.int().min(1).max(16),
    invitation_lasts: interval,
    most_instances: z.int().min(1).max(256),
    round: interval,
    death_pause: duration,
    reconnect_within: duration,
    portal_time: duration,
    key_item: item,
    map_item: item,
  })
}
