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
import { weathersOf } from '../../zones/climates'
import { lightLevel } from '../../zones/daylight'
import { dealLines } from '../../zones/dealing'
import { type Outlook, rollSpawn, type SpawnConditions } from '../../zones/spawn-pool'
import { weatherAt } from '../weather/skies'
import { type Gathering, GATHERINGS } from './gathering'
import { type CreatureProfile, profileOf } from './profile'
import { newTraits, type Traits } from './traits'
import { WildCreature } from './wild'

/** The headroom that a flyer needs. */
const MIN_AIR = 4
/** Players search for these, and may be on their way to one. */
const PRIZED = new Set<Line['rarity']>(['rare', 'very_rare'])

/** The lines that spawn in each zone, by its id. */
export type SpawnPools = ReadonlyMap<string, readonly Line[]>

export const spawnPoolsOf = attachment((content: Content): SpawnPools => dealLines(content))

/** An overloaded server lowers this share of the caps. */
export const wildCapsIn = attachment((_: Game) => ({ share: 1 }))

export interface SpawnSite {
  readonly at: Point
  readonly habitat: Habitat
}

/** The one that is on, if any. An edit that takes its line out of its zone ends it. */
export function gatheringIn(game: Game): Gathering | undefined {
  const { current } = GATHERINGS.of(game)
  if (!current) return undefined
  const pool = spawnPoolsOf(game.content).get(current.zone)
  const line = pool?.find(({ id }) => id === current.line)
  return line && { ...current, line, zone: game.content.zones.find(({ id }) => id === current.zone)! }
}

/** Tries a few columns round a player, and every floor and body of water in each, and the air over them. */
export function spawnAround(game: Game, player: Player): void {
  const rules = game.rules.spawning
  if (!isSpawningAround(game, player)) return
  const [, furthest] = rules.distance
  let room = roomAround(game, player)
  if (room < 0 && wildCapsIn(game).share < 1) sendOneAway(game, player)
  for (let tries = 0; tries < rules.tries && room > 0; tries++) {
    const [angle, radius] = [game.random.between(0, 2 * Math.PI), game.random.between(0, furthest)]
    const spot = blockOf(offset(player, Math.cos(angle) * radius, 0, Math.sin(angle) * radius))
    for (const site of spawnSitesAt(game, spot, furthest)) {
      const odds = 1 / (1 + ((site.at.y - player.y) / rules.height_falloff) ** 2)
      if (room > 0 && isOpenSite(game, player, site) && game.random.chance(odds) && spawnAt(game, site)) room--
    }
  }
}

/** Whether this is a tick in which creatures may appear round this player. */
export function isSpawningAround(game: Game, player: Player): boolean {
  const { gamerules, rules } = game
  return (
    gamerules.doMobSpawning && player.canAct && player.world.rules.hasZones && game.every(rules.spawning.every, player)
  )
}

/** How many more the caps allow. */
export function roomAround(game: Game, player: Player): number {
  const [{ spawning }, { mobs }, { share }] = [game.rules, game.island, wildCapsIn(game)]
  const room = Math.ceil(spawning.in_all * share) - mobs.size
  if (room <= 0) return room
  return Math.min(room, Math.ceil(spawning.per_player * share) - countWild(mobs.within(spawning.distance[1], player)))
}

/** Makes room, with the furthest creature that nobody would miss. */
export function sendOneAway(game: Game, player: Player): void {
  const [, furthest] = game.rules.spawning.distance
  const gathered = gatheringIn(game)?.line
  const isPrize = ({ line, traits }: CreatureProfile) => line === gathered || traits.isShiny || PRIZED.has(line.rarity)
  // One that has fled from a fight, or was weakened for an orb, is no longer in it.
  const isSpare = ({ target, contributions, profile }: WildCreature) =>
    !target && contributions.size === 0 && !isPrize(profile)
  wildWithin(game, furthest, player)
    .filter(isSpare)
    .map((wild) => ({ wild, apart: distance(wild, player) }))
    .sort((a, b) => b.apart - a.apart)
    .find(({ wild, apart }) => apart > furthest / 2 && game.island.distanceToPlayers(wild) > furthest / 2)
    ?.wild.remove()
}

export function wildWithin({ island }: Game, radius: number, at: Point): WildCreature[] {
  return island.mobs.within(radius, at).filter((mob): mob is WildCreature => mob instanceof WildCreature && mob.isAlive)
}

/** In this player's range, too near to nobody, and in a chunk that has room. */
export function isOpenSite({ rules: { spawning }, island }: Game, player: Player, { at }: SpawnSite): boolean {
  const [nearest, furthest] = spawning.distance
  const isInRange = distance(at, player) <= furthest && island.playersWithin(nearest, at).length === 0
  return isInRange && countWild(island.mobs.besides(at)) < spawning.per_chunk
}

/** Returns nothing if it does not fit there. */
export function spawnLine(
  game: Game,
  { at, habitat }: SpawnSite,
  zone: Zone,
  line: Line,
  level: number,
): WildCreature | undefined {
  const profile = profileOf(line, level, game.content, { traits: wildTraits(game, line) })
  const { size } = profile
  if (!fits(game.island, size, at) || isSubmerged(game.island, size, at) !== (habitat === 'water')) return undefined
  return summon(game, profile, at, zone)
}

export function summon(game: Game, profile: CreatureProfile, at: Point, zone: Zone): WildCreature {
  const creature = new WildCreature(game, at, profile, zone)
  game.events.emit('creatureSpawned', { creature, zone })
  return creature
}

/** At a place on the island that is loaded. */
export function conditionsAt(game: Game, at: Point): Omit<SpawnConditions, 'habitat'> & { outlook: Outlook } {
  const { island, hour, content } = game
  const column = island.columnAt(at)!
  const { zone } = game.locate(at)!
  const { x, y, z } = blockOf(at)
  const gathering = gatheringIn(game)
  const hasOutbreak = gathering?.kind === 'outbreak' && gathering.zone === zone
  return {
    hour,
    light: lightLevel(column.skyLightAt(x, y, z), column.blockLightAt(x, y, z), hour),
    outlook: { weather: weatherAt(game, at), weathers: weathersOf(zone, content) },
    outbreak: hasOutbreak ? { line: gathering.line, share: game.rules.events.outbreak.share } : undefined,
  }
}

/** Each floor and body of water in a column, and some of the air over them, within `reach` of its y. */
export function* spawnSitesAt(game: Game, spot: Point, reach: number): Generator<SpawnSite> {
  const column = game.island.columnAt(spot)
  if (!column) return
  const { x, y: middle, z } = spot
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

/** Rolls for one from the pool of the zone that the site is in. */
export function spawnAt(game: Game, site: SpawnSite): WildCreature | undefined {
  const { zone, rule } = game.locate(site.at)!
  if (rule === 'hazard_speck') return undefined
  const conditions = { habitat: site.habitat, ...conditionsAt(game, site.at) }
  const rolled = rollSpawn(zone, spawnPoolsOf(game.content).get(zone.id)!, conditions, game.rules.spawning, game.random)
  return rolled && spawnLine(game, site, zone, rolled.line, rolled.level)
}

/** The line of a herd or an outbreak is shiny more often. */
function wildTraits(game: Game, line: Line): Traits {
  const traits = newTraits(game, line)
  if (!game.gamerules.creatureTraits || gatheringIn(game)?.line !== line) return traits
  const extraChance = game.content.traits.shiny_chance * (game.rules.events.shiny_multiplier - 1)
  return game.random.chance(extraChance) ? { ...traits, isShiny: true } : traits
}

/** At a flyer's height, or halfway up a cave that is lower than that. */
function* airOver(game: Game, column: Column, { x, y, z }: Point): Generator<SpawnSite> {
  const height = game.random.between(...game.rules.flight.height)
  let room = 0
  while (room < 2 * height && !isSolid(column.blockAt(x, y + room, z))) room++
  if (room >= MIN_AIR && !isHarmful(column.blockAt(x, y, z)))
    yield { at: standingIn({ x, y: y + Math.min(height, room / 2), z }), habitat: 'air' }
}

function countWild(mobs: readonly Mob[]): number {
  return mobs.filter((mob) => mob instanceof WildCreature && mob.isAlive).length
}
