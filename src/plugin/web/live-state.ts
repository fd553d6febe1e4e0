import { attachment } from '../../core/attachment'
import { blockOf, distance } from '../../core/geometry'
import { formatDuration } from '../../core/time'
import type { Game } from '../../engine/game'
import { propertyIn } from '../../game/claims/property'
import { guardedPartOf } from '../../game/claims/public-ground'
import { guardiansIn, type Post } from '../../game/guardians/posts'
import { isAnyoneOffMap, isHiding, playersOnMap } from '../../game/map-privacy/hiding'
import { identityOf } from '../../game/sites/site'
import { siteKindsOf, sitesOf } from '../../game/sites/sites'
import type { ZoneLayout } from '../../zones/layout'
import type { LiveClaim, LiveGuardian, LivePlayer, LiveSite } from './page/api'
/** In blocks. */
const WITNESS_DISTANCE = 64

/** What the map last said of each site, by its identity. A reload replaces the layout. */
const sitesTold = attachment((_: ZoneLayout) => new Map<string, LiveSite>())

export function livePlayers(game: Game): LivePlayer[] {
  return playersOnMap(game).map((player) => ({
    name: player.name,
    at: player.world === game.island ? blockOf(player) : undefined,
    zone: game.locatePlayer(player)?.zone.id,
  }))
}

/** A guardian that woke for a hidden player would say where they are, and their wait that they are online. */
export function liveGuardians(game: Game): LiveGuardian[] {
  const guardians = guardiansIn(game)
  const players = playersOnMap(game)
  const isVisited = ({ spot }: Post) =>
    game.island.playersWithin(game.rules.guardians.appear_distance, spot).some((each) => players.includes(each))
  const awake = new Set(guardians.present.filter(({ post }) => isVisited(post)).map(({ post }) => post.zone.id))
  return guardians.posts.map((post) => {
    const zone = post.zone.id
    if (awake.has(zone)) return { zone, state: 'awake' }
    const wait = players.length > 0 ? Math.min(...players.map((player) => guardians.ticksUntilBack(post, player))) : 0
    return wait > 0 ? { zone, state: 'beaten', backIn: formatDuration(wait) } : { zone, state: 'ready' }
  })
}

/** The land that is guarded now. */
export function liveClaims(game: Game): LiveClaim[] {
  if (!game.rules.claims.enabled) return []
  const property = propertyIn(game)
  return [...property.owners.rows]
    .filter(([uuid]) => !isHiding(game, uuid))
    .flatMap(([uuid, { name }]) =>
      property.claimsOf(uuid).flatMap((claim) => {
        const bounds = guardedPartOf(game, claim)
        return bounds ? { owner: name, bounds } : []
      }),
    )
}

/**
 * A site is built when someone first comes near it, so news of that would say where a hidden player is. While anyone
 * hides, such news waits for a player on the map to come by, or for a reload.
 */
export function liveSites(game: Game): LiveSite[] {
  const [told, present] = [sitesTold(game.layout), signedSites(game)]
  const witnesses = playersOnMap(game).filter(({ world }) => world === game.island)
  const isGuarded = isAnyoneOffMap(game)
  for (const [identity, site] of told) {
    const { at } = present.get(identity) ?? site
    if (!isGuarded || witnesses.some((player) => distance(player, at) <= WITNESS_DISTANCE)) told.delete(identity)
  }
  for (const [identity, site] of present) if (!told.has(identity)) told.set(identity, site)
  return [...told.values()]
}

function signedSites(game: Game): Map<string, LiveSite> {
  const entries = siteKindsOf(game).flatMap((kind) => {
    const { sign } = kind
    if (!sign) return []
    return sitesOf(game, kind).map((site) => {
      const { label, zone, at, built } = site
      return [identityOf(site), { sign, label, zone, at, isBuilt: !!built }] as const
    })
  })
  return new Map(entries)
}
