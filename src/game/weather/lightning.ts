import type { Weather } from '../../content/weather-schema'
import { attachment } from '../../core/attachment'
import { blockOf, offset, type Point, standingIn } from '../../core/geometry'
import type { Random } from '../../core/random'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { weatherAt } from './skies'

/** It is only seen and heard: it harms nobody, and changes no block. */
export interface Bolt {
  /** Of its entity, which only clients have. */
  readonly id: number
  readonly at: Point
  readonly struckAt: number
  /** Those who were out in the storm, and near enough. */
  readonly witnesses: readonly Player[]
}

/** A client is done with a bolt well within this time. */
const BOLT_LASTS = 2 * SECOND

/** The oldest first. */
export const boltsIn = attachment((_: Game): Bolt[] => [])

export function strikeLightning(game: Game): void {
  if (!game.every(SECOND)) return
  const bolts = boltsIn(game)
  while (bolts[0] && game.now - bolts[0].struckAt >= BOLT_LASTS) bolts.shift()
  const random = game.random.fork('lightning', game.now)
  const chance = SECOND / game.rules.weather.lightning_every
  for (const player of game.island.players) {
    const bolt = random.chance(chance) && isThundery(weatherAt(game, player.eyes)) && boltNear(game, player, random)
    if (bolt) bolts.push(bolt)
  }
}

function boltNear(game: Game, player: Player, random: Random): Bolt | undefined {
  const { island } = game
  const [nearest, furthest] = game.rules.weather.lightning_distance
  // A crowd gets no more bolts than one player does.
  if (!random.chance(1 / island.playersWithin(furthest, player).length)) return undefined
  const [angle, radius] = [random.between(0, 2 * Math.PI), random.between(nearest, furthest)]
  const spot = blockOf(offset(player, Math.cos(angle) * radius, 0, Math.sin(angle) * radius))
  const top = island.columnAt(spot)?.topAt(spot.x, spot.z)
  const at = top !== undefined && standingIn({ ...spot, y: top + 1 })
  if (!at || !isThundery(weatherAt(game, at))) return undefined
  const witnesses = island.playersWithin(2 * furthest, at).filter(({ eyes }) => isThundery(weatherAt(game, eyes)))
  return { id: game.nextEntityId(), at, struckAt: game.now, witnesses }
}

const isThundery = (weather: Weather): boolean => weather === 'storm' || weather === 'blizzard'
