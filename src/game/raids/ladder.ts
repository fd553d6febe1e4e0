import { z } from 'zod'
import { type Rung, rungsOf } from '../../content/raids/ladder'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { furthest } from '../../engine/saving/merging'
import { playerData } from '../../engine/saving/saved-data'
import { colored } from '../../minecraft/text'
import type { Destination } from '../../world/dungeon/plan-floor'

export const LADDER = playerData({
  name: 'raid_ladder',
  schema: z
    .object({
      /** In a row, from the first. */
      floorsCleared: z.int().default(0),
      /** The biomes whose gates they have found, and the places of the floors cleared from there. */
      gatesFound: z.array(z.int()).default([]),
      clearedAhead: z.array(z.int()).default([]),
    })
    .prefault({}),
  merge: furthest,
})

export function floorName({ content: { raids } }: Game, destination: Destination): string {
  return destination === 'tutorial'
    ? raids.tutorial.name
    : `${raids.biomes[destination.biome]!.name} ${destination.floor}`
}

/** From 0, for the first floor of the first biome. */
export function placeOf(game: Game, { biome, floor }: Rung): number {
  return rungsOf(game.content.raids).findIndex((rung) => rung.biome === biome && rung.floor === floor)
}

export function isOnLadder(game: Game, destination: Destination): boolean {
  return destination === 'tutorial' || placeOf(game, destination) >= 0
}

export function isOpenTo(game: Game, player: Player, destination: Destination): boolean {
  if (destination === 'tutorial') return true
  const isAtGate = destination.floor === 1 && LADDER.of(player).gatesFound.includes(destination.biome)
  return isAtGate || hasCleared(player, placeOf(game, destination) - 1)
}

export function hasCleared(player: Player, place: number): boolean {
  const { floorsCleared, clearedAhead } = LADDER.of(player)
  return place < floorsCleared || clearedAhead.includes(place)
}

/** That opens its first floor. Returns whether the gate is new to them. */
export function noteBiomeGate(player: Player, biome: number): boolean {
  if (LADDER.of(player).gatesFound.includes(biome)) return false
  LADDER.update(player, ({ gatesFound }) => gatesFound.push(biome))
  return true
}

export function nextAfter(game: Game, destination: Destination): Rung | undefined {
  return destination === 'tutorial' ? undefined : rungsOf(game.content.raids)[placeOf(game, destination) + 1]
}

export function seedFor(game: Game, destination: Destination): number {
  const { seed } = game.content.raids.biomes[destination === 'tutorial' ? 0 : destination.biome]!
  return seed === -1 ? game.random.int(0, 2 ** 31 - 1) : seed
}

/** Only clearing a floor that is open to a player takes them further, and not one that a friend took them to. */
export function creditDescent(game: Game, player: Player, destination: Destination): void {
  if (destination === 'tutorial' || !isOpenTo(game, player, destination)) return
  const place = placeOf(game, destination)
  if (hasCleared(player, place)) return
  LADDER.update(player, (ladder) => {
    const cleared = new Set([...ladder.clearedAhead, place])
    while (cleared.delete(ladder.floorsCleared)) ladder.floorsCleared++
    ladder.clearedAhead = [...cleared]
  })
  const next = nextAfter(game, destination)
  const conquered =
    next?.biome === destination.biome ? '' : `${game.content.raids.biomes[destination.biome]!.name} is cleared! `
  game.tell(
    player,
    colored('green', `${conquered}${next ? `${floorName(game, next)} is unlocked.` : 'You have reached the bottom.'}`),
  )
}
