import { MIN_Y } from '../../world/terrain'
import type { DamageType, Harm } from '../events'
import type { Game } from '../game'
import { closeWindow } from '../items/open-windows'
import { MAX_HEALTH, type Player } from '../player'

const VOID_Y = MIN_Y - 64
const UNSTOPPABLE: readonly DamageType[] = ['generic_kill', 'out_of_world']

const DEATHS: Record<DamageType, string> = {
  mob_attack: 'was beaten',
  player_attack: 'was beaten',
  freeze: 'froze to death',
  dry_out: 'died of the heat',
  magic: 'was killed by magic',
  wither: 'withered away',
  out_of_world: 'fell out of the world',
  generic_kill: 'was killed',
}

export function hurtPlayer(game: Game, player: Player, harm: Harm): void {
  const isUnstoppable = UNSTOPPABLE.includes(harm.type)
  if (!(isUnstoppable ? player.isAlive : player.isVulnerable)) return
  const amount = isUnstoppable ? harm.amount : softened(game, player, harm)
  if (amount <= 0) return
  player.health = Math.max(0, player.health - amount)
  game.events.emit('hurt', { victim: player, harm: { ...harm, amount } })
  if (!player.isAlive) die(game, player, harm)
  else if (harm.attacker) player.companion?.defend(harm.attacker)
}

export function heal(player: Player, amount: number): void {
  if (player.isAlive) player.health = Math.min(MAX_HEALTH, player.health + amount)
}

export function armorPoints(game: Game, player: Player): number {
  return player.inventory.worn.reduce((sum, item) => sum + (game.content.items.get(item).armor?.points ?? 0), 0)
}

export function tendHealth(game: Game, player: Player): void {
  if (player.y < VOID_Y) hurtPlayer(game, player, { type: 'out_of_world', amount: MAX_HEALTH })
  if (game.gamerules.naturalRegeneration && game.every(game.rules.trainers.heal_every, player)) heal(player, 1)
}

/** Death costs only the walk back. */
export function respawn(player: Player): void {
  if (player.isAlive) return
  revive(player)
  player.teleport(player.world.spawn)
}

export function revive(player: Player): void {
  if (player.isAlive) return
  player.health = MAX_HEALTH
  player.startAfresh()
  player.respawns++
}

/** Vanilla's rules for armour, which stops only blows, and for Resistance. */
function softened(game: Game, player: Player, { amount, attacker }: Harm): number {
  const armor = attacker ? armorPoints(game, player) : 0
  const blocked = Math.min(20, Math.max(armor / 5, armor - amount / 2)) / 25
  const resisted = 0.2 * player.effectLevel('resistance')
  return amount * (1 - blocked) * (1 - resisted)
}

function die(game: Game, player: Player, { type, attacker }: Harm): void {
  closeWindow(game, player)
  player.effects.clear()
  player.temperature = 0
  player.poisonousGround = undefined
  player.drinking = undefined
  player.causeOfDeath = `${player.name} ${DEATHS[type]}${attacker ? ` by ${attacker.name}` : ''}`
  game.announce(player.causeOfDeath)
  game.events.emit('playerDied', { player })
}
