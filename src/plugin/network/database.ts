import { Client, type ClientBase, type ClientConfig, DatabaseError, Pool } from 'pg'
import { UserError } from '../../core/user-error'
import { withoutUrls } from '../../core/without-urls'

const CONNECT_TIMEOUT_MS = 3000
/** PostgreSQL gives up first, so that a statement seldom runs on after this side has stopped waiting. */
const STATEMENT_TIMEOUT_MS = 3000
const QUERY_TIMEOUT_MS = 4000
const MAX_CONNECTIONS = 3

/** A commit that is acknowledged must be on the disk, and a server that hangs must not keep its locks. */
const SESSION_SETUP = `
  SET search_path = cobblesurvival;
  SET statement_timeout = ${STATEMENT_TIMEOUT_MS};
  SET idle_in_transaction_session_timeout = ${STATEMENT_TIMEOUT_MS};
  SET default_transaction_isolation = 'read committed';
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`

/** A statement failed or was not answered. It may have taken effect all the same, or may do so later. */
export class DatabaseFailure extends UserError {}

export type Query = <Row extends object>(sql: string, values?: readonly unknown[]) => Promise<Row[]>

/** The network's PostgreSQL. Every call ends within seconds, and no error or inspection shows the URL. */
export class NetworkDatabase {
  readonly #config: ClientConfig
  readonly #pool: Pool

  constructor(url: string) {
    this.#config = {
      connectionString: url,
      application_name: 'cobblesurvival',
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      query_timeout: QUERY_TIMEOUT_MS,
      keepAlive: true,
    }
    this.#pool = new Pool({
      ...this.#config,
      max: MAX_CONNECTIONS,
      allowExitOnIdle: true,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool does wait for it.
      onConnect: (client) => setUp(client),
    })
    // An idle connection broke. The pool has dropped it, and the next statement finds out if that matters.
    this.#pool.on('error', () => undefined)
  }

  /** Rejects with a `DatabaseFailure`. A bigint comes back as a string. */
  readonly query: Query = (sql, values) => queryOn(this.#pool)(sql, values)

  /** Commits unless `work` throws. It must wait for nothing but its own statements. */
  async transaction<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    const client = await explained(() => this.#pool.connect())
    const query = queryOn(client)
    try {
      await query('BEGIN')
      const result = await work(query)
      await query('COMMIT')
      client.release()
      return result
    } catch (error) {
      // Hanging up rolls back, and needs no answer.
      client.release(true)
      throw error
    }
  }

  /** A connection outside the pool, for LISTEN. */
  async connect(): Promise<{ client: Client; query: Query }> {
    return explained(async () => {
      const client = new Client(this.#config)
      client.on('error', () => undefined)
      await client.connect()
      return { client, query: queryOn(client) }
    })
  }

  close(): void {
    this.#pool.end().catch(() => undefined)
  }
}

async function setUp(client: ClientBase): Promise<void> {
  // The statement under way is rejected too, and that is where it is heard of.
  client.on('error', () => undefined)
  await client.query(SESSION_SETUP)
}

function queryOn(runner: Pool | ClientBase): Query {
  return <Row extends object>(sql: string, values: readonly unknown[] = []) =>
    explained(async () => (await runner.query(sql, [...values])).rows as Row[])
}

/** The driver's own errors can carry the address, or the whole URL. */
async function explained<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    throw new DatabaseFailure(
      `The network's database failed: ${error instanceof DatabaseError ? message : (code ?? withoutUrls(message))}`,
    )
  }
}
