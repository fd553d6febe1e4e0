import { standingIn } from '../core/geometry'
import { colored } from '../minecraft/text'
import { recallCompanion } from './creatures/companion'
import { openStarterMenu } from './creatures/starter-menu'
import type { Game } from './game'
import { mentionMail, stow } from './items/mail'
import { type Identity, Player } from './player'
import type { SavedPlayer } from './saved'

export function join(game: Game, identity: Identity, saved: SavedPlayer | undefined): Player {
  const player = new Player(identity, game.island, standingIn(game.layout.data.start))
  if (saved) restore(game, player, saved)
  game.players.set(player.uuid, player)
  player.world.players.add(player)
  return player
}

/** Follows `join`, once the player can be spoken to. */
export function greet(game: Game, player: Player): void {
  game.announce(colored('yellow', `${player.name} joined the game`))
  mentionMail(game, player)
  if (!player.hasStarter && player.playtime === 0) openStarterMenu(game, player)
}

export function leave(game: Game, player: Player): void {
  recallCompanion(player)
  player.world.players.delete(player)
  game.players.delete(player.uuid)
  game.announce(colored('yellow', `${player.name} left the game`))
}

export function snapshot(game: Game, player: Player): SavedPlayer {
  const { gameMode, health, temperature, playtime, hasStarter, team, box, inventory } = player
  return {
    position: { ...player.position, yaw: player.yaw, pitch: player.pitch },
    gameMode,
    health,
    temperature,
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
  }
}

function restore(game: Game, player: Player, saved: SavedPlayer): void {
  const { position, effects, slots, loose, heldSlot, ...plain } = saved
  Object.assign(player, plain satisfies Partial<Player>)
  player.teleport(position, position)
  for (const { effect, amplifier, ticksLeft } of effects) {
    player.effects.set(effect, { amplifier, until: game.now + (ticksLeft ?? Infinity) })
  }
  slots.forEach((stack, index) => (player.inventory.slots[index] = stack ?? undefined))
  player.inventory.heldSlot = heldSlot
  stow(game, player.uuid, loose, player)
}
