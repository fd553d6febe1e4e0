import { TOP_LEVEL } from '../../content/fields'
import type { Move } from '../../content/move-schema'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { MenuButton } from '../../engine/items/window'
import { registry } from '../../minecraft/registry'
import { colored, type Text } from '../../minecraft/text'
import { additionsTo } from './menu-additions'
import { profileOfMember, xpToNextLevel } from './team'
import type { Creature } from './trainer'
import { trainerLevel } from './trainer-level'

export function creatureCard(game: Game, creature: Creature): MenuButton {
  const { level, xp, health, fainted, headStart } = creature
  const profile = profileOfMember(game, creature)
  if (!profile) {
    return { icon: 'barrier', name: `${creature.line} Lv ${level}`, lore: ['This server does not know its line.'] }
  }
  const { name, line, maxHealth, attack, defense, moves } = profile
  const nextForm = line.forms.find((form) => form.level > level)
  const [nextMove] = Object.values(line.moves)
    .filter((learnedAt) => learnedAt > level)
    .sort((a, b) => a - b)
  const lore = [
    typeNames(game, line.types),
    fainted ? colored('red', 'Fainted') : `Health ${Math.ceil(health)}/${maxHealth}`,
    level < TOP_LEVEL && `XP ${xp}/${xpToNextLevel(game, level)}`,
    `Attack ${Math.round(attack)}, Defense ${Math.round(defense)}, Speed ${line.stats.speed}`,
    `Moves: ${moves.map((move) => move.name).join(', ')}`,
    ...additionsTo(game).lines.flatMap((lines) => lines(creature, profile)),
    headStart !== undefined && colored('dark_gray', `Counts as ${level - headStart} towards your own level`),
    nextMove !== undefined && colored('dark_gray', `Learns a move at Lv ${nextMove}`),
    nextForm !== undefined && colored('dark_gray', `Evolves at Lv ${nextForm.level}`),
  ]
  return {
    icon: fainted ? 'skeleton_skull' : iconOf(profile.model),
    name: colored('aqua', `${name} Lv ${level}`),
    lore: lore.filter((row) => row !== false),
  }
}

export function levelCard(game: Game, player: Player): MenuButton {
  return {
    icon: 'experience_bottle',
    name: colored('green', `Your level: ${trainerLevel(game, player)}`),
    lore: [
      'The highest to which you have raised a creature.',
      'One far above it is hard to catch,',
      'and your own blows do little to it.',
    ],
  }
}

export function moveCard(game: Game, { name, type, power, range, cooldown }: Move): MenuButton {
  const { icon, color, strong_against, weak_against } = game.content.types.get(type)!
  return {
    icon,
    name: colored(color, name),
    lore: [
      typeNames(game, [type]),
      `Power ${power}, range ${range}, every ${cooldown / SECOND}s`,
      ['Strong against: ', typeNames(game, strong_against)],
      ['Weak against: ', typeNames(game, weak_against)],
    ],
  }
}

/** Each in its own colour. */
export function typeNames(game: Game, ids: readonly string[]): Text {
  if (ids.length === 0) return 'nothing'
  return ids.map((id, index) => {
    const { name, color } = game.content.types.get(id)!
    return [index > 0 ? ', ' : '', colored(color, name)]
  })
}

export function iconOf(model: string): string {
  const egg = `${model}_spawn_egg`
  return egg in registry.itemsByName ? egg : 'egg'
}
