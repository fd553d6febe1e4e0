import type { Content } from '../../content/content'
import type { Habitat, Line } from '../../content/creatures-schema'
import type { Zone } from '../../content/zones-schema'
import { attachment } from '../../core/attachment'
import { blockOf, distance, offset, type Point, standingIn } from '../../core/geometry'
import type { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { fits } from '../../engine/motion/collision'
import { isSubmerged } from '../../engine/motion/gait'
import { collisionHeight, isHarmful, isLeaves, isSolid, isWater } from '../../minecraft/block-traits'
import type { Column } from '../../world/chunks/column'
import { MIN_Y } from '../../world/terrain'
import { lightLevel } from '../../zones/daylight'
import { dealLines } from '../../zones/dealing'
import { rollSpawn } from '../../zones/spawn-pool'
import { type CreatureProfile, profileOf } from './profile'
import { newTraits } from './traits'
import { WildCreature } from './wild'

/** The headroom that a flyer needs. */
const MIN_AIR = 4

/** The lines that spawn in each zone, by its id. */
export type SpawnPools = ReadonlyMap<string, readonly Line[]>

export const spawnPoolsOf = attachment((content: Content): SpawnPools => dealLines(content))

interface Site {
  readonly at: Point
  readonly habitat: Habitat
}

/** Tries a few columns round a player, and every floor and body of water in each, and the air over them. */
export function spawnAround(game: Game, player: Player): void {
  const rules = game.rules.spawning
  if (
    !game.gamerules.doMobSpawning ||
    !player.canAct ||
    !player.world.rules.hasZones ||
    !game.every(rules.every, player)
  )
    return
  const [nearest, furthest] = rules.distance
  const { world } = player
  let room = rules.in_all - world.mobs.size
  if (room > 0) room = Math.min(room, rules.per_player - countWild(world.mobs.within(furthest, player)))
  for (let tries = 0; tries < rules.tries && room > 0; tries++) {
    const [angle, radius] = [game.random.between(0, 2 * Math.PI), game.random.between(0, furthest)]
    const spot = blockOf(offset(player, Math.cos(angle) * radius, 0, Math.sin(angle) * radius))
    const column = world.columnAt(spot)
    if (!column) continue
    for (const site of sitesIn(game, column, spot, furthest)) {
      const odds = 1 / (1 + ((site.at.y - player.y) / rules.height_falloff) ** 2)
      const isInRange = distance(site.at, player) <= furthest && world.playersWithin(nearest, site.at).length === 0
      const hasRoom = room > 0 && countWild(world.mobs.besides(spot)) < rules.per_chunk
      if (isInRange && hasRoom && game.random.chance(odds) && spawnAt(game, site)) room--
    }
  }
}

export function summon(game: Game, profile: CreatureProfile, at: Point, zone: Zone): WildCreature {
  const creature = new WildCreature(game, at, profile, zone)
  game.events.emit('creatureSpawned', { creature, zone })
  return creature
}

/** At a place on the island that is loaded. */
export function conditionsAt({ island, hour }: Game, at: Point): { hour: number; light: number } {
  const column = island.columnAt(at)!
  const { x, y, z } = blockOf(at)
  return { hour, light: lightLevel(column.skyLightAt(x, y, z), column.blockLightAt(x, y, z), hour) }
}

function spawnAt(game: Game, { at, habitat }: Site): boolean {
  const { island, random } = game
  const { zone, rule } = game.locate(at)!
  if (rule === 'hazard_speck') return false
  const conditions = { habitat, ...conditionsAt(game, at) }
  const rolled = rollSpawn(zone, spawnPoolsOf(game.content).get(zone.id)!, conditions, game.rules.spawning, random)
  if (!rolled) return false
  const profile = profileOf(rolled.line, rolled.level, game.content, { traits: newTraits(game, rolled.line) })
  const { size } = profile
  if (!fits(island, size, at) || isSubmerged(island, size, at) !== (habitat === 'water')) return false
  summon(game, profile, at, zone)
  return true
}

function* sitesIn(game: Game, column: Column, { x, y: middle, z }: Point, reach: number): Generator<Site> {
  const top = Math.min(column.topAt(x, z) + 1, Math.floor(middle + reach))
  let waterDepth = 0
  for (let y = top; y > Math.max(MIN_Y, middle - reach); y--) {
    const here = column.blockAt(x, y, z)
    const below = column.blockAt(x, y - 1, z)
    waterDepth = isWater(here) ? waterDepth + 1 : 0
    const isSurface = !isSolid(here) && waterDepth === 0 && (isSolid(below) || isWater(below))
    if (isSurface && game.random.chance(game.rules.spawning.air_share)) yield* airOver(game, column, { x, y, z })
    if (isSolid(here) || !isSolid(below)) continue
    if (waterDepth > 0) {
      yield { at: standingIn({ x, y: y + game.random.int(0, waterDepth - 1), z }), habitat: 'water' }
    } else if (!isLeaves(below) && !isHarmful(below) && !isHarmful(here)) {
      yield { at: standingIn({ x, y: y - 1 + collisionHeight(below), z }), habitat: 'land' }
    }
  }
}

/** At a flyer's height, or halfway up a cave that is lower than that. */
function* airOver(game: Game, column: Column, { x, y, z }: Point): Generator<Site> {
  const height = game.random.between(...game.rules.flight.height)
  let room = 0
  while (room < 2 * height && !isSolid(column.blockAt(x, y + room, z))) room++
  if (room >= MIN_AIR && !isHarmful(column.blockAt(x, y, z)))
    yield { at: standingIn({ x, y: y + Math.min(height, room / 2), z }), habitat: 'air' }
}

function countWild(mobs: readonly Mob[]): number {
  return mobs.filter((mob) => mob instanceof WildCreature && mob.isAlive).length
}
