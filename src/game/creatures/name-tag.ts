import { type Color, type Text, colored } from '../../minecraft/text'
import type { Game } from '../game'
import type { Player } from '../player'
import type { Actor } from './actor'
import type { Battler } from './battle'
import { leadOf } from './team'

/** Such as `Mossling Lv 7`, with its health once it is hurt. */
export function nameTag(creature: Battler, color: Color, name = creature.name, state = healthTag(creature)): Text {
  return [colored(color, `${name} Lv ${creature.profile.level}`), state]
}

export function healthTag(actor: Actor): Text {
  return Math.ceil(actor.vitals.health) >= actor.profile.maxHealth ? '' : healthCount(actor)
}

export function healthCount({ profile, vitals }: Actor): Text {
  return colored('red', ` ❤ ${Math.ceil(vitals.health)}/${profile.maxHealth}`)
}

/** How something of this level compares with the viewer's lead creature. */
export function dangerColor(game: Game, viewer: Player, level: number): Color {
  const { risky, deadly } = game.rules.battle.danger_levels
  const above = level - (leadOf(game, viewer)?.level ?? game.content.starters.level)
  return above >= deadly ? 'red' : above >= risky ? 'yellow' : 'green'
}
