import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { UserError } from '../../core/user-error'
import { DatabaseFailure, type NetworkDatabase, type Query } from './database'
import { type Membership, requireLatestCopy } from './membership'
import { HEARTBEAT_MS, listServers } from './servers'

/** The database has no such run of this server, or may have gone back in time. Nothing was written. */
export class Fenced extends DatabaseFailure {}

/** An operator has given this server up. */
export class Released extends UserError {}

/**
 * The right of one process to write in a server's name. Each write goes through the server's own row, so it fails once
 * another process has taken the name, an operator has released the server, or the database has gone back in time.
 */
export class Registration {
  /** A count of writes that is on the world's own disk. */
  savedWrites = 0
  private queue: Promise<unknown> = Promise.resolve()
  private failures = 0

  constructor(
    readonly database: NetworkDatabase,
    /** Its count of writes is kept up to date in place. */
    readonly membership: Membership,
    readonly run: string = randomUUID(),
    /** Each write has a higher number, so one that was given up on cannot take effect after a later one. */
    public attempts = 0,
  ) {}

  /**
   * One statement, whose `steps` are common table expressions that must each read `me`. They have the server's name as
   * $1, and `values` from $4 on. `changes` are further assignments to the server's row, and `result` its columns.
   */
  write<Row extends object>(
    { changes = '', steps = '', result = '' }: { changes?: string; steps?: string; result?: string },
    values: readonly unknown[] = [],
  ): Promise<Row> {
    const attempt = `$${values.length + 4}`
    const sql = `
      WITH me AS (
        UPDATE servers SET writes = ${attempt}, saved_writes = greatest(saved_writes, $${values.length + 5})
          ${changes && `, ${changes}`}
        WHERE name = $1 AND run = $2 AND writes >= $3 AND writes < ${attempt}
          AND EXISTS (SELECT FROM network WHERE made_as = tableoid) AND EXISTS (SELECT FROM checked_in WHERE name = $1)
        RETURNING writes, must_report
      ) ${steps && `, ${steps}`}
      SELECT writes ${result && `, ${result}`} FROM me`
    return this.inTurn(async () => {
      const { membership, run } = this
      this.attempts = Math.max(this.attempts, membership.writes) + 1
      const all = [membership.name, run, membership.writes, ...values, this.attempts, this.savedWrites]
      const [row] = await this.database.query<Row & { writes: string }>(sql, all)
      if (!row) throw new Fenced("The network's database does not take this server's writes now")
      membership.writes = Number(row.writes)
      return row
    })
  }

  /** Takes the name from an earlier run, which must have gone silent, and returns as `renew` does. */
  async begin(): Promise<boolean> {
    const { name } = this.membership
    const writesOf = () => this.database.query<{ writes: string }>('SELECT writes FROM servers WHERE name = $1', [name])
    const isUp = async () => (await listServers(this.database.query)).some((each) => each.name === name && each.isUp)
    let [seen] = await writesOf()
    let changes = 0
    while (await isUp()) {
      await sleep(HEARTBEAT_MS / 4)
      const [latest] = await writesOf()
      if (latest?.writes !== seen?.writes) changes++
      seen = latest
      // A write or two of the last run's may still have been on their way.
      if (changes > 2)
        throw new UserError(`The server "${name}" is already running, from another world or a copy of this one`)
    }
    const hasGoneBack = await this.renew(true)
    delete this.membership.isRestored
    return hasGoneBack
  }

  /** The others see at once that this server is down, and its next run need not wait. */
  async end(): Promise<void> {
    await this.write({ changes: 'run = NULL, players = 0' })
  }

  /** Finds out why a write was fenced. Returns whether the database had gone back in time, and throws if this run is over. */
  renew(isBeginning = false): Promise<boolean> {
    return this.inTurn(() => this.database.transaction((query) => this.renewIn(query, isBeginning)))
  }

  private async renewIn(query: Query, isBeginning: boolean): Promise<boolean> {
    const { network, world, name, writes, peers } = this.membership
    // An empty database takes the id of the first world that comes, and so can be filled again from the servers.
    const [found] = await query<{ id: string; is_reloaded: boolean }>(
      'UPDATE network SET id = coalesce(id, $1) RETURNING id, made_as <> tableoid AS is_reloaded',
      [network],
    )
    if (found?.id !== network) throw new UserError('This world belongs to another network than the one at that URL')
    await query(
      `INSERT INTO servers (name, world, must_report) VALUES ($1, $2, true)
       ON CONFLICT (name) DO UPDATE SET world = $2, must_report = true, is_released = false, saved_writes = 0
       WHERE servers.is_released AND servers.world <> $2`,
      [name, world],
    )
    const [row] = await query<{
      world: string
      run: string | null
      writes: string
      saved_writes: string
      is_released: boolean
    }>('SELECT world, run, writes, saved_writes, is_released FROM servers WHERE name = $1 FOR UPDATE', [name])
    if (row?.world !== world) throw new UserError(`Another world is the network's server "${name}"`)
    if (row.is_released) {
      throw new Released(
        `The server "${name}" was released, and its players have gone on without it. ` +
          `To bring its island back, run "cobblesurvival network readmit"`,
      )
    }
    if (isBeginning && writes < Number(row.saved_writes)) {
      requireLatestCopy(this.membership, Number(row.saved_writes))
      // It was restored, and its copy of someone whom it holds must not replace a later one from the same visit.
      await query('UPDATE players SET holder = NULL WHERE holder = $1', [name])
      await query('UPDATE servers SET saved_writes = $2 WHERE name = $1', [name, writes])
    }
    const hasGoneBack = Number(row.writes) < writes || found.is_reloaded
    this.attempts = Math.max(this.attempts, Number(row.writes))
    if (!isBeginning && !hasGoneBack && row.run !== this.run)
      throw new UserError(`Another process has started as the server "${name}"`)
    if (hasGoneBack) {
      await query(
        `INSERT INTO servers (name, world) SELECT * FROM json_to_recordset($1) AS peer (name text, world uuid)
         ON CONFLICT DO NOTHING`,
        [JSON.stringify(peers)],
      )
      await query('UPDATE servers SET must_report = true WHERE NOT is_released')
      await query('UPDATE network SET made_as = tableoid')
    }
    await query('UPDATE servers SET run = $2, writes = greatest(writes, $3) WHERE name = $1', [name, this.run, writes])
    await query('INSERT INTO checked_in VALUES ($1) ON CONFLICT DO NOTHING', [name])
    return hasGoneBack
  }

  /** One at a time, so that each carries the latest count. Those that waited behind a failure fail at once. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const { failures } = this
    const done = this.queue.then(async () => {
      if (failures !== this.failures) throw new DatabaseFailure("The network's database is not answering")
      try {
        return await work()
      } catch (error) {
        if (!(error instanceof Fenced)) this.failures++
        throw error
      }
    })
    this.queue = done.catch(() => undefined)
    return done
  }
}
