import { z } from 'zod'
import type { Kinds } from '../content/content'
import * as field from '../content/fields'
import { COMMON_HAZARD_KEYS, type Hazard, type HazardFormat } from '../content/hazard-schema'
import { UserError } from '../core/user-error'
import { HAZARD_KINDS } from '../game/hazards/kinds'
import { EFFECT_IDS } from '../minecraft/effects'
import { callback, checked, ticksIn } from './checks'
import { describeForAuthor } from './describe-for-author'

export interface Declaring {
  readonly name: string
  readonly module: { readonly hazards?: unknown; readonly effects?: unknown }
}

const kindName = z.string().regex(/^[a-z0-9_]{1,40}$/, 'expected 1-40 small letters, digits or "_"')
export const ticksBetween = ticksIn.refine((ticks) => ticks > 0, 'expected at least one tick')
const anyKey = { default: z.union([z.number(), z.string(), z.boolean()]).optional(), optional: z.boolean().optional() }
const hazardKey = z.discriminatedUnion('type', [
  z.strictObject({ ...anyKey, type: z.enum(['number', 'integer']), min: z.number(), max: z.number() }),
  z.strictObject({ ...anyKey, type: z.literal('choice'), choices: z.array(kindName).min(1) }),
  z.strictObject({ ...anyKey, type: z.enum(['duration', 'boolean', 'text', 'item', 'effect']) }),
])
const declarations = z.object({
  hazards: z
    .array(
      z.strictObject({
        name: kindName,
        color: field.hexColor,
        keys: z.record(z.string(), hazardKey).default({}),
        check: callback.optional(),
        warning: callback.optional(),
        every: z.union([callback, ticksBetween], 'expected a duration such as "2s", or a function').optional(),
        affect: callback,
      }),
    )
    .default([]),
  effects: z
    .array(z.strictObject({ name: kindName, every: ticksBetween.optional(), apply: callback.optional() }))
    .default([]),
})

export type DeclaredHazard = z.output<typeof declarations>['hazards'][number]

/** What the content may name once these plugins are loaded. It runs none of their code. */
export function kindsOf(plugins: readonly Declaring[]): Kinds {
  const declared = plugins.map((plugin) => ({ plugin: plugin.name, ...declaredBy(plugin) }))
  const owners = new Map([
    ...HAZARD_KINDS.map(({ name }) => [`hazard "${name}"`, 'the game'] as const),
    ...[...EFFECT_IDS.keys()].map((name) => [`effect "${name}"`, 'Minecraft'] as const),
  ] as [string, string][])
  const effects = declared.flatMap((each) => each.effects.map(({ name }) => name))
  for (const { plugin, ...kinds } of declared) {
    const labels = [
      ...kinds.hazards.map(({ name }) => `hazard "${name}"`),
      ...kinds.effects.map(({ name }) => `effect "${name}"`),
    ]
    for (const label of labels) {
      if (owners.has(label)) throw refusal(plugin, `${owners.get(label)!} already has the ${label}`)
      owners.set(label, `the plugin "${plugin}"`)
    }
    for (const hazard of kinds.hazards) checkKeys(plugin, hazard, { effect: new Set(effects) })
  }
  return { hazards: declared.flatMap((each) => each.hazards.map(formatOf)), effects }
}

export function declaredBy({ name, module: { hazards, effects } }: Declaring): z.output<typeof declarations> {
  try {
    return checked('its exports', declarations, { hazards, effects })
  } catch (error) {
    throw refusal(name, (error as Error).message)
  }
}

/** A copy of a hazard's own keys. */
export function settingsIn(hazard: Hazard): Record<string, unknown> {
  return Object.fromEntries(Object.entries(hazard).filter(([key]) => !COMMON_HAZARD_KEYS.includes(key)))
}

/** A bad default would otherwise be reported as a mistake in zones.json. */
function checkKeys(plugin: string, { name, keys }: DeclaredHazard, defined: field.Defined): void {
  for (const [key, declared] of Object.entries(keys)) {
    if (COMMON_HAZARD_KEYS.includes(key)) throw refusal(plugin, `the hazard "${name}" cannot have a key named "${key}"`)
    const problem = declared.default !== undefined && valueOf(declared, defined).safeParse(declared.default).error
    if (problem) throw refusal(plugin, `the default of "${key}" in "${name}" is wrong: ${problem.issues[0]!.message}`)
  }
}

function formatOf({ name, color, keys, check }: DeclaredHazard): HazardFormat {
  return {
    name,
    color,
    keys: (defined) => Object.fromEntries(Object.entries(keys).map(([key, each]) => [key, schemaOf(each, defined)])),
    check(hazard, complain) {
      try {
        check?.(settingsIn(hazard), (key: unknown, message: unknown) => complain(String(key), String(message)))
      } catch (error) {
        complain('kind', `its plugin failed to check it: ${describeForAuthor(error)}`)
      }
    },
  }
}

function schemaOf(key: z.output<typeof hazardKey>, defined: field.Defined): z.ZodType {
  const value = valueOf(key, defined)
  if (key.default !== undefined) return value.prefault(key.default)
  return key.optional ? value.optional() : value
}

function valueOf(key: z.output<typeof hazardKey>, defined: field.Defined): z.ZodType {
  switch (key.type) {
    case 'number':
      return field.between(key.min, key.max)
    case 'integer':
      return z.int().min(key.min).max(key.max)
    case 'choice':
      return field.reference('choice', key.choices)
    case 'duration':
      return field.interval
    case 'boolean':
      return z.boolean()
    case 'text':
      return z.string().max(256)
    case 'item':
      return field.reference('item', defined.item)
    case 'effect':
      return field.effect(defined)
  }
}

const refusal = (plugin: string, cause: string) => new UserError(`Cannot load the plugin "${plugin}": ${cause}`)
