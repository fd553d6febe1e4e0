import { blockOf } from '../../core/geometry'
import { formatDuration } from '../../core/time'
import type { Game } from '../../engine/game'
import { guardiansIn } from '../../game/guardians/posts'
import type { LiveGuardian, LivePlayer } from './page/api'

export function livePlayers(game: Game): LivePlayer[] {
  return [...game.players.values()].map((player) => ({
    name: player.name,
    at: player.world === game.island ? blockOf(player) : undefined,
    zone: game.locatePlayer(player)?.zone.id,
  }))
}

export function liveGuardians(game: Game): LiveGuardian[] {
  const guardians = guardiansIn(game)
  const awake = new Set(guardians.present.map(({ post }) => post.zone.id))
  return guardians.posts.map((post) => {
    const zone = post.zone.id
    if (awake.has(zone)) return { zone, state: 'awake' }
    const wait = guardians.ticksUntilBack(post)
    return wait > 0 ? { zone, state: 'beaten', backIn: formatDuration(wait) } : { zone, state: 'ready' }
  })
}
