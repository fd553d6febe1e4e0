import type { Raids } from '../../content/raids/raids-schema'
import type { Floor, Tile } from '../../world/dungeon/floor'

/** How previews show whatever stands on a tile, in the order of their legends. */
export const MARKS = {
  start: { letter: 'S', label: 'start', color: 0xffffff },
  exit: { letter: 'X', label: 'exit portal', color: 0x5ee6d0 },
  descent: { letter: 'D', label: 'descent portal', color: 0xd68cff },
  case: { letter: 'C', label: 'case chest', color: 0xffcd4a },
  chest: { letter: 'c', label: 'common chest', color: 0xcfa36b },
  loot: { letter: '$', label: 'ground loot', color: 0xb9d98a },
  guard: { letter: 'g', label: 'guard', color: 0xff8a7a },
  elder: { letter: 'E', label: 'Elder', color: 0xff5c5c },
  keykeeper: { letter: 'K', label: 'keykeeper', color: 0xffa53d },
  vault_guard: { letter: 'v', label: 'vault guard', color: 0xff8a7a },
  roamer: { letter: 'r', label: 'roamer', color: 0xf2b8ae },
  rival: { letter: 'R', label: 'rival', color: 0xff8fd0 },
  descent_guard: { letter: 'd', label: 'descent guard', color: 0xff5c5c },
  boss: { letter: 'B', label: 'boss', color: 0xff5c5c },
} as const

export type Mark = (typeof MARKS)[keyof typeof MARKS]

export function marksOn({ start, portals, chests, groundLoot, enemies }: Floor): { at: Tile; mark: Mark }[] {
  return [
    { at: start, mark: MARKS.start },
    ...portals.map(({ at, kind }) => ({ at, mark: MARKS[kind] })),
    ...chests.map(({ at, rarity }) => ({ at, mark: rarity === 'common' ? MARKS.chest : MARKS.case })),
    ...groundLoot.map(({ at }) => ({ at, mark: MARKS.loot })),
    ...enemies.map(({ at, role }) => ({ at, mark: MARKS[role] })),
  ]
}

/** The marks that this floor uses. */
export function legendOf(floor: Floor): Mark[] {
  const used = new Set(marksOn(floor).map(({ mark }) => mark))
  return Object.values(MARKS).filter((mark) => used.has(mark))
}

export function summaryOf({ spec: { size, danger, lootMul } }: Floor): string {
  return `${size}x${size} tiles, danger ${danger}, loot x${lootMul}`
}

export function zoneName({ themes }: Raids, { theme, tier }: Floor['map']['zones'][number]): string {
  return `${themes[theme].name} (${tier})`
}
