import { blockOf } from '../core/geometry'
import { propertyIn } from '../game/claims/property'
import { guardedPartOf } from '../game/claims/public-ground'
import { blockKeptFrom, claimGuarding, isGuarded } from '../game/claims/rights'
import { checked, coordinates } from './checks'
import { checkedUuid } from './entity-views'
import type { PluginHost } from './plugin-scope'
import type { PluginClaims } from './types/api'
import type { Coordinates } from './types/views'

export function createClaims(host: PluginHost): PluginClaims {
  const { game } = host
  const blockAt = (what: string, position: Coordinates) => blockOf(checked(what, coordinates, position))
  return {
    at(position) {
      const at = blockAt('claims.at', position)
      const claim = isGuarded(game, game.island) ? claimGuarding(game, at) : undefined
      if (!claim) return undefined
      const { minX, minZ, maxX, maxZ } = guardedPartOf(game, claim)!
      const [owner, ownerName] = [claim.owner, propertyIn(game).nameOf(claim.owner)]
      return Object.freeze({ owner, ownerName, minX, minZ, maxX: maxX - 1, maxZ: maxZ - 1 })
    },
    allows(player, position) {
      const what = 'claims.allows'
      return blockKeptFrom(game, checkedUuid(what, host, player), game.island, blockAt(what, position)) === undefined
    },
  }
}
