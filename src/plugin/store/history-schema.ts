/**
 * Each index ends in the entry's id without saying so, and so gives the newest entries of a player, a block or a cell
 * without a sort. A player's new entries lie side by side in all three, so a commit writes only a few pages of each.
 * UUIDs, actions and blocks are kept once, in `history_names`.
 */
export function historyTables(schema: 'world' | 'temp'): string {
  return `
    CREATE TABLE ${schema}.history_names (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE) STRICT;
    CREATE TABLE ${schema}.history (
      id INTEGER PRIMARY KEY, time INTEGER NOT NULL, x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL,
      actor INTEGER, action INTEGER NOT NULL, old INTEGER, new INTEGER, was_spent INTEGER NOT NULL, owner INTEGER,
      items TEXT, undoes INTEGER, settled TEXT, is_undone INTEGER NOT NULL, stands INTEGER NOT NULL, detail TEXT
    ) STRICT;
    CREATE INDEX ${schema}.history_by_actor ON history (actor);
    CREATE INDEX ${schema}.history_by_block ON history (x, z, y, stands);
    CREATE INDEX ${schema}.history_by_cell ON history (x >> 3, z >> 3);
    CREATE TABLE ${schema}.spent_blocks (
      x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL, PRIMARY KEY (x, z, y)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE ${schema}.deposits (
      x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL, time INTEGER NOT NULL, json TEXT NOT NULL,
      PRIMARY KEY (x, y, z)
    ) STRICT`
}
