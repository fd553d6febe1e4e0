import { existsSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { z } from 'zod'
import { SETTINGS_FILE } from '../content/config-folder'
import { isTable } from '../content/overlay'
import { ContentFile } from '../core/content-file'
import { explain, problemsIn } from '../core/content-problems'
import { describeUnknown } from '../core/suggest'
import { UserError } from '../core/user-error'
import type { Settings } from './public-types'
import { type CheckedSettings, checkSettings, DEFAULT_WORLD, settingsFileSchema, settingsJsonSchema } from './settings'

/** In the place of a file's name, it has none read. */
export const NO_FILE = 'none'

const PREFIX = 'COBBLESURVIVAL_'
const FILE_VARIABLE = `${PREFIX}SETTINGS`
/** What an editor may add to the name. */
const SLIPS = ['.txt', '.json', 'c']

type Table = Record<string, unknown>
type Schema = z.core.JSONSchema.JSONSchema

/** Reads a settings file, lays the environment over it, and `overrides` over both. Throws a list of what is wrong. */
export function readSettings(file: string | undefined, overrides: Settings = {}, env = process.env): CheckedSettings {
  const found = findSettingsFile(file, overrides.config, env)
  const stored = found ? fromFile(found.path) : {}
  if (found?.isWithContent && !isWorldChosen(stored.world, found.path)) delete stored.world
  const layers = [stored, fromEnvironment(env), withoutGaps(overrides)]
  return checkSettings(layers.reduce(laidOver))
}

/** The one that is named, or else the current folder's, or else the one in the folder of content that is named. */
export function findSettingsFile(
  named: string | undefined,
  config: string | undefined,
  env = process.env,
): { path: string; isWithContent: boolean } | undefined {
  const file = named ?? (env[FILE_VARIABLE] || undefined)
  if (file === NO_FILE) return undefined
  if (file !== undefined && !isFile(file))
    throw new UserError(`The settings file ${file} does not exist, or is not a file`)
  const path = file ?? settingsFileIn('.')
  if (path !== undefined) return { path: resolve(path), isWithContent: false }
  const folder = config ?? env[variableOf(['config'])]
  const withContent = folder ? settingsFileIn(folder) : undefined
  return withContent === undefined ? undefined : { path: resolve(withContent), isWithContent: true }
}

/** A settings file that lies with the content in use, and was passed over though none was named. */
export function unreadSettingsFile(
  named: string | undefined,
  read: string | undefined,
  config: string | undefined,
  env = process.env,
): string | undefined {
  if (named !== undefined || env[FILE_VARIABLE] || config === undefined) return undefined
  const path = resolve(config, SETTINGS_FILE)
  return path !== read && isFile(path) ? path : undefined
}

/** These are no errors, since a container's platform may set variables under the name of its service. */
export function strayVariables(env = process.env): string[] {
  const known = [FILE_VARIABLE, ...keysIn().map(({ path }) => variableOf(path))]
  const shorten = (name: string) => name.slice(PREFIX.length).toLowerCase()
  return Object.keys(env)
    .filter((name) => name.startsWith(PREFIX) && !known.includes(name))
    .map((name) => `${name} is not read: ${describeUnknown('setting', shorten(name), known.map(shorten))}`)
}

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile()

function settingsFileIn(folder: string): string | undefined {
  const path = join(folder, SETTINGS_FILE)
  if (isFile(path)) return path
  const misnamed = SLIPS.map((ending) => path + ending).find((name) => existsSync(name))
  if (misnamed) throw new UserError(`${misnamed}: this file is not read. Name it ${SETTINGS_FILE}, or move it away`)
  return undefined
}

/** Naming content must not move the default world, unless the only one that there is lies with that content. */
function isWorldChosen(world: unknown, settingsFile: string): boolean {
  const beside = resolve(dirname(settingsFile), DEFAULT_WORLD)
  return world !== beside || (existsSync(beside) && !existsSync(DEFAULT_WORLD))
}

function fromFile(path: string): Table {
  const file = ContentFile.read(path)
  const settings = file.parse(settingsFileSchema)
  if (!settings || file.problems.length > 0) throw new UserError(file.problems.join('\n'))
  const folder = dirname(path)
  settings.world ??= DEFAULT_WORLD
  settings.plugins = settings.plugins.map((specifier) => locatePlugin(specifier, path))
  for (const key of keysIn().filter(({ schema }) => schema.isPath)) {
    const [table, name] = placeOf(settings, key.path)
    if (typeof table[name] === 'string') table[name] = resolve(folder, table[name])
  }
  return settings
}

/** A file beside the settings, or a package that is installed there, is found whatever the current folder is. */
function locatePlugin(specifier: string, settingsFile: string): string {
  const beside = resolve(dirname(settingsFile), specifier)
  if (specifier.startsWith('.') || ['', '.js'].some((ending) => existsSync(beside + ending))) return beside
  const isWholePackage = /^(@[^/]+\/)?[^/]+$/.test(specifier)
  const shelves = (isWholePackage && createRequire(settingsFile).resolve.paths(specifier)) || []
  return shelves.map((shelf) => join(shelf, specifier)).find((folder) => existsSync(folder)) ?? specifier
}

function fromEnvironment(env: NodeJS.ProcessEnv): Table {
  const settings: Table = {}
  for (const { path, schema } of keysIn()) {
    const text = env[variableOf(path)]
    if (!text) continue
    const [table, name] = placeOf(settings, path)
    table[name] = readVariable(text, schema)
  }
  // No value is quoted, since it may be a secret.
  const problems = settingsFileSchema.safeParse(settings, { error: explain }).error?.issues.flatMap(problemsIn)
  if (!problems) return settings
  throw new UserError(problems.map(({ path, describe }) => `${variableOf(path)}: ${describe()}`).join('\n'))
}

/** What cannot be read as its type stays text, for the schema to refuse. */
function readVariable(text: string, { type }: Schema): unknown {
  if (type === 'array') return text.split(',').map((entry) => entry.trim())
  if (type === 'boolean') return z.stringbool().safeParse(text.trim()).data ?? text
  if (type === 'number') return /^-?\d*\.?\d+$/.test(text.trim()) ? Number(text) : text
  return type === 'integer' && /^-?\d+$/.test(text.trim()) ? Number(text) : text
}

function variableOf(path: readonly PropertyKey[]): string {
  const names = path.filter((key) => typeof key === 'string')
  return PREFIX + names.join('_').toUpperCase()
}

/** Every key that holds a value, and not more keys. */
function keysIn(schema = settingsJsonSchema(), path: string[] = []): { path: string[]; schema: Schema }[] {
  if (!schema.properties) return [{ path, schema }]
  const entries = Object.entries(schema.properties).filter(([name]) => name !== '$schema')
  return entries.flatMap(([name, inner]) => keysIn(inner as Schema, [...path, name]))
}

/** Makes the tables on the way. */
function placeOf(settings: Table, path: readonly string[]): [table: Table, name: string] {
  return [path.slice(0, -1).reduce((table, name) => (table[name] ??= {}) as Table, settings), path.at(-1)!]
}

/** A flag that was not given overrides nothing. */
function withoutGaps(value: unknown): unknown {
  if (!z.core.util.isPlainObject(value)) return value
  const given = Object.entries(value).filter(([, inner]) => inner !== undefined)
  return Object.fromEntries(given.map(([key, inner]) => [key, withoutGaps(inner)]))
}

/** Tables are merged key by key. Any other value takes the place of the one under it. */
function laidOver(defaults: unknown, given: unknown): unknown {
  if (!isTable(defaults) || !isTable(given)) return given
  const entries = Object.entries(given).map(([key, value]) => [key, laidOver(defaults[key], value)] as const)
  return { ...defaults, ...Object.fromEntries(entries) }
}
