import { clamp } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { addSystem } from '../../engine/systems'
import { colored } from '../../minecraft/text'
import { CLAIMANT } from './planning'
import { DAY_MS, HOUR_MS, propertyIn, SERVED } from './property'

/** A longer step of the clock means that the machine slept, or that its clock was set. */
const MAX_STEP_MS = HOUR_MS
const MAX_RELEASED_PER_TICK = 64

/** Frees the property of those who stay away. Only time in which they could have come counts. */
export function addLapsing(game: Game): void {
  const property = propertyIn(game)
  let lastRead = game.wallClock()
  let queue = property.owners.rows.keys()
  let uuid: string | undefined

  // One owner a tick, and one who has much to free takes several.
  addSystem(game, 'clock', 'claims', () => {
    const now = game.wallClock()
    const step = clamp(now - lastRead, 0, MAX_STEP_MS)
    lastRead = now
    if (!game.rules.claims.enabled) return
    SERVED.of(game).ms += step
    uuid ??= queue.next().value
    if (uuid === undefined) queue = property.owners.rows.keys()
    else if (review(game, uuid)) uuid = undefined
  })

  const noteSeen = ({ player }: { player: Player }) => property.owners.get(player.uuid) && property.enrol(player)
  game.events.during('playerJoined', noteSeen)
  game.events.during('playerLeaving', noteSeen)
}

/** Tells an owner now, or at their next login. */
export function tellOwner(game: Game, uuid: string, news: string): void {
  const player = game.players.get(uuid)
  if (player) game.tell(player, colored('yellow', news))
  else CLAIMANT.update(game.saves.player(uuid), (claimant) => (claimant.news = news))
}

export function daysToLapse({ rules: { claims } }: Game, playtime: number): number {
  return claims.lapse_after_days[playtime < claims.newcomer_for ? 'newcomer' : 'others']
}

/** Play on another server of a network is no absence. */
export function noteSeenElsewhere(
  game: Game,
  uuid: string,
  { msAgo, playtime }: { msAgo: number; playtime: number },
): void {
  const { owners } = propertyIn(game)
  const [owner, lastSeen] = [owners.get(uuid), SERVED.of(game).ms - msAgo]
  // Staff and plugins fetch a player too, which adds no playtime.
  if (!owner || playtime <= owner.playtime) return
  if (lastSeen - owner.lastSeen >= HOUR_MS || daysToLapse(game, playtime) > daysToLapse(game, owner.playtime))
    owners.set(uuid, { ...owner, lastSeen: Math.max(lastSeen, owner.lastSeen), playtime })
}

/** Returns whether there is no more to do for this owner. */
function review(game: Game, uuid: string): boolean {
  const property = propertyIn(game)
  const [owner, player] = [property.owners.get(uuid), game.players.get(uuid)]
  if (!owner) return true
  const absence = SERVED.of(game).ms - owner.lastSeen
  // After a kill, this is all that shows how long they stayed.
  if (player && absence >= HOUR_MS) property.enrol(player)
  const days = daysToLapse(game, owner.playtime)
  if (player || absence < days * DAY_MS) return true

  const [blocks, claims] = [property.blocksOf(uuid), property.claimsOf(uuid)]
  let left = MAX_RELEASED_PER_TICK
  for (const block of blocks) {
    if (left-- === 0) return false
    property.removeBlock(block)
  }
  for (const claim of claims) property.removeClaim(claim)
  property.removeOwner(uuid)
  tellOwner(game, uuid, `You were away for over ${days} days, so your claims, containers and trust have lapsed.`)
  return true
}
