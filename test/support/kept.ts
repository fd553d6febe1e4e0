/** Makes a thing once for all the test files of a worker. It must depend on `key` alone, and nobody may change it. */
export function kept(key, make) {
  const made = globalThis.keptThings
  if (!made.has(key)) made.set(key, make())
  return made.get(key)
}

/** Makes a change to any list or plain object in it throw, so that no test can spoil it for the next. */
export function frozen(value) {
  if (typeof value !== 'object' || !value || Object.isFrozen(value) || ArrayBuffer.isView(value)) return value
  if (['Object', 'Array'].includes(value.constructor?.name)) Object.freeze(value)
  for (const part of value instanceof Map ? value.values() : Object.values(value)) frozen(part)
  return value
}
