import type { Finding } from './types'

/** Fails the check, with this message, unless the condition holds. */
export function ensure(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new Error(otherwise)
}

/** For a check to return, in place of what it cannot measure. */
export const skipped = (reason: string): Finding => ({ skipped: reason })
