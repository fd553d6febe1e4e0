import { simplify } from 'prismarine-nbt'
import { z } from 'zod'
import { readNbt } from '../../minecraft/nbt'

/** The data version of Minecraft 1.18, which brought today's chunks and their height. */
export const OLDEST_DATA_VERSION = 2860
/** That of 26.3. Later ones are read too, for as long as their chunks keep a known form. */
export const NEWEST_DATA_VERSION = 5023

export class TooOldError extends Error {
  constructor(dataVersion: number | undefined) {
    super(`was saved by a Minecraft older than 1.18 (data version ${dataVersion ?? 'none'})`)
  }
}

export class TooNewError extends Error {
  constructor(dataVersion: number) {
    super(
      `was saved by a Minecraft newer than 26.3 (data version ${dataVersion}), in a form that this release cannot read`,
    )
  }
}

/** As plain objects. */
export function parseNbt(bytes: Buffer): unknown {
  try {
    return simplify(readNbt(bytes))
  } catch (cause) {
    throw new Error('it is not valid NBT', { cause })
  }
}

/** Says what is wrong with a file or a chunk, as the rest of a sentence that names it. */
export function describeFault(error: unknown): string {
  if (error instanceof TooOldError || error instanceof TooNewError) return error.message
  const [issue] = error instanceof z.ZodError ? error.issues : []
  return `is damaged: ${issue ? `${issue.path.join('.')}: ${issue.message}` : (error as Error).message}`
}
