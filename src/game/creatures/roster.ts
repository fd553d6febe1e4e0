import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { handOver } from '../../engine/items/mail'
import { listStacks } from '../../engine/wording'
import { plainText } from '../../minecraft/text'
import { fieldTeamOf, hasStandIns } from './field-team'
import { hasOrbOut } from './orbs'
import { whyNoSwap } from './swapping'
import { profileOfMember, TEAM_SIZE } from './team'
import { boxOf, type Creature, teamOf, updateCreatures } from './trainer'

/** Something that a trainer can do with one of their creatures. */
export interface RosterChange {
  /** Why it cannot be done just now, if it cannot. */
  objection(game: Game, player: Player, creature: Creature): string | undefined
  /** Returns the news. */
  apply(game: Game, player: Player, creature: Creature): string
}

export const MAKE_LEAD: RosterChange = {
  objection(game, player, creature) {
    if (!fieldTeamOf(player).includes(creature))
      return hasStandIns(player)
        ? 'In a duel, swap with F or /cs lead'
        : `${creatureName(game, creature)} is not in your team`
    if (!profileOfMember(game, creature))
      return `${creatureName(game, creature)} is of a line that this server does not know`
    return creature.fainted ? `${creatureName(game, creature)} has fainted` : whyNoSwap(game, player)
  },
  apply(game, player, creature) {
    const team = fieldTeamOf(player)
    team.unshift(...team.splice(team.indexOf(creature), 1))
    return `${creatureName(game, creature)} leads your team.`
  },
}

export const MOVE_TO_BOX: RosterChange = {
  objection: whyNotPart,
  apply(game, player, creature) {
    takeOut(player, creature)
    boxOf(player).push(creature)
    return `${creatureName(game, creature)} went to your box.`
  },
}

/** In a full team, it changes places with the last. */
export const MOVE_TO_TEAM: RosterChange = {
  objection: whyBoxIsShut,
  apply(game, player, creature) {
    const leaving = teamOf(player).splice(TEAM_SIZE - 1)
    boxOf(player).splice(boxOf(player).indexOf(creature), 1, ...leaving)
    teamOf(player).push(creature)
    const exchange = leaving.map((other) => `, and ${creatureName(game, other)} went to your box`).join('')
    return `${creatureName(game, creature)} joined your team${exchange}.`
  },
}

export const RELEASE: RosterChange = {
  objection: whyNotPart,
  apply(game, player, creature) {
    const kept = creature.held === undefined ? [] : [{ item: creature.held, count: 1 }]
    updateCreatures(player, () => takeOut(player, creature))
    handOver(game, player, kept)
    const news = `You released ${creatureName(game, creature)}`
    return kept.length > 0 ? `${news}, and kept its ${listStacks(game, kept)}.` : `${news}.`
  },
}

export function creatureName(game: Game, creature: Creature): string {
  return profileOfMember(game, creature)?.name ?? creature.line
}

/** Why a trainer cannot use an item on a creature just now, or take one from it. */
export function whyNotTend(game: Game, player: Player, creature: Creature): string | undefined {
  if (boxOf(player).includes(creature)) return whyBoxIsShut(game, player)
  if (!teamOf(player).includes(creature)) return `${creatureName(game, creature)} is no longer yours`
  return player.isInFight || hasStandIns(player) ? 'That must wait until the fight is over' : undefined
}

function whyBoxIsShut(game: Game, player: Player): string | undefined {
  const refusal = game.events.ask('boxAccess', { player })
  if (refusal) return plainText(refusal.reason ?? 'Your box is out of reach')
  return player.isInFight || hasOrbOut(player) ? 'Your box is shut during a fight' : undefined
}

function whyNotPart(game: Game, player: Player, creature: Creature): string | undefined {
  const isLast = teamOf(player).every((member) => member === creature)
  return whyBoxIsShut(game, player) ?? (isLast ? 'Your team needs at least one creature' : undefined)
}

function takeOut(player: Player, creature: Creature): void {
  const list = teamOf(player).includes(creature) ? teamOf(player) : boxOf(player)
  list.splice(list.indexOf(creature), 1)
}
