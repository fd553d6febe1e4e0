import { isPromise } from 'node:util/types'
import { briefly } from './checks'

/** A value is written whole whenever it changes, and within the tick. */
export const MAX_JSON_LENGTH = 1_000_000
const MAX_DEPTH = 64

/** A copy of a value that JSON would give back as it is. Anything else throws, since saving it would change it. */
export function checkedJson<Value>(what: string, value: Value): Value {
  const check = (part: unknown, path: readonly (string | number)[], parents: readonly unknown[]): void => {
    const refuse = (problem: string) => new TypeError(`${what}: ${['value', ...path].join('.')} ${problem}`)
    if (part === null || typeof part === 'string' || typeof part === 'boolean' || Number.isFinite(part)) return
    // Nothing else will wait for it, and a rejection that nobody hears ends the process.
    if (isPromise(part)) part.catch(() => undefined)
    if (!Array.isArray(part) && !isPlainObject(part)) throw refuse(`is ${briefly(part)}, which is not JSON`)
    if (parents.includes(part)) throw refuse('contains itself')
    if (parents.length >= MAX_DEPTH) throw refuse(`is more than ${MAX_DEPTH} levels deep`)
    const inside = [...parents, part]
    const entries = Array.isArray(part) ? part.entries() : Object.entries(part).filter(([, each]) => each !== undefined)
    for (const [key, each] of entries) check(each, [...path, key], inside)
  }
  check(value, [], [])
  const json = JSON.stringify(value)
  if (json.length > MAX_JSON_LENGTH)
    throw new TypeError(`${what}: the value is ${json.length} characters of JSON, and the limit is ${MAX_JSON_LENGTH}`)
  return JSON.parse(json) as Value
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false
  const prototype: unknown = Object.getPrototypeOf(value)
  return prototype === null || Object.getPrototypeOf(prototype) === null
}
