import { z } from 'zod'
import type { Plugin } from '../api/types/api'
import { PLAYER_NAME } from '../commands/access'
import { DURATION, HOUR, parseDuration, SECOND } from '../core/time'
import { UserError } from '../core/user-error'
import { isAddressRange } from './address-ranges'
import { splitAddress } from './network/address'
import type { Settings } from './public-types'

export const DEFAULT_WORLD = 'saves/island'
export const LOOPBACK = '127.0.0.1'
export const THIS_MACHINE = [LOOPBACK, 'localhost', '::1']

/** In a settings file it is relative to that file. */
const path = z
  .string()
  .min(1)
  .regex(/^[^\t\n\r\f\b]*$/, 'a backslash starts an escape here. Write the path with "/"')
  .meta({ isPath: true })
const host = z.string().trim().min(1)
const port = z.int().min(0).max(65_535)
const interval = z
  .string()
  .regex(DURATION, { error: 'not a length of time, such as "30m" or "6h"', abort: true })
  .refine((text) => parseDuration(text)! >= SECOND && parseDuration(text)! <= 1000 * HOUR, 'must be from 1s to 1000h')

/** What is left out here is up to the host, which `serverOptions` sets up. */
const network = z.strictObject({
  host: host.optional().describe('The address to listen on. "0.0.0.0" is every one. By default 127.0.0.1'),
  port: port.optional().describe('By default 25565. 0 picks a free one'),
  accounts: z
    .enum(['online', 'offline'], 'must be "online" or "offline"')
    .optional()
    .describe('"online" checks accounts with Mojang, and "offline" lets anyone take any name'),
  view_distance: z.int().min(2).max(32).optional().describe('In chunks. By default 10'),
  max_players: z.int().min(1).max(1000).optional().describe('Operators may exceed it. By default 100'),
  velocity_secret_file: path
    .optional()
    .describe("Velocity's forwarding.secret. Players can then join only through Velocity"),
  proxy_protocol_from: z
    .array(z.string().refine(isAddressRange, 'not an IP address, or a range such as "10.0.0.0/24"'))
    .optional()
    .describe('The proxies that send a PROXY protocol header, as IP addresses or ranges'),
  url: z
    .string()
    .refine((text) => /^postgres(ql)?:\/\//.test(text), 'must start with postgres://')
    .optional()
    .describe('The PostgreSQL database of a network of servers. It is never logged'),
  server_name: z
    .string()
    .regex(/^[a-z0-9][a-z0-9_-]{0,31}$/, 'must have 1 to 32 small letters, digits, "-" or "_"')
    .optional()
    .describe("This server's name in the network, and in Velocity's list"),
  public_address: z
    .string()
    .regex(/^([\w.-]{1,253}|\[[\da-f:.]+\])(:\d{1,5})?$/i, 'must be HOST or HOST:PORT')
    .refine((address) => splitAddress(address).port <= 65_535, 'has a port above 65535')
    .optional()
    .describe('Where other servers of the network send players. By default its own host and port'),
})

const web = z.strictObject({
  port: port.optional().describe('Serves the web map and /metrics. Without it there is none'),
  host: host.default(LOOPBACK).describe('Anyone who can reach it sees where the players are'),
  metrics_token: z
    .string()
    .regex(/^[!-~]{16,256}$/, 'must have 16 to 256 letters, digits or signs, and no space')
    .optional()
    .describe('With it, /metrics needs this bearer token. Without it, only this machine can read them'),
})

const editor = z.strictObject({
  port: port.optional().describe('Serves the zone editor, on this machine only. Without it there is none'),
})

const backups = z.strictObject({
  enabled: z.boolean().default(true).describe('Whether the server takes backups by itself'),
  folder: path.optional().describe('By default WORLD-backups'),
  every: interval.default('6h'),
  keep: z.int().min(1).max(1000).default(4).describe('How many of the latest scheduled backups are kept'),
  keep_days: z.int().min(0).max(3650).default(5).describe('The last of each of so many days is kept too'),
})

const logs = z.strictObject({
  enabled: z.boolean().default(true).describe('Whether the log also goes to files'),
  folder: path.optional().describe('By default WORLD-logs'),
  keep_days: z.int().min(1).max(3650).default(30),
  max_megabytes: z.int().min(1).max(100_000).default(200).describe('Past this in all, the oldest files go'),
})

const rcon = z.strictObject({
  password: z
    .string()
    .max(256)
    .refine((text) => text === '' || text.length >= 8, 'must have at least 8 characters')
    .optional()
    .describe('Without one, RCON is off'),
  host: host.default(LOOPBACK).describe('RCON is not encrypted, so keep it off the internet'),
  port: port.default(25_575),
})

export const sheddingSchema = z.strictObject({
  enabled: z.boolean().default(true).describe('Whether an overloaded server gives up wild creatures and view distance'),
  above_ms: z
    .int()
    .min(1)
    .max(1000)
    .default(45)
    .describe('It sheds a step when most ticks end this long after they were due'),
  recover_below: z
    .number()
    .min(0.1)
    .max(0.9)
    .default(0.65)
    .describe('Ticks are quick again under this share of above_ms'),
  step_every: interval.default('2s').describe('How long ticks are watched before each step'),
  recover_after: interval.default('30s').describe('How long ticks must be quick before each step back'),
  min_wild_share: z.number().min(0).max(1).default(0.25).describe('The share of the spawn caps that is always kept'),
  min_view_distance: z.int().min(2).max(32).default(4).describe('In chunks'),
})

/** What a settings file may say. Each key also has an environment variable, which is worked out from this. */
export const settingsFileSchema = z.strictObject({
  $schema: z.string().optional(),
  motd: z.string().max(256).optional().describe('The text under the name in the list of servers'),
  icon: path.optional().describe('A PNG of 64 by 64 pixels, for the list of servers'),
  network: network.prefault({}),
  world: path.optional().describe(`Where the world is saved. By default ${DEFAULT_WORLD}`),
  seed: z.int().min(Number.MIN_SAFE_INTEGER).max(Number.MAX_SAFE_INTEGER).optional().describe('Of a new world'),
  config: path.optional().describe("A folder of content files. By default the world's last"),
  watch: z.boolean().default(false).describe('Reloads the content whenever one of its files is saved'),
  operators: z
    .array(z.string().regex(PLAYER_NAME, "not a player's name"))
    .default([])
    .describe('They are made operators at each start'),
  plugins: z.array(z.string().min(1)).default([]).describe('Files or packages'),
  web: web.prefault({}),
  editor: editor.prefault({}),
  backups: backups.prefault({}),
  logs: logs.prefault({}),
  rcon: rcon.prefault({}),
  shedding: sheddingSchema.prefault({}),
})

const pluginModule = z.custom<Plugin>((value) => Object(value) === value)

const settings = settingsFileSchema.extend({
  plugins: z.array(z.union([z.string().min(1), pluginModule], 'not a file, a package or a module')).default([]),
  localOnly: z.boolean().default(false),

  disabled: z.boolean().optional(),
})

/** This compiles only while `Settings`, in public-types.ts, has just the keys and types that the schema takes. */
export type SettingsAgree = Same<Complete<Settings>, Complete<z.input<typeof settings>>>
type Same<A extends B, B extends Again, Again = A> = [A, B, Again]
type Complete<T> = T extends unknown[] | string | number | boolean
  ? T
  : { [Key in keyof T]-?: Complete<NonNullable<T[Key]>> }
export type CheckedSettings = z.output<typeof settings>

/** All of its plugins, where the settings came from a file, the environment or the command line. */
export const pluginPaths = ({ plugins }: CheckedSettings): string[] =>
  plugins.filter((each) => typeof each === 'string')

export function checkSettings(given: unknown): CheckedSettings {
  const result = settings.safeParse(given ?? {})
  if (!result.success) throw new UserError(`The cobblesurvival settings are wrong:\n${z.prettifyError(result.error)}`)
  return result.data
}

/** For editors, and for whatever has to go through every key. */
export function settingsJsonSchema(): z.core.JSONSchema.JSONSchema {
  const dialect = { allowComments: true, allowTrailingCommas: true }
  return { ...z.toJSONSchema(settingsFileSchema, { io: 'input', target: 'draft-7' }), ...dialect }
}
