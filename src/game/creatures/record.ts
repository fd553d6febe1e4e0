import { SECOND } from '../../core/time'
import type { Game } from '../../engine/game'
import { hasClearLine } from '../../engine/motion/collision'
import type { Player } from '../../engine/entities/player'
import { hasOrbOut } from './orbs'
import { hasLine } from './profile'

/** Adds to a trainer's record what they own, and what they can see nearby. */
export function noteSightings(game: Game, player: Player): void {
  if (!game.every(SECOND, player) || !player.canAct) return
  const { record, world, team, box } = player
  // A catch is theirs while its orb still shakes, and the record must not give that away.
  if (!hasOrbOut(player)) for (const { line } of [...team, ...box]) noteCaught(player, line)
  for (const mob of world.mobs.within(game.rules.catching.sighting_distance, player)) {
    const { profile } = mob
    if (!hasLine(profile) || record.seen.includes(profile.line.id)) continue
    if (hasClearLine(world, player.eyes, mob.eyes)) record.seen.push(profile.line.id)
  }
}

/** Returns whether it is their first of that line. */
export function noteCaught({ record: { seen, caught } }: Player, line: string): boolean {
  if (caught.includes(line)) return false
  if (!seen.includes(line)) seen.push(line)
  caught.push(line)
  return true
}
