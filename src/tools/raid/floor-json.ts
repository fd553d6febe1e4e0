import type { Floor } from '../../world/dungeon/floor'

/** A floor as `raid --json` prints it. Other programs read this shape. */
export function floorJson({ seed, spec, map, start, chests, portals, enemies, groundLoot }: Floor) {
  return {
    seed,
    size: spec.size,
    danger: spec.danger,
    loot_mul: spec.lootMul,
    tiles: map.tiles,
    start,
    zones: map.zones.map(({ tier, theme, mini_boss, box }) => ({ tier, theme, mini_boss, box })),
    vault: map.vault ?? null,
    chests,
    portals,
    enemies: enemies.map(({ at, kind, role, health, name, leash }) => ({
      at,
      kind,
      role,
      health: Math.round(health),
      name,
      leash,
    })),
    ground_loot: groundLoot.map(({ at, stack }) => ({ at, ...stack })),
  }
}
