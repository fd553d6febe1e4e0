import { z } from 'zod'
import { GAME_MODES } from '../../minecraft/game-modes'
import { MAX_HEALTH, type Player } from '../entities/player'
import type { Game } from '../game'
import { post, stow } from '../items/mail'
import { savedStack } from '../items/saved-stack'
import { playerData, savedPoint } from './saved-data'

export const POSITION = playerData({
  name: 'position',
  staysOnIsland: true,
  schema: savedPoint.extend({ yaw: z.number(), pitch: z.number() }).optional(),
})

export const PLAYER_STATE = playerData({
  name: 'player',
  schema: z
    .object({
      gameMode: z.enum(GAME_MODES).default('survival'),
      health: z.number().default(MAX_HEALTH),
      playtime: z.number().default(0),
      effects: z.array(z.object({ effect: z.string(), amplifier: z.int(), ticksLeft: z.int().nullable() })).default([]),
      /** Its ticks stand still while they are away, so logging out ends no fight. */
      fight: z.object({ sinceBlow: z.number(), isInSavedWorld: z.boolean() }).optional(),
    })
    .prefault({}),
})

export const INVENTORY = playerData({
  name: 'inventory',
  schema: z
    .object({
      slots: z.array(savedStack.nullable()).default([]),
      /** What was on the cursor or in a crafting grid. */
      loose: z.array(savedStack).default([]),
      heldSlot: z.int().min(0).max(8).default(0),
    })
    .prefault({}),
  merge(kept, { slots, loose }, owner) {
    post(owner, [...slots.filter((stack) => stack !== null), ...loose])
    return kept
  },
})

/** Of anyone, online or not. */
export function playtimeOf(game: Game, uuid: string): number {
  return (game.players.get(uuid) ?? PLAYER_STATE.of(game.saves.player(uuid))).playtime
}

/** Copies what the engine keeps on a live player to their saved data. */
export function capturePlayer(game: Game, player: Player): void {
  const { gameMode, playtime, inventory, yaw, pitch } = player
  // No instance outlives the server, and whoever comes out of one is alive.
  const { isSaved } = player.world.rules
  POSITION.set(player, { ...(isSaved ? (player.ride?.exit() ?? player.position) : game.island.spawn), yaw, pitch })
  PLAYER_STATE.set(player, {
    gameMode,
    health: isSaved || player.isAlive ? player.health : MAX_HEALTH,
    playtime,
    effects: [...player.effects].map(([effect, { amplifier, until }]) => ({
      effect,
      amplifier,
      ticksLeft: Number.isFinite(until) ? until - game.now : null,
    })),
    fight: player.isInFight ? { sinceBlow: game.now - player.lastFoughtAt, isInSavedWorld: isSaved } : undefined,
  })
  const { slots, loose, heldSlot } = inventory
  INVENTORY.set(player, { slots: slots.map((stack) => stack ?? null), loose, heldSlot })
}

/** A stack is replaced and never changed, so this needs no look inside one. */
export function hasInventoryChanged(player: Player): boolean {
  const saved = INVENTORY.of(player)
  const { slots, loose } = player.inventory
  return (
    slots.some((stack, index) => stack !== (saved.slots[index] ?? undefined)) ||
    loose.length !== saved.loose.length ||
    loose.some((stack, index) => stack !== saved.loose[index])
  )
}

export function restorePlayer(game: Game, player: Player): void {
  const position = POSITION.of(player)
  const { gameMode, health, playtime, effects } = PLAYER_STATE.of(player)
  const { slots, loose, heldSlot } = INVENTORY.of(player)
  Object.assign(player, position, { gameMode, health, playtime } satisfies Partial<Player>)
  for (const { effect, amplifier, ticksLeft } of effects) {
    player.effects.set(effect, { amplifier, until: game.now + (ticksLeft ?? Infinity) })
  }
  slots.forEach((stack, index) => (player.inventory.slots[index] = stack ?? undefined))
  player.inventory.heldSlot = heldSlot
  stow(game, player, loose)
}

/** A fight goes on, unless it was in an instance that is gone. Call it once the player is in the world that they rejoin. */
export function restoreFight(game: Game, player: Player): void {
  const { fight } = PLAYER_STATE.of(player)
  if (fight?.isInSavedWorld === player.world.rules.isSaved) player.lastFoughtAt = game.now - fight.sinceBlow
}
