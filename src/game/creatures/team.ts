import { randomUUID } from 'node:crypto'
import type { Content } from '../../content/content'
import type { Line } from '../../content/creatures-schema'
import { TOP_LEVEL } from '../../content/fields'
import { SECOND } from '../../core/time'
import { accountOf } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { commandLink } from '../../engine/wording'
import { colored, type Text } from '../../minecraft/text'
import { formAt } from '../../zones/spawn-pool'
import { isInCamp } from '../camp/spawn-protection'
import { bodyOf } from './companions'
import { mentionEvolution, showEvolution } from './evolution'
import { fieldTeamOf } from './field-team'
import { learnedMoves, startingChoice } from './learnset'
import { effectsOf } from './move-wording'
import { type CreatureProfile, maxHealthOf, profileOf } from './profile'
import { type Creature, creaturesOf, teamOf, updateCreatures } from './trainer'
import { trainerLevel } from './trainer-level'
import { belatedTraits, newTraits, PLAIN } from './traits'

export const TEAM_SIZE = 6
/** In the team and the box together. One who has this many can catch no more. */
export const MAX_CREATURES = 600

/** The first in the team that can fight. One whose line is no longer defined is kept, and sits out. */
export const leadOf = (game: Game, player: Player): Creature | undefined => firstAble(game, teamOf(player))

/** The one to send out. In a duel that is a copy, which must be given nothing and must earn nothing. */
export const fieldLeadOf = (game: Game, player: Player): Creature | undefined => firstAble(game, fieldTeamOf(player))

export function profileOfMember(game: Game, creature: Creature): CreatureProfile | undefined {
  const line = game.content.lines.get(creature.line)
  return line && profileOf(line, creature.level, game.content, creature)
}

/** A whole one, in the form of its level. */
export function newCreature(line: Line, level: number, content: Content, traits = PLAIN): Creature {
  const health = maxHealthOf(line, level, content, { traits })
  const form = line.forms.indexOf(formAt(line, level))
  const moves = startingChoice(line, level, content)
  return { id: randomUUID(), line: line.id, level, xp: 0, health, fainted: false, traits, form, moves }
}

/** The newcomer leads. From a full team, the last one goes to the box. */
export function addAsLead(
  game: Game,
  player: Player,
  line: Line,
  level: number,
  traits = newTraits(game, line),
): CreatureProfile {
  const creature = { ...newCreature(line, level, game.content, traits), firstTrainer: accountOf(game, player.uuid) }
  updateCreatures(player, ({ team, box }) => {
    team.unshift(creature)
    box.push(...team.splice(TEAM_SIZE))
  })
  return profileOfMember(game, creature)!
}

/** A catch joins at the back, as hurt as it was. Returns where it went. */
export function enlist(game: Game, player: Player, profile: CreatureProfile, health: number): 'team' | 'box' {
  const { line, level, traits } = profile
  const place = teamOf(player).length < TEAM_SIZE ? 'team' : 'box'
  const headStart = level - trainerLevel(game, player)
  const creature = {
    ...newCreature(line, level, game.content, traits),
    health,
    firstTrainer: accountOf(game, player.uuid),
    ...(headStart > 0 && { headStart }),
  }
  updateCreatures(player, (lists) => lists[place].push(creature))
  return place
}

/** Gives creatures from an older save what they lack. It waits for their line, if that is not defined. */
export function completeCreatures(game: Game, player: Player): void {
  for (const creature of creaturesOf(player)) {
    const line = game.content.lines.get(creature.line)
    creature.firstTrainer ??= accountOf(game, player.uuid)
    if (!line) continue
    creature.traits ??= belatedTraits(creature.id, line, game.content)
    creature.form ??= line.forms.indexOf(formAt(line, creature.level))
  }
}

export function xpToNextLevel({ rules }: Pick<Game, 'rules'>, level: number): number {
  const { factor, exponent } = rules.growth.xp_to_next_level
  return Math.ceil(factor * level ** exponent)
}

export function gainXp(game: Game, trainer: Player, creature: Creature, xp: number, remark: Text = ''): void {
  const before = profileOfMember(game, creature)!
  updateCreatures(trainer, () => {
    creature.xp += xp
    while (creature.level < TOP_LEVEL && creature.xp >= xpToNextLevel(game, creature.level)) {
      creature.xp -= xpToNextLevel(game, creature.level++)
    }
    if (creature.level === TOP_LEVEL) creature.xp = 0
  })
  game.tell(trainer, colored('aqua', `${before.name} gained ${xp} XP`), remark)
  if (creature.level === before.level) return

  const after = profileOfMember(game, creature)!
  creature.form = Math.max(creature.form ?? 0, after.line.forms.indexOf(after.form))
  if (!creature.fainted) creature.health += after.maxHealth - before.maxHealth
  game.playSound(trainer, 'entity.player.levelup')
  if (bodyOf(trainer, creature) !== trainer) game.burst(bodyOf(trainer, creature), 'happy_villager', 15)
  game.tell(trainer, colored('green', `${before.name} grew to Lv ${after.level}!`))
  if (after.form !== before.form) showEvolution(game, trainer, creature, before, after)
  else mentionEvolution(game, trainer, creature)
  const learnedBefore = learnedMoves(before.line, before.level, game.content, creature)
  for (const move of learnedMoves(after.line, after.level, game.content, creature)) {
    if (learnedBefore.includes(move)) continue
    const name = colored(game.content.types.get(move.type)!.color, move.name)
    const effects = effectsOf(game, move).map((effect) => colored('aqua', ` ${effect}.`))
    const hint = [colored('gray', ' To use it, choose its moves in '), commandLink('/cs team')]
    game.tell(trainer, `${after.name} learned `, name, '!', effects, after.moves.includes(move) ? '' : hint)
  }
}

/** Outside a fight the team heals, faster at the camp. A fainted creature wakes once it is whole. */
export function restTeam(game: Game, player: Player): void {
  if (!game.every(SECOND, player)) return
  const { team_rest, camp_rest } = game.rules.trainers
  if (player.isInFight) return
  const fullRest = isInCamp(game, player) ? camp_rest : team_rest
  for (const creature of teamOf(player)) {
    const line = game.content.lines.get(creature.line)
    if (!line) continue
    const maxHealth = maxHealthOf(line, creature.level, game.content, creature)
    creature.health = Math.min(maxHealth, creature.health + (maxHealth * SECOND) / fullRest)
    if (creature.fainted && creature.health === maxHealth) {
      creature.fainted = false
      game.tell(player, colored('green', `${profileOfMember(game, creature)!.name} has recovered.`))
    }
  }
}

function firstAble({ content }: Game, team: readonly Creature[]): Creature | undefined {
  return team.find(({ fainted, line }) => !fainted && content.lines.has(line))
}
