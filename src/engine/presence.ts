import type { Game } from './game'
import { welcome } from '../game/guide/welcome'
import { mentionMail, stow } from './items/mail'
import { closeWindow } from './items/open-windows'
import { type Identity, MAX_HEALTH, Player } from './entities/player'
import { settleOnReturn } from '../game/runs/settlement'
import type { SavedPlayer } from './saving/saved'

export function join(game: Game, identity: Identity, saved: SavedPlayer | undefined): Player {
  const player = new Player(identity, game.island, game.island.spawn)
  if (saved) restore(game, player, saved)
  game.players.set(player.uuid, player)
  player.world.players.add(player)
  game.runs.of(player)?.noteReturn(player)
  // A fight goes on, unless it was in an instance that is gone.
  const { sinceBlow = Infinity, isInstance } = saved?.fight ?? {}
  if (isInstance === player.world.isInstance) player.lastFoughtAt = game.now - sinceBlow
  return player
}

/** Follows `join`, once the player can be spoken to. */
export function greet(game: Game, player: Player): void {
  if (!game.runs.of(player)) settleOnReturn(game, player)
  mentionMail(game, player)
  welcome(game, player)
}

export function leave(game: Game, player: Player): void {
  closeWindow(game, player)
  // Each login starts a new leap, so coming back in mid-jump would be a way to climb the air.
  if (player.y > player.airState.takeoff.y) player.moveTo(player.airState.takeoff)
  game.runs.of(player)?.noteLogout(player)
  player.recallCompanion()
  player.world.players.delete(player)
  game.players.delete(player.uuid)
  game.parties.noteLogout()
}

export function snapshot(game: Game, player: Player): SavedPlayer {
  const { gameMode, health, temperature, playtime, hasStarter, team, box, floorsCleared, inventory } = player
  // No instance outlives the server, and whoever comes out of one is alive.
  const { isInstance } = player.world
  const place = isInstance ? game.island.spawn : player.position
  const ticksSince = (then: number) => (Number.isFinite(then) ? game.now - then : undefined)
  return {
    position: { ...place, yaw: player.yaw, pitch: player.pitch },
    gameMode,
    health: isInstance && !player.isAlive ? MAX_HEALTH : health,
    hunger: { food: player.hunger.food, saturation: player.hunger.saturation },
    breath: player.breath,
    burnsFor: player.burnsFor,
    fallen: player.fallen,
    bed: player.bed,
    temperature,
    fight: { sinceBlow: ticksSince(player.lastFoughtAt), sinceDose: ticksSince(player.lastDosedAt), isInstance },
    playtime,
    effects: [...player.effects].map(([effect, { amplifier, until }]) => ({
      effect,
      amplifier,
      ticksLeft: Number.isFinite(until) ? until - game.now : null,
    })),
    slots: inventory.slots.map((stack) => stack ?? null),
    loose: inventory.loose,
    heldSlot: inventory.heldSlot,
    hasStarter,
    team,
    box,
    floorsCleared,
    stageResults: player.stageResults,
    record: player.record,
    journey: player.journey,
    itemsKnown: [...player.itemsKnown],
  }
}

function restore(game: Game, player: Player, saved: SavedPlayer): void {
  const { position, effects, slots, loose, heldSlot, itemsKnown, hunger, fight, ...plain } = saved
  player.teleport(position, position)
  Object.assign(player, plain satisfies Partial<Player>)
  Object.assign(player.hunger, hunger)
  player.lastDosedAt = game.now - (fight?.sinceDose ?? Infinity)
  for (const { effect, amplifier, ticksLeft } of effects) {
    player.effects.set(effect, { amplifier, until: game.now + (ticksLeft ?? Infinity) })
  }
  slots.forEach((stack, index) => (player.inventory.slots[index] = stack ?? undefined))
  player.inventory.heldSlot = heldSlot
  for (const item of itemsKnown) player.itemsKnown.add(item)
  stow(game, player.uuid, loose, player)
}
