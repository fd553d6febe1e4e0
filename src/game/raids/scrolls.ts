import type { Game } from '../../engine/game'
import type { Stack } from '../../engine/items/inventory'
import type { Role } from '../../world/dungeon/floor'
import { scrollsIn } from '../creatures/learnset'
import { asFound } from '../runs/found-items'

const LEADERS: readonly Role[] = ['descent_guard', 'keykeeper', 'elder']

/** What a beaten leader leaves besides what the floor's plan gave it: now and then, a scroll that teaches a move. */
export function rollScrolls({ content, rules, random }: Game, role: Role): Stack[] {
  const { raid_boss, other_raid_leader } = rules.tactics.scroll_chance
  const chance = role === 'boss' ? raid_boss : LEADERS.includes(role) ? other_raid_leader : 0
  if (chance === 0 || !random.chance(chance)) return []
  const scrolls = scrollsIn(content)
  return scrolls.length > 0 ? [asFound({ item: random.pick(scrolls).id, count: 1 })] : []
}
