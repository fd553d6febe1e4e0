import { attachment } from '../../core/attachment'
import { flatDistance, offset, type Point, scaled } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { PlayerCooldown } from '../../engine/player-cooldown'
import { type AirState, airStateOf } from './air-state'

// Vanilla's numbers, in blocks and ticks.
const KNOCK = { away: 0.4, up: 0.36 }
/** Vanilla lets no second blow tell so soon after the first. */
const knocks = new PlayerCooldown(SECOND / 2)
/** How late a knock may reach a client, and still be allowed for. */
const MAX_DELAY = 5 * SECOND

/** For each knock off the ground that has yet to be allowed for, the tick at which it is too late. */
const liftsOf = attachment((_: Player) => ({ until: [] as number[] }))

/** Has the player's client throw them back. Only a blow that finds them on the ground lifts them, so blows are no way to fly. */
export function knockBack(game: Game, player: Player, from: Point, strength = 1): void {
  if (!player.isAlive || player.ride || !knocks.admits(game, player)) return
  const away = offset(player, -from.x, -player.y, -from.z)
  const { x, z } = scaled(away, (KNOCK.away * Math.max(1, strength)) / (flatDistance(player, from) || 1))
  if (player.onGround) liftsOf(player).until = [...pendingLifts(game, player), game.now + MAX_DELAY]
  const y = player.onGround ? KNOCK.up : -airStateOf(player).fallSpeed
  game.events.emit('velocityChanged', { entity: player, velocity: { x, y, z } })
}

/** A knock may reach a client at the top of a jump, which then goes higher and lasts longer. Each explains one such jump. */
export function allowForKnock(game: Game, player: Player, airState: AirState): void {
  const lifts = pendingLifts(game, player)
  if (lifts.length > 0 && airState.lift(KNOCK.up)) liftsOf(player).until = lifts.slice(1)
}

const pendingLifts = ({ now }: Game, player: Player): number[] => liftsOf(player).until.filter((until) => now < until)
