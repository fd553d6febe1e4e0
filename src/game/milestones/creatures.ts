import type { Line } from '../../content/creatures-schema'
import { type ItemCount, TOP_LEVEL } from '../../content/fields'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { listStacks } from '../../engine/wording'
import { type Advancement, chained } from '../advancements/registry'
import { iconOf } from '../creatures/cards'
import { spawnPoolsOf } from '../creatures/spawner'
import { TEAM_SIZE } from '../creatures/team'
import { RECORD, teamOf, TRAINER } from '../creatures/trainer'
import { zonesToTake } from '../guide/readiness'

const TAB = 'creatures'

/** Raising a team, and filling the record, which pays. */
export function creatureAdvancements(game: Game): Advancement[] {
  const root: Advancement = {
    id: TAB,
    title: 'Creatures',
    description: 'Choose your first creature',
    icon: 'lead',
    background: 'oak_planks',
    progress: (player) => TRAINER.of(player).hasStarter,
  }
  return [root, ...teamAdvancements(), ...recordAdvancements(game)]
}

export function countCaught(player: Player, lines: readonly Line[]): number {
  const caught = new Set(RECORD.of(player).caught)
  return lines.filter(({ id }) => caught.has(id)).length
}

function teamAdvancements(): Advancement[] {
  return [
    {
      id: 'full_team',
      parent: TAB,
      title: 'A full team',
      description: `Have ${TEAM_SIZE} creatures in your team`,
      icon: 'cake',
      steps: TEAM_SIZE,
      progress: (player) => teamOf(player).length,
    },
    {
      id: 'top_level',
      parent: 'full_team',
      title: 'As far as it goes',
      description: `Raise a creature to Lv ${TOP_LEVEL}`,
      icon: 'experience_bottle',
      frame: 'challenge',
      progress: (player) => teamOf(player).some(({ level }) => level === TOP_LEVEL),
    },
  ]
}

/** Only the lines that live in this world count, so each can be earned. */
function recordAdvancements(game: Game): Advancement[] {
  const { totals, each_zone, whole } = game.content.ending.record
  const pools = zonesToTake(game)
    .map((zone) => ({ zone, lines: spawnPoolsOf(game.content).get(zone.id)! }))
    .filter(({ lines }) => lines.length > 0)
  const all = pools.flatMap(({ lines }) => lines)
  const catching = (lines: readonly Line[], steps: number, what: string, reward: readonly ItemCount[]) => ({
    description: `Catch ${what}${reward.length > 0 ? `, for ${listStacks(game, reward)}` : ''}`,
    steps,
    reward,
    progress: (player: Player) => countCaught(player, lines),
  })

  const counts = [...new Map(totals.map((total) => [total.lines, total])).values()]
    .filter(({ lines }) => lines <= all.length)
    .sort((a, b) => a.lines - b.lines)
    .map(({ lines, reward }) => ({
      id: `record_${lines}`,
      title: `${lines} in the record`,
      icon: 'writable_book',
      ...catching(all, lines, `${lines} lines`, reward),
    }))
  const everything = {
    id: 'record_whole',
    title: 'The whole record',
    icon: 'enchanted_book',
    frame: 'challenge' as const,
    ...catching(all, all.length, 'every line that lives in the wild', whole),
  }
  const byZone = pools.map(({ zone, lines }): Advancement => ({
    id: `record:${zone.id}`,
    parent: TAB,
    title: `The creatures of ${zone.name}`,
    icon: iconOf(lines[0]!.forms[0]!.model),
    frame: 'goal',
    ...catching(lines, lines.length, `every line of ${zone.name}`, each_zone),
  }))
  return all.length > 0 ? [...chained(TAB, [...counts, everything]), ...byZone] : []
}
