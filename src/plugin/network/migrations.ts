import { UserError } from '../../core/user-error'
import type { NetworkDatabase } from './database'

/** Any number that no other program is likely to lock. */
const MIGRATION_LOCK = 0x636f6262

/** Each takes the schema up one version. Released ones never change: add to the end. */
const MIGRATIONS: readonly string[] = [
  `CREATE TABLE network (is_only_row boolean PRIMARY KEY DEFAULT true CHECK (is_only_row), id uuid, made_as oid);
   -- A table that is loaded from a dump gets another oid, which gives a restore away.
   INSERT INTO network (made_as) VALUES ('network'::regclass);

   CREATE TABLE servers (
     name text PRIMARY KEY,
     world uuid NOT NULL,
     is_released boolean NOT NULL DEFAULT false,
     released_at timestamptz,
     -- The UUIDs of those whom it held then.
     freed text[] NOT NULL DEFAULT '{}',
     -- The one process that may write in this name. Null once it has stopped.
     run uuid,
     -- Its world keeps this count too, and so can tell when the database has gone back in time.
     writes bigint NOT NULL DEFAULT 0,
     -- The highest count that is known to be on its world's disk, which gives an older copy of that world away.
     saved_writes bigint NOT NULL DEFAULT 0,
     must_report boolean NOT NULL DEFAULT false,
     seen_at timestamptz NOT NULL DEFAULT now(),
     address text,
     players integer NOT NULL DEFAULT 0,
     max_players integer NOT NULL DEFAULT 0,
     content jsonb NOT NULL DEFAULT '{}'
   );

   -- The servers that have compared their count of writes. PostgreSQL empties an unlogged table after a crash, and
   -- leaves it out of base backups and replicas, so each must compare again whenever writes may be missing.
   CREATE UNLOGGED TABLE checked_in (name text PRIMARY KEY);

   -- Any of these may have a later copy of a player than the database has.
   CREATE VIEW awaited AS SELECT name FROM servers
     WHERE NOT is_released AND (must_report OR name NOT IN (SELECT name FROM checked_in));

   CREATE TABLE players (
     uuid text PRIMARY KEY,
     name text NOT NULL DEFAULT '',
     holder text,
     fence bigint NOT NULL DEFAULT 0,
     -- When they were last taken or published.
     touched_at timestamptz NOT NULL DEFAULT now(),
     data text NOT NULL DEFAULT '{}'
   );
   CREATE INDEX players_by_holder ON players (holder) WHERE holder IS NOT NULL;
   CREATE INDEX players_by_name ON players (lower(name));

   CREATE TABLE parcels (
     id text PRIMARY KEY,
     position bigint GENERATED ALWAYS AS IDENTITY,
     player text NOT NULL,
     kind text NOT NULL,
     contents text NOT NULL
   );
   CREATE INDEX parcels_by_player ON parcels (player)`,

  `ALTER TABLE servers ADD online text[] NOT NULL DEFAULT '{}';

   -- Bans, mutes, roles and the whitelist. An entry that was removed has no JSON.
   CREATE TABLE access (
     key text PRIMARY KEY,
     json text,
     -- When it was changed, in milliseconds since 1970. The later change holds.
     at bigint NOT NULL,
     position bigint GENERATED ALWAYS AS IDENTITY
   )`,
]

/** Servers that start together take turns, and all the steps commit together or not at all. */
export async function migrate(database: NetworkDatabase, migrations = MIGRATIONS): Promise<void> {
  await database.transaction(async (query) => {
    await query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK])
    // Even with IF NOT EXISTS, this would need the right to create a schema.
    if ((await query("SELECT FROM pg_namespace WHERE nspname = 'cobblesurvival'")).length === 0)
      await query('CREATE SCHEMA cobblesurvival')
    await query('CREATE TABLE IF NOT EXISTS migrations (version integer PRIMARY KEY, at timestamptz DEFAULT now())')
    const { length: version } = await query('SELECT FROM migrations')
    if (version > migrations.length) {
      throw new UserError(
        `The network's database is of version ${version}, and this release knows only ${migrations.length}. Upgrade this server`,
      )
    }
    for (const [index, sql] of migrations.slice(version).entries()) {
      await query(sql)
      await query('INSERT INTO migrations VALUES ($1)', [version + index + 1])
    }
  })
}
