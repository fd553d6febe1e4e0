import { z } from 'zod'
import { isSamePoint, offset, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { PlayerCooldown } from '../../engine/player-cooldown'
import { playerData, savedPoint } from '../../engine/saving/saved-data'
import type { World } from '../../engine/world/world'
import { blockName, propertiesOf } from '../../minecraft/block-states'
import { isSolid } from '../../minecraft/block-traits'
import { colored } from '../../minecraft/text'
import { isNight } from '../../zones/daylight'
import { otherHalfOf } from '../blocks/support'

declare module '../../engine/events' {
  interface GameEvents {
    /** Everyone on the island has slept until morning. */
    nightSlept: { sleepers: readonly Player[] }
  }
}

const MATTRESS_HEIGHT = 9 / 16
/** How long a client takes to fade its screen. */
const FALLING_ASLEEP = 5 * SECOND
const SUNRISE = 0

const bedtimeNews = new PlayerCooldown(10 * SECOND)

/** The bed at which a player comes back to life. */
export const BED = playerData({
  name: 'bed',
  staysOnIsland: true,
  schema: z.object({ head: savedPoint.optional() }).prefault({}),
})

export const onTopOfBed = (bed: Point): Point => offset(bed, 0.5, MATTRESS_HEIGHT, 0.5)

/** It becomes the player's place to come back to life, and at night they lie down in it. */
export function useBed(game: Game, player: Player, block: Point): void {
  const { world } = player
  const state = world.blockHolding(block)
  const head = (propertiesOf(state).part === 'foot' ? otherHalfOf(world, block, state)?.[0] : undefined) ?? block
  // Otherwise its foot, poking out under a wall, would be a way through.
  if (![block, head].every((half) => hasHeadroom(world, half))) return game.actionBar(player, 'This bed is blocked')
  const isTheirs = (sleeper: Player) => {
    const theirs = BED.of(sleeper).head
    return theirs !== undefined && isSamePoint(theirs, head)
  }
  if (!isTheirs(player)) game.tell(player, colored('gray', 'You will come back to life at this bed.'))
  BED.set(player, { head })
  if (!isNight(game.hour)) return game.actionBar(player, 'You can sleep only at night')
  if (player.isInFight) return game.actionBar(player, 'You cannot sleep in a fight')
  if ([...world.players].some((other) => other.isAsleep && isTheirs(other)))
    return game.actionBar(player, 'This bed is taken')
  player.teleport(onTopOfBed(head))
  player.asleepSince = game.now
  const { asleep, all } = countSleepers(game)
  if (asleep.length === all) return
  const hearers = bedtimeNews.admits(game, player) ? world.players : [player]
  for (const other of hearers) game.actionBar(other, `${asleep.length} of ${all} are in bed`)
}

/** A bed's chunk is seldom loaded at a respawn, so one who finds it gone or built over goes on to the camp. */
export function checkBed(game: Game, player: Player): void {
  const { island } = game
  const bed = BED.of(player).head
  if (!bed || !island.columnAt(bed)) return
  const isThere = player.world === island && isSamePoint(player, onTopOfBed(bed))
  if (!isThere && !game.every(SECOND, player)) return
  if (blockName(island.blockHolding(bed)).endsWith('_bed') && hasHeadroom(island, bed)) return
  BED.reset(player)
  if (isThere && !player.isAsleep) player.teleport(island.spawn)
  player.wake()
  game.tell(player, colored('gray', 'Your bed is gone or blocked, so you come back to life at the camp.'))
}

/** The night ends once everyone on the island sleeps. */
export function passNight(game: Game): void {
  if (!game.every(SECOND / 2)) return
  const { asleep, all } = countSleepers(game)
  if (asleep.length === 0) return
  const isSound = asleep.length === all && asleep.every(({ asleepSince }) => game.now - asleepSince! >= FALLING_ASLEEP)
  if (isSound && game.gamerules.doDaylightCycle) game.hour = SUNRISE
  if (isSound) game.events.emit('nightSlept', { sleepers: asleep })
  if (isSound || !isNight(game.hour)) for (const sleeper of asleep) sleeper.wake()
}

function countSleepers({ island }: Game): { asleep: Player[]; all: number } {
  const present = [...island.players].filter(({ canAct }) => canAct)
  return { asleep: present.filter(({ isAsleep }) => isAsleep), all: present.length }
}

const hasHeadroom = (world: World, bed: Point): boolean => !isSolid(world.blockHolding(offset(bed, 0, 1, 0)))
