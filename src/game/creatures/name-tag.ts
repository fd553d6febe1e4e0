import { type Color, type Text, colored } from '../../minecraft/text'
import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'
import type { Mob } from '../../engine/entities/mob'
import type { Battler } from './battle'
import { leadOf } from './team'

/** Such as `Mossling Lv 7`, with its health once it is hurt. */
export function nameTag(creature: Battler, color: Color, name = creature.name, state = healthTag(creature)): Text {
  return [colored(color, `${name} Lv ${creature.profile.level}`), state]
}

export function healthTag(mob: Mob): Text {
  return Math.ceil(mob.vitals.health) >= mob.profile.maxHealth ? '' : healthCount(mob)
}

export function healthCount({ profile, vitals }: Mob): Text {
  return colored('red', ` ❤ ${Math.ceil(vitals.health)}/${profile.maxHealth}`)
}

/** How something of this level compares with the viewer's lead creature. */
export function dangerColor(game: Game, viewer: Player, level: number): Color {
  const { risky, deadly } = game.rules.battle.danger_levels
  const above = level - (leadOf(game, viewer)?.level ?? game.content.starters.level)
  return above >= deadly ? 'red' : above >= risky ? 'yellow' : 'green'
}
