import { SECOND } from '../../core/time'
import type { DamageType, DamageSource } from '../events'
import type { Game } from '../game'
import { closeWindow } from '../items/open-windows'
import { FULL_BREATH, MAX_HEALTH, type Player } from '../entities/player'
import { PlayerCooldown } from '../player-cooldown'
import { onTopOfBed, wake } from '../../game/survival/beds'
import { Hunger } from '../../game/survival/hunger'
import { hasSpawnProtection } from '../../game/camp/spawn-protection'

const UNSTOPPABLE: readonly DamageType[] = ['generic_kill', 'out_of_world']
const FIERY: readonly DamageType[] = ['lava', 'in_fire', 'on_fire', 'hot_floor']
const STOPPED_BY_ARMOR: readonly DamageType[] = [
  'mob_attack',
  'player_attack',
  'lava',
  'in_fire',
  'hot_floor',
  'cactus',
]

const DEATHS: Record<DamageType, string> = {
  mob_attack: 'was beaten',
  player_attack: 'was beaten',
  freeze: 'froze to death',
  dry_out: 'died of the heat',
  magic: 'was killed by magic',
  wither: 'withered away',
  out_of_world: 'fell out of the world',
  generic_kill: 'was killed',
  fall: 'hit the ground too hard',
  drown: 'drowned',
  starve: 'starved',
  lava: 'fell into lava',
  in_fire: 'went up in flames',
  on_fire: 'burned to death',
  hot_floor: 'stood too long on magma',
  cactus: 'was pricked to death',
}

const deathNews = new PlayerCooldown(10 * SECOND)

export function hurtPlayer(game: Game, player: Player, harm: DamageSource): void {
  const isUnstoppable = UNSTOPPABLE.includes(harm.type)
  if (!(isUnstoppable ? player.isAlive : player.isVulnerable && !hasSpawnProtection(game, player, harm))) return
  const amount = isUnstoppable ? harm.amount : reducedDamage(game, player, harm)
  if (amount <= 0) return
  player.health = Math.max(0, player.health - amount)
  if (harm.attacker) player.hunger.exert('blow')
  wake(player)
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

/** Death costs only the walk back. */
export function respawn(player: Player): void {
  if (player.isAlive) return
  revive(player)
  player.teleport(player.bed && !player.world.isInstance ? onTopOfBed(player.bed) : player.world.spawn)
}

export function revive(player: Player): void {
  if (player.isAlive) return
  player.health = MAX_HEALTH
  player.hunger = new Hunger()
  player.breath = FULL_BREATH
  player.startAfresh()
  player.respawns++
}

/** Vanilla's rules for armour, Resistance and Fire Resistance. */
function reducedDamage(game: Game, player: Player, { type, amount }: DamageSource): number {
  if (FIERY.includes(type) && player.effects.has('fire_resistance')) return 0
  const armor = STOPPED_BY_ARMOR.includes(type) ? armorPoints(game, player) : 0
  const blocked = Math.min(20, Math.max(armor / 5, armor - amount / 2)) / 25
  const resisted = 0.2 * player.effectLevel('resistance')
  return amount * (1 - blocked) * (1 - resisted)
}

function die(game: Game, player: Player, { type, attacker }: DamageSource): void {
  closeWindow(game, player)
  player.effects.clear()
  player.temperature = 0
  player.poisonousGround = undefined
  player.consuming = undefined
  player.burnsFor = 0
  player.causeOfDeath = `${player.name} ${DEATHS[type]}${attacker ? ` by ${attacker.name}` : ''}`
  if (deathNews.admits(game, player)) game.announce(player.causeOfDeath)
  else game.tell(player, player.causeOfDeath)
  if (attacker?.kind === 'mob') attacker.onVictory?.(player)
  game.events.emit('playerDied', { player })
}
