import { healthTag } from '../../engine/entities/health-tag'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { type Color, colored, type Text } from '../../minecraft/text'
import type { Battler } from './battler'
import { fieldLeadOf } from './team'

/** Such as `Mossling Lv 7`, with its health once it is hurt. */
export function nameTag(creature: Battler, color: Color, name = creature.name, state = healthTag(creature)): Text {
  return [colored(color, `${name} Lv ${creature.profile.level}`), state]
}

/** How something of this level compares with the viewer's lead creature. */
export function dangerColor(game: Game, viewer: Player, level: number): Color {
  const { risky, deadly } = game.rules.battle.danger_levels
  const above = level - (fieldLeadOf(game, viewer)?.level ?? game.content.starters.level)
  return above >= deadly ? 'red' : above >= risky ? 'yellow' : 'green'
}
