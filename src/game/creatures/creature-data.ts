import { type DataFormat, readData, versionOf } from '../../engine/saving/saved-record'
import type { Creature } from './trainer'

/** One namespace of data on a creature, which goes wherever the creature does, and is saved with its trainer. */
export interface CreatureData<Value> {
  /** A copy: change it with `set`. */
  of(creature: Creature): Value | undefined
  /** Undefined takes it away. Inside `updateCreatures`, it is committed at once. */
  set(creature: Creature, value: Value | undefined): void
}

export function creatureData<Value>(format: DataFormat<Value>): CreatureData<Value> {
  return {
    of({ id, data }) {
      const stored = data?.[format.name]
      return stored && readData(format, stored.version, () => stored.value, `creature ${id}`)
    },
    set(creature, value) {
      const entries = Object.entries(creature.data ?? {}).filter(([name]) => name !== format.name)
      if (value !== undefined)
        entries.push([format.name, { version: versionOf(format), value: format.schema.parse(value) }])
      creature.data = entries.length > 0 ? Object.fromEntries(entries) : undefined
    },
  }
}
