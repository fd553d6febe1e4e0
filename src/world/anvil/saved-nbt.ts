import { parseUncompressed, simplify } from 'prismarine-nbt'
import { z } from 'zod'

/** The data version of Minecraft 1.18, which brought today's chunks and their height. */
export const OLDEST_DATA_VERSION = 2860

export class TooOldError extends Error {
  constructor(dataVersion: number | undefined) {
    super(`was saved by a Minecraft older than 1.18 (data version ${dataVersion ?? 'none'})`)
  }
}

/** As plain objects. */
export function parseNbt(bytes: Buffer): unknown {
  try {
    return simplify(parseUncompressed(bytes))
  } catch (cause) {
    throw new Error('it is not valid NBT', { cause })
  }
}

/** Says what is wrong with a file or a chunk, as the rest of a sentence that names it. */
export function describeFault(error: unknown): string {
  if (error instanceof TooOldError) return error.message
  const [issue] = error instanceof z.ZodError ? error.issues : []
  return `is damaged: ${issue ? `${issue.path.join('.')}: ${issue.message}` : (error as Error).message}`
}
