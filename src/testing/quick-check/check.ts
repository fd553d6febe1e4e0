import type { Scene } from './scene'

export interface Check {
  readonly name: string
  /** It needs minutes of real play, so it runs only by name or with `--all`. */
  readonly isLong?: boolean
  /** Returns what it measured. Whatever it throws fails it. */
  run(scene: Scene): Promise<Finding[]>
}

/** A measurement, or why one cannot be made with this content. A check with any of the latter is a SKIP. */
export type Finding = string | { readonly skipped: string }

export const skipped = (reason: string): Finding => ({ skipped: reason })

export function ensure(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new Error(otherwise)
}
