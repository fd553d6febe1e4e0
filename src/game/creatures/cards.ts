import { TOP_LEVEL } from '../../content/fields'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { MenuButton } from '../../engine/items/window'
import { registry } from '../../minecraft/registry'
import { colored, type Text } from '../../minecraft/text'
import { evolutionTerms } from '../../zones/evolution-terms'
import { nextFormOf } from './evolution'
import { additionsTo } from './menu-additions'
import { profileOfMember, xpToNextLevel } from './team'
import type { Creature } from './trainer'
import { trainerLevel } from './trainer-level'
import { describeCharacter, statLines } from './trait-lines'

/** It is compared with its `kin`: the viewer's other creatures of its line. */
export function creatureCard(game: Game, creature: Creature, kin: readonly Creature[] = []): MenuButton {
  const { level, xp, health, fainted, headStart, firstTrainer } = creature
  const profile = profileOfMember(game, creature)
  const title = creatureTitle(game, creature)
  if (!profile) {
    return { icon: 'barrier', name: title, lore: ['This server does not know its line.'] }
  }
  const { line, traits, maxHealth, moves } = profile
  const nextForm = nextFormOf(line, creature)

  const [nextMove] = Object.values({ ...line.moves, ...line.tactics })
    .filter((learnedAt) => learnedAt > level)
    .sort((a, b) => a - b)
  const lore = [
    typeNames(game, line.types),
    fainted ? colored('red', 'Fainted') : `Health ${Math.ceil(health)}/${maxHealth}`,
    level < TOP_LEVEL && `XP ${xp}/${xpToNextLevel(game, level)}`,
    describeCharacter(traits, game.content),
    ...statLines(profile, kin, game.content),
    `Moves: ${moves.map((move) => move.name).join(', ')}`,
    ...additionsTo(game).lines.flatMap((lines) => lines(creature, profile)),
    headStart !== undefined && colored('dark_gray', `Counts as ${level - headStart} towards your own level`),
    nextMove !== undefined && colored('dark_gray', `Learns a move at Lv ${nextMove}`),
    nextForm !== undefined && colored('dark_gray', `Evolves at ${evolutionTerms(nextForm, game.content)}`),
    firstTrainer !== undefined && colored('dark_gray', `First trainer: ${firstTrainer.name}`),
  ]
  return {
    icon: fainted ? 'skeleton_skull' : iconOf(profile.model),
    name: traits.isShiny ? colored('gold', `${title} ✦`) : colored('aqua', title),
    lore: lore.filter((row) => row !== false),
  }
}

/** Such as `Mossling Lv 7`, or `Sir Hops (Mossling) Lv 7`. */
export function creatureTitle(game: Game, creature: Creature): string {
  const { name = creature.line, form } = profileOfMember(game, creature) ?? {}
  return `${name}${form && form.name !== name ? ` (${form.name})` : ''} Lv ${creature.level}`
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
