import { NO_RENAMES, type Renames } from '../../content/renames'
import { moveKey } from '../../core/collections'
import { UserError } from '../../core/user-error'
import type { Custody } from './custody'
import { type DataOwner, followsPlayer } from './saved-data'
import { type DataFormat, SavedRecord, type StoredRecord } from './saved-record'
import { type RowChange, SavedTable, type StoredRow } from './saved-table'

/** Where saved data is read from. Whoever serves the game provides it. */
export interface DataStore {
  loadWorldData(): StoredRecord
  /** Empty for a stranger. */
  loadPlayerData(uuid: string): StoredRecord
  loadTable(name: string): StoredRow[]
  /** Of those who last played under this name, in any letter case. Whoever played longest comes first. */
  uuidsNamed(name: string): string[]
  /** Undefined for a stranger, and for someone whose name has passed to another account. */
  nameOf(uuid: string): string | undefined
}

/** What one commit writes, in this order. */
export interface DataChanges {
  readonly uuidChanges: readonly { readonly from: string; readonly to: string }[]
  readonly logins: readonly { readonly uuid: string; readonly name: string }[]
  /** What has come with players from the network, and the namespaces that they no longer have. */
  readonly replacements: readonly { readonly uuid: string; readonly data: StoredRecord; readonly gone: string[] }[]
  readonly world: StoredRecord
  readonly rows: readonly RowChange[]
  /** By UUID. */
  readonly players: ReadonlyMap<string, StoredRecord>
}

/** What a commit looks at besides the dirty: nothing, all but the online players, or all. */
export type CommitScope = 'dirty' | 'world' | 'all'

/** The records that are in memory: the world's, each online player's, and those of others who were lately asked about. */
export class Saves {
  readonly world: SavedRecord<'world'>
  /** Something must be committed before anything more is sent to a player. */
  isCommitDue = false
  custody: Custody | undefined
  private readonly needs: ((uuid: string) => boolean)[] = []
  private readonly players = new Map<string, SavedRecord<'player'>>()
  private readonly tables = new Map<string, SavedTable<unknown>>()
  private readonly loginFormats: DataFormat<unknown>[] = []
  private uuidChanges: DataChanges['uuidChanges'] = []
  private logins: DataChanges['logins'] = []
  private replacements: DataChanges['replacements'] = []

  constructor(
    readonly store: DataStore,
    private renames = NO_RENAMES,
  ) {
    this.world = new SavedRecord('world', 'the world', store.loadWorldData(), this.commitSoon, renames)
  }

  readonly commitSoon = (): void => {
    this.isCommitDue = true
  }

  /** Anyone who has played here, online or not. Do not keep it past the tick. */
  player(uuid: string): DataOwner<'player'> {
    let saved = this.players.get(uuid)
    if (!saved) {
      saved = new SavedRecord(
        'player',
        `player ${uuid}`,
        this.store.loadPlayerData(uuid),
        this.commitSoon,
        this.renames,
        this.guardOf(uuid),
      )
      this.players.set(uuid, saved)
    }
    return { saved }
  }

  /** Whether this server may change what follows a player. If not, it has only the copy from their last visit. */
  holds(uuid: string): boolean {
    return this.custody?.holds(uuid) ?? true
  }

  /** Runs `work` while this server holds a player: at once if it does, and else when it has fetched them. */
  withPlayer<Result>(uuid: string, work: () => Result): Result | Promise<Result> {
    return this.holds(uuid) ? work() : this.custody!.borrow(uuid, work)
  }

  /** Keeps hold of a player who is offline, for as long as `isNeeded` says so. */
  keepWhile(isNeeded: (uuid: string) => boolean): void {
    this.needs.push(isNeeded)
  }

  isKept(uuid: string): boolean {
    return this.needs.some((isNeeded) => isNeeded(uuid))
  }

  /** Puts `data` in the place of all that follows a player, who must be offline. */
  replace(uuid: string, data: StoredRecord): void {
    const gone = this.player(uuid).saved.replace(followsPlayer, data)
    this.replacements = [...this.replacements, { uuid, data, gone }]
    this.commitSoon()
  }

  /** The format is that of one row. Throws if a row cannot be read, so ask for it at the start. */
  table<Value>(format: DataFormat<Value>): SavedTable<Value> {
    const { name } = format
    if (!this.tables.has(name)) this.tables.set(name, new SavedTable<unknown>(format, this.store.loadTable(name)))
    return this.tables.get(name) as SavedTable<Value>
  }

  /** Damage to one of these keeps its player out, with a reason, where it would otherwise fail in the middle of play. */
  readAtLogin(...formats: DataFormat<unknown>[]): void {
    this.loginFormats.push(...formats)
  }

  /** Throws if a login would. */
  check(uuid: string): SavedRecord<'player'> {
    const { saved } = this.player(uuid)
    for (const format of this.loginFormats) saved.get(format)
    return saved
  }

  login(uuid: string, name: string): SavedRecord<'player'> {
    this.ensureHeld(uuid)
    const saved = this.check(uuid)
    saved.owner = name
    this.logins = [...this.logins, { uuid, name }]
    return saved
  }

  followRenames(renames: Renames): void {
    this.renames = renames
    for (const record of [this.world, ...this.players.values()]) record.followRenames(renames)
  }

  changeUuid(from: string, to: string): void {
    this.ensureHeld(from)
    // In a network, `to` may have played or been given something elsewhere.
    const combined = this.custody?.combine(to, from)
    this.player(from)
    moveKey(this.players, from, to)
    this.players.get(to)!.guard = this.guardOf(to)
    this.uuidChanges = [...this.uuidChanges, { from, to }]
    if (combined) this.replace(to, combined)
    this.commitSoon()
  }

  /**
   * Hands what has changed to `write`, and takes it as saved unless that throws. A player is always saved whole, so that
   * their items and what they did with them agree.
   */
  commit(among: CommitScope, write: (changes: DataChanges) => void, online?: ReadonlyMap<string, unknown>): void {
    const isInScope = (uuid: string) => among === 'all' || (among === 'world' && !online?.has(uuid))
    const records = [...this.players].filter(([uuid, { isDirty }]) => isDirty || isInScope(uuid))
    const players = new Map(records.map(([uuid, record]) => [uuid, record.changes('all')]))
    const world = this.world.changes(among === 'dirty' ? 'dirty' : 'all')
    const rows = [...this.tables.values()].flatMap((table) => table.changes())
    const { uuidChanges, logins, replacements } = this
    write({ uuidChanges, logins, replacements, world, rows, players })
    for (const table of this.tables.values()) table.noteSaved()

    this.world.noteSaved(world)
    for (const [uuid, record] of records) record.noteSaved(players.get(uuid)!)
    this.uuidChanges = this.logins = this.replacements = []
    this.isCommitDue = false
  }

  /** Call it straight after a commit that looked at the offline players. */
  unloadAllBut(online: { has(uuid: string): boolean }): void {
    for (const uuid of this.players.keys()) if (!online.has(uuid)) this.players.delete(uuid)
  }

  /** A change to a mere copy would be lost without a word, when the player next comes. */
  private guardOf(uuid: string): (name: string) => void {
    return (name) => {
      if (this.custody && followsPlayer(name)) this.ensureHeld(uuid)
    }
  }

  private ensureHeld(uuid: string): void {
    if (this.holds(uuid)) return
    throw new UserError(`This server does not hold ${this.store.nameOf(uuid) ?? uuid} now, and so cannot change them`)
  }
}
