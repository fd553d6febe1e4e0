import { accessIn } from '../../commands/access'
import { attachment } from '../../core/attachment'
import { boundsContain } from '../../core/bounds'
import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { World } from '../../engine/world/world'
import { type Claim, propertyIn } from './property'
import { guardedPartOf } from './public-ground'

export const BYPASS = 'cs.claim.bypass'

/** Whether a moderator has asked to pass the guards. It ends at a logout. */
export const bypassOf = attachment((_: Player) => ({ isOn: false }))

/** The claim that guards a place of the island. */
export function claimGuarding(game: Game, at: Point): Claim | undefined {
  const claim = propertyIn(game).claimAt(at)
  const part = claim && guardedPartOf(game, claim)
  return part && boundsContain(part, at) ? claim : undefined
}

/**
 * The UUID of the owner who keeps this player from a block, if any does. An owned block is open to its owner's friends,
 * and to the owner of the land that it stands on.
 */
export function blockKeptFrom(game: Game, uuid: string, world: World, at: Point): string | undefined {
  if (!isGuarded(game, world)) return undefined
  const property = propertyIn(game)
  const [block, claim] = [property.blockAt(at), claimGuarding(game, at)]
  const owner = (block ?? claim)?.owner
  if (owner === undefined || claim?.owner === uuid || isLetIn(game, uuid, owner)) return undefined
  return owner
}

/** The same for the land alone, and so for what lies on it. */
export function landKeptFrom(game: Game, uuid: string, world: World, at: Point): string | undefined {
  const owner = isGuarded(game, world) ? claimGuarding(game, at)?.owner : undefined
  return owner === undefined || isLetIn(game, uuid, owner) ? undefined : owner
}

export const isGuarded = (game: Game, world: World): boolean => world === game.island && game.rules.claims.enabled

export function isLetIn(game: Game, uuid: string, owner: string): boolean {
  const property = propertyIn(game)
  if (property.trusts(owner, uuid)) return true
  const player = game.players.get(uuid)
  if (!player || !bypassOf(player).isOn) return false
  const access = accessIn(game)
  return access.can(player, BYPASS) && !access.outranks({ uuid: owner, name: property.nameOf(owner) }, player)
}
