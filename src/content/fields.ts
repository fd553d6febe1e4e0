import { z } from 'zod'
import { unknownId } from '../core/content-problems'
import { DURATION, HOUR, parseDuration } from '../core/time'
import { type BlockState, blockState } from '../minecraft/block-states'
import { EFFECT_IDS } from '../minecraft/effects'
import { blocksMatching, registry } from '../minecraft/registry'
import { COLORS } from '../minecraft/text'

export const TOP_LEVEL = 100

/** The ids that the files define, gathered before any file is checked, so that every error shows at once. */
export type Defined = Partial<
  Record<
    | 'item'
    | 'optional_item'
    | 'type'
    | 'optional_type'
    | 'move'
    | 'taught_move'
    | 'optional_line'
    | 'line'
    | 'zone'
    | 'optional_zone'
    | 'hazard'
    | 'enemy'
    | 'wave_enemy'
    | 'effect'
    | 'role',
    DefinedIds
  >
>

/** A reference to an id that is `renamed` is read as the new one. */
export type DefinedIds = ReadonlySet<string> & { readonly renamed?: ReadonlyMap<string, string> }

export function normalizeId(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/^minecraft:/, '')
}

const anyId = z.string().overwrite(normalizeId)

export const id = anyId.refine((text) => /^[a-z0-9_]{1,40}$/.test(text), 'an id is 1-40 letters, digits or "_"')

/** An id that must be one of `choices`. With none, because their file could not be read, any id passes. */
export function reference(kind: string, choices: DefinedIds | readonly string[] | undefined, advice?: string) {
  const known = choices && new Set(choices)
  const renamed = choices && 'renamed' in choices ? choices.renamed : undefined
  const checked = anyId
    .overwrite((given) => renamed?.get(given) ?? given)
    .superRefine((given, context) => {
      if (known && !known.has(given)) context.addIssue(unknownId(kind, given, known, advice))
    })
  // The zone editor goes by this to offer the ids.
  return checked.meta({ refersTo: kind })
}

/** A reference to a short fixed list, which editors offer for completion. */
export function oneOf<const Choice extends string>(kind: string, choices: readonly Choice[]) {
  return reference(kind, choices)
    .meta({ examples: [...choices] })
    .transform((given) => given as Choice)
}

export const PLUGIN_ADVICE = 'If a plugin adds it, name that plugin with --plugin'

/** A reference to a list that plugins add to. */
export function extensible(kind: string, choices: readonly string[]) {
  return reference(kind, choices, PLUGIN_ADVICE).meta({ examples: [...choices] })
}

/** An object keyed by id, read into a map whose entries know their own id. */
export function table<Entry extends object>(entry: z.ZodType<Entry>, key: z.ZodString = id) {
  return z
    .record(key, entry)
    .transform((entries) => new Map(Object.entries(entries).map(([id, fields]) => [id, { id, ...fields }])))
}

export const displayName = z.string().trim().normalize().min(1).max(48)
export const level = z.int().min(1).max(TOP_LEVEL)
export const share = z.number().min(0).max(1)

// Every number has two ends. They leave room for any sane edit, and keep all that is worked out from them finite.
export const between = (min: number, max: number) => z.number().min(min).max(max)
export const multiplier = between(0.001, 1000)
/** A multiplier that may switch its rule off. */
export const rate = between(0, 1000)
/** Of health, damage, power or XP. */
export const points = between(0.001, 1_000_000)
export const pointsOrNone = between(0, 1_000_000)
/** Counts only against its neighbours. */
export const weight = between(0.000_001, 1_000_000_000)
/** In blocks. The work of a tick grows with the square of these. */
export const distance = between(0, 256)
export const reach = between(0.1, 256)
/** Of a blast, whose ring is drawn mark by mark. */
export const radius = between(0.1, 32)
/** In blocks a second. */
export const speed = between(0.01, 100)
export const degrees = between(0, 10_000)
export const weapon = z.strictObject({ damage: points, hits_per_second: between(0.01, 100) })

export const color = oneOf('colour', COLORS)
export const effect = (defined: Defined) => extensible('effect', [...EFFECT_IDS.keys(), ...(defined.effect ?? [])])
export const sound = reference('sound', Object.keys(registry.soundsByName))
export const vanillaItem = reference('vanilla item', Object.keys(registry.itemsByName))
export const hexColor = z.string().regex(/^#[0-9a-f]{6}$/i, 'expected a colour, such as "#7fb238"')

/** Such as `stone` or `oak_log[axis=x]`. `needs` says what `suits` asks of it. */
export function block(needs = '', suits: (state: BlockState) => boolean = () => true) {
  return z
    .string()
    .overwrite(normalizeId)
    .superRefine((text, context) => {
      const name = text.split('[')[0]!
      if (!Object.hasOwn(registry.blocksByName, name)) {
        context.addIssue(unknownId('block', name, Object.keys(registry.blocksByName)))
        return
      }
      try {
        if (!suits(blockState(text))) context.addIssue(`"${text}" does not suit: ${needs}`)
      } catch (error) {
        context.addIssue((error as Error).message)
      }
    })
}

/** A block's name, or the ending of several, as in `*_candle`. */
export const blockPattern = anyId.superRefine((pattern, context) => {
  if (blocksMatching(pattern).length === 0)
    context.addIssue(unknownId('block', pattern, Object.keys(registry.blocksByName)))
})

/** The client moves these by rules of its own, or they are not creatures. */
const UNFIT_MODELS = ['shulker', 'ender_dragon', 'player', 'armor_stand']
const MODELS = registry.entitiesArray
  .filter(({ name, metadataKeys }) => metadataKeys?.includes('health') && !UNFIT_MODELS.includes(name))
  .map(({ name }) => name)

export const model = oneOf('model', MODELS)
export const modelScale = z.number().min(0.2).max(6)

/** The particles that need no extra data in their packet. */
export const particle = reference(
  'particle',
  Object.keys(registry.particlesByName).filter(
    (name) =>
      !/^(block.*|.*dust(_color.*|_pillar)?|entity_effect|item|sculk_charge|shriek|vibration|trial_sp.*)$/.test(name),
  ),
)

/** A client counts an effect's ticks in 32 bits. */
const MAX_HOURS = 20_000

/** Written like `5h` or `1.5s`, and read as ticks. */
export const duration = z
  .string()
  .regex(DURATION, 'expected a duration, such as "5h", "10m" or "1.5s"')
  .transform((text) => parseDuration(text)!)
  .refine((ticks) => ticks <= MAX_HOURS * HOUR, `must be at most ${MAX_HOURS}h`)

export const interval = duration.refine((ticks) => ticks > 0, 'expected at least one tick ("0.05s")')

export const timedEffect = (defined: Defined) => z.strictObject({ effect: effect(defined), duration: interval })

export function range(end: z.ZodNumber) {
  return z.tuple([end, end]).refine(([low, high]) => low <= high, 'the first number is above the second')
}

export function itemCount(defined: Defined) {
  return z.strictObject({ item: reference('item', defined.item), count: z.int().min(1).max(2304).default(1) })
}

export function drop(defined: Defined) {
  return itemCount(defined).extend({ chance: share.default(1) })
}

export type ItemCount = z.output<ReturnType<typeof itemCount>>
export type Drop = z.output<ReturnType<typeof drop>>
