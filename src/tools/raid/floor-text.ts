import type { Raids } from '../../content/raids/raids-schema'
import { BUSH, type Box, FLOOR, type Floor, GATE, WALL } from '../../world/dungeon/floor'
import { contains, tilesIn } from '../../world/dungeon/tiles'
import { legendOf, marksOn, summaryOf, zoneName } from './marks'

const ZONE_FLOOR = ':'
const LEGEND_COLUMNS = 4

/** A floor for a terminal: its map, a legend, and who guards each zone. */
export function floorText(raids: Raids, floor: Floor, title: string): string {
  const { tiles, zones, vault } = floor.map
  const rows = tiles.map((row) => row.split(''))
  for (const [x, y] of zones.flatMap(({ box }) => tilesIn(box))) if (rows[y]![x] === FLOOR) rows[y]![x] = ZONE_FLOOR
  for (const { at, mark } of marksOn(floor)) rows[at[1]]![at[0]] = mark.letter

  const legend = [
    `${FLOOR} floor`,
    `${ZONE_FLOOR} a zone's floor`,
    `${WALL} wall`,
    `${BUSH} bush`,
    ...(vault ? [`${GATE} the vault's gate`] : []),
    ...legendOf(floor).map(({ letter, label }) => `${letter} ${label}`),
  ]
  const describeBox = (name: string, box: Box) => {
    const guards = floor.enemies.filter(({ at }) => contains(box, at))
    const roster = guards.map((guard) => `${guard.name} ${Math.round(guard.health)}`).join(', ')
    return `${name} at ${box[0]},${box[1]} to ${box[2]},${box[3]}: ${roster}`
  }
  return [
    `${title}: ${summaryOf(floor)}`,
    '',
    // Letters are about twice as high as they are wide.
    ...rows.map((row) => row.join(' ')),
    '',
    ...inColumns(legend),
    '',
    ...zones.map((zone) => describeBox(zoneName(raids, zone), zone.box)),
    ...(vault ? [describeBox('Vault', vault.box)] : []),
    '',
  ].join('\n')
}

function inColumns(entries: readonly string[]): string[] {
  const width = Math.max(...entries.map(({ length }) => length)) + 2
  const cells = entries.map((entry) => entry.padEnd(width))
  return Array.from({ length: Math.ceil(cells.length / LEGEND_COLUMNS) }, (_, line) =>
    cells
      .slice(line * LEGEND_COLUMNS, (line + 1) * LEGEND_COLUMNS)
      .join('')
      .trimEnd(),
  )
}
