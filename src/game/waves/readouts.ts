import { formatCountdown } from '../../core/time'
import { colored } from '../../minecraft/text'
import { type BossBar, healthBar, timerBar } from '../../engine/boss-bars'
import type { Player } from '../../engine/entities/player'
import type { Arena } from './arena'
import { Boss } from './boss'
import type { WaveEnemy } from './wave-enemy'

// What the bars and the sidebar say of a stage.

export function stageBars({ name, machine, barId }: Arena): BossBar[] {
  const { state, clock, schedule, boss, miniBosses, ticksToWait } = machine
  if (machine.isOver) return []
  const time = state === 'countdown' ? `starts in ${formatCountdown(ticksToWait)}` : clockOf(machine)
  const timer = timerBar(barId, `${name} - ${time}${boss ? ' (stopped)' : ''}`, 1 - clock / schedule.length)
  const bosses = [boss?.enemy ?? [], miniBosses.map(({ enemy }) => enemy)].flat()
  return [timer, ...bosses.filter(({ isAlive }) => isAlive).map(bossBar)]
}

export function stageBriefing({ machine, horde, rewards }: Arena, player: Player): string[] {
  return [aimOf(machine, player), `Enemies: ${horde.standing}`, `Beaten: ${rewards.beaten}`]
}

/** The time left, or in an endless stage the time survived. */
export function clockOf({ clock, schedule: { length } }: Arena['machine']): string {
  return formatCountdown(length === Infinity ? clock : length - clock)
}

function aimOf({ state, boss, miniBosses }: Arena['machine'], { isWatching }: Player): string {
  if (state === 'won') return 'Victory! Gather the loot'
  if (state === 'lost') return 'Defeat'
  if (isWatching) return 'You rejoin when a boss or mini-boss falls'
  const leader = boss ?? miniBosses[0]
  return leader ? `Beat ${leader.event.name}` : state === 'countdown' ? 'Get ready' : 'Survive the waves'
}

function bossBar(enemy: WaveEnemy): BossBar {
  const call = enemy instanceof Boss && enemy.move ? colored('yellow', ` - ${enemy.move.name}!`) : ''
  return healthBar(enemy, [colored(enemy.event.role === 'boss' ? 'red' : 'light_purple', enemy.name), call])
}
