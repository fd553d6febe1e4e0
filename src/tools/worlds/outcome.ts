import { UserError } from '../../core/user-error'

/** A worker's answer. A `UserError` travels as data, since it would lose its class between threads. */
export type Outcome<Result> = { readonly result: Result } | { readonly refusal: string }

export function outcomeOf<Result>(work: () => Result): Outcome<Result> {
  try {
    return { result: work() }
  } catch (error) {
    if (error instanceof UserError) return { refusal: error.message }
    throw error
  }
}
