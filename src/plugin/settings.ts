import { z } from 'zod'
import { PLAYER_NAME } from '../commands/access'
import { UserError } from '../core/user-error'

export const DEFAULT_WORLD = 'saves/island'

const settings = z.strictObject({
  /** Where the world is saved. By default the host's `worldFolder`, or else saves/island. */
  world: z.string().optional(),
  /** A folder of content files. */
  config: z.string().optional(),
  /** Of a new world. */
  seed: z.int().optional(),
  operators: z.array(z.string().regex(PLAYER_NAME, "not a player's name")).default([]),
  /** The host's own switch for any plugin. */
  disabled: z.boolean().optional(),
})

/** What goes under `plugins.cobblesurvival` in the host's config. */
export type Settings = z.input<typeof settings>

export function checkSettings(given: unknown): z.output<typeof settings> {
  const result = settings.safeParse(given ?? {})
  if (!result.success) throw new UserError(`The cobblesurvival settings are wrong:\n${z.prettifyError(result.error)}`)
  return result.data
}
