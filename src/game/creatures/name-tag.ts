import { type Color, type Text, colored } from '../../minecraft/text'
import type { Game } from '../game'
import type { Player } from '../player'
import type { Actor } from './actor'
import type { Battler } from './battle'
import { leadOf } from './team'

/** Such as `Mossling Lv 7`, with its health once it is hurt. */
export function nameTag(creature: Battler, color: Color, name = creature.name): Text {
  return [colored(color, `${name} Lv ${creature.profile.level}`), healthTag(creature)]
}

export function healthTag({ profile, vitals }: Actor): Text {
  const health = Math.ceil(vitals.health)
  return health >= profile.maxHealth ? '' : colored('red', ` ❤ ${health}/${profile.maxHealth}`)
}

/** How something of this level compares with the viewer's lead creature. */
export function dangerColor(game: Game, viewer: Player, level: number): Color {
  const { risky, deadly } = game.rules.battle.danger_levels
  const above = level - (leadOf(game, viewer)?.level ?? game.content.starters.level)
  return above >= deadly ? 'red' : above >= risky ? 'yellow' : 'green'
}
