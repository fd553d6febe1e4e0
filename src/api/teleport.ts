import { z } from 'zod'
import { clamp } from '../core/geometry'
import type { Player } from '../engine/entities/player'
import type { Game } from '../engine/game'
import { WORLD_LIMIT } from '../engine/world/world'
import { MAX_Y, MIN_Y } from '../world/terrain'
import { checked } from './checks'
import type { TeleportResult, TeleportTarget } from './types/views'

const destination = z.object({
  x: z.number(),
  y: z.number(),
  z: z.number(),
  yaw: z.number().optional(),
  pitch: z.number().optional(),
})

export function teleportSafely(game: Game, player: Player | undefined, given: TeleportTarget): TeleportResult {
  const { yaw, pitch, ...to } = checked('teleport', destination, given)
  if (!player) return refusal('You are offline.')
  if (!player.isAlive) return refusal('You are dead.')
  // Only the run may let someone out, since it settles what they found.
  if (player.world !== game.island) return refusal('You cannot teleport during a raid or a stage.')
  if (!game.border.contains(to) || Math.max(Math.abs(to.x), Math.abs(to.z)) > WORLD_LIMIT)
    return refusal('That place is past the world border.')
  // One can stand on the highest block.
  if (to.y < MIN_Y || to.y > MAX_Y + 2) return refusal('That place is above or below the world.')
  player.teleport(to, { yaw: (yaw ?? player.yaw) % 360, pitch: clamp(pitch ?? player.pitch, -90, 90) })
  return { ok: true }
}

const refusal = (reason: string): TeleportResult => ({ ok: false, reason })
