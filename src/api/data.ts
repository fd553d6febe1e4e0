import { z } from 'zod'
import type { DataFormat, SavedRecord } from '../engine/saving/saved-record'
import { creatureData } from '../game/creatures/creature-data'
import { creaturesOf, updateCreatures } from '../game/creatures/trainer'
import { callback, checked } from './checks'
import { checkedUuid } from './entity-views'
import { checkedJson } from './json'
import type { PluginHost, PluginScope } from './plugin-scope'
import type { Api } from './types/api'
import type { DataOptions, PluginData } from './types/data'
import type { CreatureView, PlayerRef } from './types/views'

const declaration = z.object({
  key: z.string().regex(/^[\w-]{1,64}$/, 'expected 1 to 64 letters, digits, "_" or "-"'),
  initial: callback,
  options: z
    .strictObject({
      version: z.int().min(1).max(1000).default(1),
      migrations: z.record(z.string(), callback).default({}),
    })
    .prefault({}),
})

/** Where one owner's value is kept. `read` gives undefined if it has none. */
interface Cell {
  read(): unknown
  write(value: unknown): void
}

/** No plugin's data is read at a login, so damage to it keeps nobody out. */
export function createData({ name, host }: PluginScope): Pick<Api, 'playerData' | 'creatureData' | 'worldData'> {
  const { game } = host
  const declared = new Set<string>()

  function declarer<Owner>(method: string, cellOf: (what: string, format: DataFormat<unknown>, owner: Owner) => Cell) {
    return <Value>(key: string, initial: () => Value, options?: DataOptions): PluginData<Owner, Value> => {
      const { version, migrations } = checked(method, declaration, { key, initial, options }).options
      const what = `${method} "${key}"`
      const format = {
        name: `plugin/${name}/${key}`,
        schema: z.unknown(),
        migrations: steps(what, version, migrations),
      }
      if (declared.has(what)) throw new Error(`${what} is already declared. Declare it once, and keep the result`)
      declared.add(what)
      return access(what, initial, (owner) => cellOf(what, format, owner))
    }
  }

  const onWorld = declarer<undefined>('worldData', (_, format) => recordCell(game.saved, format))
  return {
    playerData: declarer<PlayerRef>('playerData', (what, format, player) =>
      recordCell(game.saves.player(checkedUuid(what, host, player)).saved, format),
    ),
    creatureData: declarer<CreatureView>('creatureData', (what, format, creature) =>
      creatureCell(what, host, format, creature),
    ),
    worldData(key, initial, options) {
      const { get, set, update } = onWorld(key, initial, options)
      return {
        get: () => get(undefined),
        set: (value) => set(undefined, value),
        update: (change) => update(undefined, change),
      }
    },
  }
}

function access<Owner, Value>(
  what: string,
  initial: () => Value,
  cellOf: (owner: Owner) => Cell,
): PluginData<Owner, Value> {
  function get(owner: Owner): Value {
    const stored = cellOf(owner).read()
    return stored === undefined
      ? checkedJson(`${what}, as first given`, initial())
      : (JSON.parse(JSON.stringify(stored)) as Value)
  }
  function set(owner: Owner, value: Value): void {
    const cell = cellOf(owner)
    const copy = checkedJson(what, value)
    // The read throws on what is damaged or newer, which is then left as it is.
    if (JSON.stringify(cell.read()) !== JSON.stringify(copy)) cell.write(copy)
  }
  function update(owner: Owner, change: (value: Value) => Value): Value {
    checked(what, callback, change)
    const value = change(get(owner))
    if (value === undefined) throw new TypeError(`${what}: the function given to update must return the new value`)
    set(owner, value)
    return value
  }
  return { get, set, update }
}

function steps(what: string, version: number, migrations: Record<string, (older: unknown) => unknown>) {
  const stray = Object.keys(migrations).find((from) => !(Number(from) >= 1 && Number(from) < version))
  if (stray) throw new TypeError(`${what}: there is a migration from version ${stray}, but the version is ${version}`)
  return Array.from({ length: version - 1 }, (_, index) => {
    const migrate = migrations[index + 1]
    if (!migrate) throw new TypeError(`${what}: version ${version} needs a migration from version ${index + 1}`)
    return (older: unknown) => checkedJson(`the migration from version ${index + 1}`, migrate(older))
  })
}

function recordCell(record: SavedRecord<'player' | 'world'>, format: DataFormat<unknown>): Cell {
  return {
    read: () => record.get(format),
    write(value) {
      record.set(format, value)
      record.commitSoon()
    },
  }
}

const creatureKey = z.object({ id: z.string(), owner: z.string('expected a creature that a player owns') })

function creatureCell(what: string, host: PluginHost, format: DataFormat<unknown>, view: CreatureView): Cell {
  const { id, owner } = checked(what, creatureKey, view)
  const trainer = host.game.saves.player(checkedUuid(what, host, owner))
  const creature = creaturesOf(trainer).find((each) => each.id === id)
  if (!creature) throw new Error(`${what}: player ${owner} no longer has the creature ${id}`)
  const data = creatureData(format)
  return { read: () => data.of(creature), write: (value) => updateCreatures(trainer, () => data.set(creature, value)) }
}
