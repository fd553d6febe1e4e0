import { z } from 'zod'
import { DURATION, parseDuration } from '../../core/time'
import * as field from '../fields'
import { attack, enemyKind } from '../raids/enemy-schema'
import { lootRarity } from '../raids/raids-schema'
import { checkStages, checkWindow } from './checks'
import { ARENAS, DIFFICULTIES, GATES } from './terms'

/** docs/content-fights.md says what each key means. */
export type Waves = z.output<ReturnType<typeof uncheckedSchema>>
export type WaveStage = NonNullable<ReturnType<Waves['stages']['get']>>
export type WrittenEvent = WaveStage['creeps'][number] & Partial<WaveStage['specials'][number]>
export type BossMove = z.output<ReturnType<typeof move>>
export type Track = z.output<typeof track>

const { between, duration, interval, multiplier, share } = field
const difficulty = field.oneOf('difficulty', DIFFICULTIES)

export function wavesSchema(defined: field.Defined) {
  return uncheckedSchema(defined).superRefine(checkStages, { when: ({ issues }) => issues.length === 0 })
}

function uncheckedSchema(defined: field.Defined) {
  return z.strictObject({
    $schema: z.string().optional(),
    rules,
    difficulties: z.strictObject({
      easy: difficultyRules,
      medium: difficultyRules,
      hard: difficultyRules,
      insane: difficultyRules,
      chaos: difficultyRules,
    }),
    stages: field.table(stage(defined)),
    enemies: field.table(enemyKind(defined).safeExtend({ moves: z.array(move(defined)).max(8).default([]) })),
  })
}

const blast = { warning: interval, radius: between(0.1, 8), damage: field.pointsOrNone }

const rules = z.strictObject({
  countdown: duration,
  most_enemies: z.int().min(1).max(500),
  longest_hold: duration,
  boss_entrance: interval,
  victory_pause: duration,
  mini_boss: z.strictObject({
    health: multiplier,
    damage: multiplier,
    scale: z.number().min(1).max(3),
    drops: lootRarity,
  }),
  sweep: z.strictObject({ reach: between(0, 8), share }),
  grace_after_hit: duration,
  drop_chance: share,
  endless_growth: field.rate,
  burst: z.strictObject(blast),
  meteor: z.strictObject(blast),
})

const difficultyRules = z.strictObject({
  length: interval,
  danger: multiplier.describe('Multiplies the health and damage of enemies'),
  crowd: between(0.001, 20).describe('Multiplies how often creeps come'),
  prize: lootRarity.describe('A win rolls a raid chest of this rarity'),
  rewards: z.int().min(0).max(64).describe("Multiplies the stage's rewards"),
  burst_chance: share.default(0).describe('That a beaten creep blows up'),
  meteors_every: interval.optional(),
})

const move = (defined: field.Defined) =>
  z.strictObject({
    name: field.displayName,
    below: share.default(1).describe('It is used once the share of health left is this or less'),
    times: z.int().min(1).max(8).default(1),
    attack: attack(defined),
  })

const track = z.strictObject({ sound: field.sound, lasts: interval })

/** Read as ticks, and `end` as Infinity. */
const moment = z
  .string()
  .refine((text) => text === 'end' || DURATION.test(text), 'expected a time, such as "2m 30s", or "end"')
  .transform((text) => parseDuration(text) ?? Infinity)

function stage(defined: field.Defined) {
  const event = z.strictObject({
    enemy: field.reference('enemy', defined.wave_enemy),
    start: moment,
    end: moment.prefault('end'),
    every: interval.prefault('10s'),
    pack: z.int().min(1).max(50).default(1),
    sides: z
      .array(field.oneOf('side', GATES))
      .min(1)
      .default([...GATES]),
    on: field
      .oneOf(
        'difficulty',
        DIFFICULTIES.flatMap((name) => [name, `${name}+`]),
      )
      .prefault('easy+'),
  })
  const special = event.extend({
    as: field.oneOf('role', ['wave', 'mini_boss', 'boss']).prefault('wave'),
    name: field.displayName.optional(),
  })
  return z.strictObject({
    name: field.displayName,
    icon: field.vanillaItem,
    available: z.boolean().default(true),
    endless: z.boolean().default(false),
    open: z.array(difficulty).default([]),
    locked: z.array(difficulty).default([]),
    arena: field.oneOf('arena', ARENAS),
    music: track,
    boss_music: track,
    rewards: z.array(field.itemCount(defined)).default([]),
    creeps: z.array(event.superRefine(checkWindow)).max(100),
    specials: z.array(special.superRefine(checkWindow)).max(100),
  })
}
