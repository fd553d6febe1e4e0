import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { hasClearLine } from '../../engine/motion/collision'
import type { DataOwner } from '../../engine/saving/saved-data'
import { hasOrbOut } from './orbs'
import { hasLine } from './profile'
import { creaturesOf, RECORD } from './trainer'

/** Adds to a trainer's record what they own, and what they can see nearby. */
export function noteSightings(game: Game, player: Player): void {
  if (!game.every(SECOND, player) || !player.canAct) return
  const { world, eyes } = player
  const record = RECORD.of(player)
  // A catch is theirs while its orb still shakes, and the record must not give that away.
  if (!hasOrbOut(player)) for (const { line } of creaturesOf(player)) noteCaught(player, line)
  for (const mob of world.mobs.within(game.rules.catching.sighting_distance, player)) {
    const { profile } = mob
    if (!hasLine(profile) || record.seen.includes(profile.line.id)) continue
    if (hasClearLine(world, eyes, mob.eyes)) record.seen.push(profile.line.id)
  }
}

/** Returns whether it is their first of that line. */
export function noteCaught(trainer: DataOwner<'player'>, line: string): boolean {
  if (RECORD.of(trainer).caught.includes(line)) return false
  RECORD.update(trainer, ({ seen, caught }) => {
    if (!seen.includes(line)) seen.push(line)
    caught.push(line)
  })
  return true
}
