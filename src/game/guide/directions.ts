import type { Zone } from '../../content/zones-schema'
import { type Point, flatDistance } from '../../core/geometry'
import { biomeId } from '../../minecraft/registry'
import { CELL, type ZoneMatch, type ZoneLayout } from '../../zones/layout'
import type { Game } from '../../engine/game'
import type { Entity } from '../../engine/entities/entity'
import { pointRound, pointsAlong } from '../../engine/motion/figures'
import type { Player } from '../../engine/entities/player'

export const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west']
const ARROWS = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖']
/** Distances are rounded to this, so that the sidebar does not flicker at every step. */
const ROUND_TO = 10
/** No more than from the middle of a cell to its edge, or it would be said on the wrong side of a border. */
const HERE = CELL / 2
/** A smaller drop is only a slope. */
const DEEP = 24

/** Such as `120 blocks south-east`, or `60 blocks west, 40 down`. */
export function wayTo(from: Point, to: Point): string {
  const rounded = (blocks: number) => Math.round(blocks / ROUND_TO) * ROUND_TO
  const [apart, down] = [flatDistance(from, to), rounded(from.y - to.y)]
  const height = Math.abs(from.y - to.y) < DEEP ? '' : `, ${Math.abs(down)} ${down > 0 ? 'down' : 'up'}`
  return (
    (apart <= HERE
      ? 'right here'
      : `${apart < ROUND_TO ? Math.round(apart) : rounded(apart)} blocks ${pick(COMPASS, bearing(from, to))}`) + height
  )
}

/** Which way to turn, since a new player has no compass. Up is straight ahead. */
export function arrowTo(from: Entity, to: Point): string {
  // A yaw of 0 faces south.
  return pick(ARROWS, bearing(from, to) - (from.yaw + 180))
}

/** A speck of it in another zone does not count. */
export function isIn(game: Game, player: Player, zone: Zone): boolean {
  const tag = game.locatePlayer(player)
  return tag?.zone === zone && tag.rule !== 'hazard_speck'
}

/** Where a zone begins, on the straight way to its heart. Undefined if the world lacks it. */
export function entranceOf({ layout, content, island }: Game, zone: Zone, from: Point): Point | undefined {
  const heart = layout.sitesOf(zone)?.arrival
  if (!heart || zone.cave) return heart
  // The way out of the start, such as a bridge, faces the middle of the region beyond it.
  const isLeavingStart =
    [content.start_zone, content.sea_zone].includes(surfaceTag(layout, from).zone.id) &&
    zone.after.includes(content.start_zone)
  const [first, last] = (isLeavingStart && zone.region?.bearing) || []
  if (first === undefined) return firstPlaceIn(layout, zone, from, heart) ?? heart
  const middle = first + ((last! - first + 360) % 360) / 2
  const ahead = pointRound(island.spawn, flatDistance(island.spawn, heart), ((middle - 90) * Math.PI) / 180)
  return firstPlaceIn(layout, zone, island.spawn, ahead) ?? firstPlaceIn(layout, zone, from, heart) ?? heart
}

function firstPlaceIn(layout: ZoneLayout, zone: Zone, from: Point, to: Point): Point | undefined {
  for (const at of pointsAlong(from, to, 2 * CELL)) {
    const tag = surfaceTag(layout, at)
    const middleOfCell = (along: number) => (Math.floor(along / CELL) + 0.5) * CELL
    if (tag.zone === zone && tag.rule !== 'hazard_speck')
      return { x: middleOfCell(at.x), y: Math.floor(at.y) + tag.depth, z: middleOfCell(at.z) }
  }
  return undefined
}

/** Any biome but a cave's leaves the answer to the surface map. */
function surfaceTag(layout: ZoneLayout, at: Point): ZoneMatch {
  return layout.tagAt(at, biomeId('plains'))
}

/** In degrees, clockwise from north. */
function bearing(from: Point, to: Point): number {
  return (Math.atan2(to.x - from.x, from.z - to.z) * 180) / Math.PI
}

function pick(sectors: readonly string[], degrees: number): string {
  return sectors.at(Math.round((degrees / 360) * sectors.length) % sectors.length)!
}
