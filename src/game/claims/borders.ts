import { attachment } from '../../core/attachment'
import { boundsAround } from '../../core/bounds'
import { type Bounds, flatDistance, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { propertyIn } from './property'
import { guardedPartOf } from './public-ground'
import { isGuarded } from './rights'

const SHOWN_FOR = 20 * SECOND
/** A client draws no particle that is further off than 32 blocks. */
const SIGHT = 28
const SPACING = 2

const showingOf = attachment((_: Player) => ({ until: -Infinity, drawnAt: -Infinity }))

/** Outlines the claims round a player for a while, for their eyes alone. */
export function showBorders(game: Game, player: Player): void {
  showingOf(player).until = game.now + SHOWN_FOR
  if (showingOf(player).drawnAt < game.now - SECOND / 2) draw(game, player)
}

export function redrawBorders(game: Game, player: Player): void {
  const { until, drawnAt } = showingOf(player)
  if (game.now < until && game.now >= drawnAt + SECOND) draw(game, player)
}

/** Green where the player may build, and flames where they may not. */
function draw(game: Game, player: Player): void {
  const { world, uuid } = player
  if (!isGuarded(game, world)) return
  showingOf(player).drawnAt = game.now
  for (const claim of propertyIn(game).claimsIn(boundsAround(player, SIGHT))) {
    const part = guardedPartOf(game, claim)
    if (!part) continue
    const at = outline(part, player.y + 1).filter((point) => flatDistance(point, player) <= SIGHT)
    const name = propertyIn(game).trusts(claim.owner, uuid) ? 'happy_villager' : 'flame'
    game.events.emit('particles', { world, at, name, to: player })
  }
}

function outline({ minX, minZ, maxX, maxZ }: Bounds, y: number): Point[] {
  const points = [
    { x: maxX, y, z: maxZ },
    { x: minX, y, z: maxZ },
  ]
  for (let x = minX; x < maxX; x += SPACING) points.push({ x, y, z: minZ }, { x: x + 1, y, z: maxZ })
  for (let z = minZ; z < maxZ; z += SPACING) points.push({ x: maxX, y, z }, { x: minX, y, z: z + 1 })
  return points
}
