import { statSync } from 'node:fs'
import { join } from 'node:path'
import { offset, type Point } from '../core/geometry'
import { HOUR, MS_PER_TICK } from '../core/time'
import { connect, withConnection } from '../plugin/store/connection'
import { DATABASE_FILE } from '../plugin/store/files'
import { TempFolder } from '../testing/harness/temp-folder'
import { Island } from '../world/island/island'
import { type Figures, rounded, secondsTaken } from './figures'
import { LightClient } from './light-client'
import { type OurServer, type Site, withOurServer } from './servers'
import { chunksHaveCome } from './usage'
const FULL_SIZE = { entries: 10_000_000, claims: 2000, dugSide: 100 }
/** On seed 1, the lowland south of the start. */
const CENTRE = { x: 0, z: 400 }
const DUG_DEPTH = 10
const VIEW = 7
/** From here a player sees about half of the pit, and the rest has to be loaded. */
const WATCHING_FROM = 16 * (VIEW + 1)
const BUILDING_HEIGHT = 200

/** What a long history and many claims cost a builder, and what look-ups and a large rollback cost the tick. */
export async function benchHistory(shared: Site, { entries, claims, dugSide } = FULL_SIZE): Promise<Figures> {
  const site = { ...shared, world: new TempFolder().path }
  const ground = { ...CENTRE, y: new Island(site.seed).groundAt(CENTRE.x, CENTRE.z) }
  const above = { ...CENTRE, y: BUILDING_HEIGHT }
  const enter = async (server: OurServer) => {
    const [readyS, { port }] = await secondsTaken(() => server.call('start', { ...site, viewDistance: VIEW }))
    const client = await LightClient.join(port, 'Griefer', VIEW)
    const goTo = async (place: Point) => {
      await server.call('place', { [client.name]: place })
      await server.call('landHasCome', dugSide / 2)
      await chunksHaveCome([client])
    }
    await goTo(above)
    return { readyS, goTo }
  }

  const emptyMs = await withOurServer(async (server) => {
    await enter(server)
    return server.call('timePlacing', above)
  })
  fillHistory(site.world, entries)
  return withOurServer(async (server) => {
    const { readyS, goTo } = await enter(server)
    await server.call('scatterClaims', { count: claims, own: above })
    const fullMs = await server.call('timePlacing', above)
    const dug = await server.call('digPit', { middle: ground, side: dugSide, depth: DUG_DEPTH })
    const lookUpMs = await server.call('timeLookUps', ground)
    await goTo(offset(above, WATCHING_FROM, 0, 0))
    const [seconds, rollback] = await secondsTaken(() => server.call('rollBack'))
    return {
      history_entries: entries,
      history_file_mb: rounded(statSync(join(site.world, DATABASE_FILE)).size / 1e6),
      history_ready_s: readyS,
      history_place_empty_ms: rounded(emptyMs),
      history_place_full_ms: rounded(fullMs),
      history_place_ratio: rounded(fullMs / emptyMs),
      history_look_up_worst_ms: rounded(lookUpMs),
      history_blocks_dug: dug,
      history_changes_undone: rollback.undone,
      history_rollback_s: seconds,
      history_rollback_median_tick_ms: rounded(rollback.medianMs),
      history_rollback_worst_tick_ms: rounded(rollback.worstMs),
    }
  })
}

/** 200 players take turns to build 64 blocks at a spot, all over the island, through the last 20 days. */
function fillHistory(folder: string, entries: number): void {
  withConnection(connect(join(folder, DATABASE_FILE)), (connection) => {
    const column = (sql: string) => connection.prepare(sql).pluck().all() as string[]
    const indexes = "FROM world.sqlite_schema WHERE type = 'index' AND tbl_name = 'history'"
    const definitions = column(`SELECT sql ${indexes}`)
    const idOf = (name: string) => `(SELECT id FROM history_names WHERE name = '${name}')`
    const span = 20 * 24 * HOUR * MS_PER_TICK
    // Building the indexes afterwards takes a fraction of the time.
    connection.exec(`
      PRAGMA world.journal_mode = OFF; PRAGMA world.synchronous = OFF; PRAGMA temp_store = FILE; BEGIN;
      ${column(`SELECT 'DROP INDEX ' || name || ';' ${indexes}`).join('')}
      DELETE FROM history;
      WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 199)
        INSERT INTO history_names SELECT 1000 + i, 'builder-' || i FROM n;
      WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${entries})
        INSERT INTO history SELECT
          i, ${Date.now() - span} + i * ${span} / ${entries},
          (i / 64 * 7919) % 2003 - 1000 + i % 4, 64 + i / 16 % 4, (i / 64 * 104729) % 1999 - 1000 + i / 4 % 4,
          1000 + i / 64 % 200, ${idOf('place')}, ${idOf('air')}, ${idOf('glass')}, 0, NULL, '{"glass":1}', NULL, NULL, 0, 1, NULL
        FROM n;
      ${definitions.map((sql) => `${sql.replace('INDEX ', 'INDEX world.')};`).join('')}
      COMMIT`)
  })
}
