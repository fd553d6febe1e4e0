import type { Game } from '../game'
import type { Player } from '../entities/player'
import { heal, hurtPlayer } from './damage'

type Act = (game: Game, player: Player, amplifier: number) => void

// Vanilla's effects that the server must act on. A client shows the others by itself.

const INSTANT = new Map<string, Act>([
  ['instant_health', (_game, player, amplifier) => heal(player, 4 * 2 ** amplifier)],
  [
    'instant_damage',
    (game, player, amplifier) => hurtPlayer(game, player, { type: 'magic', amount: 6 * 2 ** amplifier }),
  ],
])

const PULSING = new Map<string, { interval: number; act: Act }>([
  ['regeneration', { interval: 50, act: (_game, player) => heal(player, 1) }],
  ['wither', { interval: 40, act: (game, player) => hurtPlayer(game, player, { type: 'wither', amount: 1 }) }],
  [
    'poison',
    {
      interval: 25,
      // It stops at half a heart.
      act: (game, player) => hurtPlayer(game, player, { type: 'magic', amount: Math.min(1, player.health - 1) }),
    },
  ],
])

/** A weaker or shorter effect does not replace the one that is running. */
export function addEffect(game: Game, player: Player, effect: string, ticks: number, amplifier = 0): void {
  if (!player.isAlive) return
  const instant = INSTANT.get(effect)
  if (instant) return instant(game, player, amplifier)
  const until = game.now + ticks
  const running = player.effects.get(effect)
  if (running && (running.amplifier - amplifier || running.until - until) >= 0) return
  player.effects.set(effect, { amplifier, until })
}

export function applyEffects(game: Game, player: Player): void {
  for (const [effect, { amplifier, until }] of player.effects) {
    const pulse = PULSING.get(effect)
    if (game.now >= until) player.effects.delete(effect)
    else if (pulse && game.every(Math.max(1, Math.floor(pulse.interval / 2 ** amplifier)))) {
      pulse.act(game, player, amplifier)
    }
  }
}
