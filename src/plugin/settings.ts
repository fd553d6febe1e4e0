import { z } from 'zod'
import { PLAYER_NAME } from '../commands/access'
import { UserError } from '../core/user-error'

export const DEFAULT_WORLD = 'saves/island'

const settings = z.strictObject({
  /** Where the world is saved. By default the host's `worldFolder`, or else saves/island. */
  world: z.string().optional(),
  /** A folder of content files. By default the one that the world was last served with. */
  config: z.string().optional(),
  /** Reload the content whenever one of its files is saved. */
  watch: z.boolean().default(false),
  /** Of a new world. */
  seed: z.int().optional(),
  operators: z.array(z.string().regex(PLAYER_NAME, "not a player's name")).default([]),
  /** Files or packages, which are looked for from the current folder. */
  plugins: z.array(z.string().min(1)).default([]),
  /**
   * For a host whose `online-mode` is off only because it listens on loopback. Logins through a tunnel are refused, and a
   * world that was last served with accounts checked stays so.
   */
  localOnly: z.boolean().default(false),
  /** The host's own switch for any plugin. */
  disabled: z.boolean().optional(),
})

/** What goes under `plugins.cobblesurvival` in the host's config. */
export type Settings = z.input<typeof settings>
export type CheckedSettings = z.output<typeof settings>

export function checkSettings(given: unknown): CheckedSettings {
  const result = settings.safeParse(given ?? {})
  if (!result.success) throw new UserError(`The cobblesurvival settings are wrong:\n${z.prettifyError(result.error)}`)
  return result.data
}
