import type { Zone } from '../../content/zones-schema'
import { blockOf, distance, flatDistance, offset, type Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { biomeId } from '../../minecraft/registry'
import { MAX_Y } from '../../world/terrain'
import {
  gatheringIn,
  isOpenSite,
  isSpawningAround,
  roomAround,
  sendOneAway,
  spawnLine,
  spawnSitesAt,
  wildWithin,
} from '../creatures/spawner'

/** How far above and below its spot a herd looks for ground. */
const SLOPE = 12

/** On one of the zone's trails, which are dry and can be walked to, or else on its typical ground. */
export function chooseHerdSpot(game: Game, zone: Zone): Point {
  const { layout, island, rules } = game
  const clearance = rules.trainers.camp_radius + rules.events.herd.radius
  const trails = zone.id === game.content.sea_zone ? [] : game.trails
  const spots = trails.flatMap(({ x, z }) => {
    const above = blockOf({ x, y: MAX_Y, z })
    const tag = layout.tagAt(above, biomeId('plains'))
    const isFit = tag.zone === zone && tag.rule !== 'hazard_speck' && flatDistance(above, island.spawn) > clearance
    return isFit ? [offset(above, 0, tag.depth + 1, 0)] : []
  })
  return spots.length > 0 ? game.random.pick(spots) : layout.sitesOf(zone)!.arrival
}

/** Brings a herd up to its size while this player is near, by the rules and the caps of any other spawn. */
export function fillHerd(game: Game, player: Player): void {
  const herd = isSpawningAround(game, player) ? gatheringIn(game) : undefined
  if (!herd?.at) return
  const { random, rules } = game
  const { size, radius } = rules.events.herd
  if (distance(player, herd.at) > rules.spawning.distance[1]) return
  const members = wildWithin(game, radius + rules.battle.stroll_distance, herd.at)
  if (members.filter(({ profile }) => profile.line === herd.line).length >= size) return

  const [angle, apart] = [random.between(0, 2 * Math.PI), radius * Math.sqrt(random.next())]
  const spot = blockOf(offset(herd.at, Math.cos(angle) * apart, 0, Math.sin(angle) * apart))
  const site = [...spawnSitesAt(game, spot, SLOPE)].find(({ habitat }) => habitat === 'land')
  if (!site || game.locate(site.at)!.zone !== herd.zone || !isOpenSite(game, player, site)) return
  if (roomAround(game, player) <= 0) sendOneAway(game, player)
  if (roomAround(game, player) > 0) spawnLine(game, site, herd.zone, herd.line, random.int(...herd.zone.levels))
}
