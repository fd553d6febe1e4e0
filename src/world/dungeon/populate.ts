import { type FloorSpec, openCounts } from '../../content/raids/ladder'
import { type LootRarity, type Raids, TIERS } from '../../content/raids/raids-schema'
import { Random } from '../../core/random'
import type { FloorMap, Population, Tile } from './floor'
import { Garrison } from './garrison'
import { rollChest, rollCommon } from './loot'
import { boxAround, centreOf, tileDistance, tilesIn, wholeMap } from './tiles'
import { Vacancies } from './vacancies'

/** A portal goes to the one of these many places that is furthest from the start and the other portals. */
const PORTAL_CANDIDATES = 12

/** Who and what stands where on a map. A function of its arguments alone. */
export function populate(raids: Raids, spec: FloorSpec, map: FloorMap, seed: number): Population {
  const random = Random.seeded(seed).fork('populate', spec.biome, spec.floor)
  const { population } = raids
  const recipe = raids.biomes[spec.biome]!
  const counts = openCounts(raids, spec)
  const vacancies = new Vacancies(map, random.fork('places'))
  const garrison = new Garrison(raids, spec, vacancies, random.fork('enemies'))
  const lootRandom = random.fork('loot')
  const chestAt = (at: Tile, rarity: LootRarity) => ({ at, rarity, loot: rollChest(raids, rarity, lootRandom) })

  const chests = map.zones.map(({ box, tier }) => chestAt(vacancies.take(centreOf(box)), tier))
  for (const zone of map.zones) garrison.guardZone(zone)
  if (map.vault) {
    const best = map.zones.toSorted((a, b) => TIERS.indexOf(b.tier) - TIERS.indexOf(a.tier))[0]!
    chests.push(chestAt(vacancies.take(centreOf(map.vault.box)), recipe.vault_prize ?? best.tier))
    garrison.guardVault(map.vault.box, best)
  }

  const isSafeFrom = (threat: Tile, tile: Tile) => tileDistance(threat, tile) >= population.safe_start
  const isSafe = (tile: Tile) => garrison.enemies.every(({ at }) => isSafeFrom(at, tile))
  const start = map.start ? vacancies.take(map.start) : vacancies.takeInTheOpen('a safe start', isSafe)
  const isAway = (tile: Tile) => isSafeFrom(tile, start)

  const portals: Population['portals'][number][] = []
  const placePortal = (kind: 'exit' | 'descent', suits: (tile: Tile) => boolean) => {
    const at = placeSpread(vacancies, [start, ...portals.map((portal) => portal.at)], suits)
    portals.push({ at, kind })
    return at
  }
  if (counts.descents > 0) {
    const guardBeside = ([column, row]: Tile): Tile => [column, row + 1]
    const portal = placePortal('descent', (tile) => isAway(guardBeside(tile)))
    garrison.guardDescent(guardBeside(portal), portal)
  }
  times(counts.exits, () => placePortal('exit', () => true))

  times(counts.roamers, () => garrison.addRoamer(vacancies.takeInTheOpen('its roamers', isAway)))
  times(counts.rivals, () => garrison.addRival(vacancies.takeInTheOpen('its rivals', isAway), wholeMap(map)))

  // With floor all round it, a chest blocks nobody's way.
  const commonChests = times(counts.chests, () =>
    chestAt(
      vacancies.takeInTheOpen('its chests', (tile) => isClearing(vacancies, tile)),
      'common',
    ),
  )
  const groundLoot = times(counts.groundLoot, () => ({
    at: vacancies.takeInTheOpen('its loot'),
    stack: rollCommon(raids, lootRandom),
  }))
  return { start, chests: [...chests, ...commonChests], portals, enemies: garrison.enemies, groundLoot }
}

/** Takes a clearing of 3x3 tiles, far from `others`, and returns its middle. */
function placeSpread(vacancies: Vacancies, others: readonly Tile[], suits: (tile: Tile) => boolean): Tile {
  const room = (tile: Tile) => Math.min(...others.map((other) => tileDistance(other, tile)))
  const candidates = times(PORTAL_CANDIDATES, () =>
    vacancies.findInTheOpen('its portals', (tile) => suits(tile) && isClearing(vacancies, tile)),
  )
  const best = candidates.sort((a, b) => room(b) - room(a))[0]!
  for (const tile of tilesIn(boxAround(best, 1))) vacancies.take(tile)
  return best
}

function isClearing(vacancies: Vacancies, middle: Tile): boolean {
  return tilesIn(boxAround(middle, 1)).every((tile) => vacancies.isInTheOpen(tile))
}

const times = <T>(length: number, make: () => T): T[] => Array.from({ length }, make)
