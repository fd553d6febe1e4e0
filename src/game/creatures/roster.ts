import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'
import type { Creature } from '../../engine/saving/saved'
import { isInFight } from './battle'
import { hasOrbOut } from './orbs'
import { TEAM_SIZE, profileOfMember } from './team'

/** Something that a trainer can do with one of their creatures. */
export interface RosterChange {
  /** Why it cannot be done just now, if it cannot. */
  objection(game: Game, player: Player, creature: Creature): string | undefined
  /** Returns the news. */
  apply(game: Game, player: Player, creature: Creature): string
}

export const MAKE_LEAD: RosterChange = {
  objection(game, _player, creature) {
    if (!profileOfMember(game, creature))
      return `${creatureName(game, creature)} is of a line that this server does not know`
    return creature.fainted ? `${creatureName(game, creature)} has fainted` : undefined
  },
  apply(game, player, creature) {
    takeOut(player, creature)
    player.team.unshift(creature)
    return `${creatureName(game, creature)} leads your team.`
  },
}

export const MOVE_TO_BOX: RosterChange = {
  objection: whyNotPart,
  apply(game, player, creature) {
    takeOut(player, creature)
    player.box.push(creature)
    return `${creatureName(game, creature)} went to your box.`
  },
}

/** In a full team, it changes places with the last. */
export const MOVE_TO_TEAM: RosterChange = {
  objection: whyBoxIsShut,
  apply(game, player, creature) {
    const leaving = player.team.splice(TEAM_SIZE - 1)
    player.box.splice(player.box.indexOf(creature), 1, ...leaving)
    player.team.push(creature)
    const exchange = leaving.map((other) => `, and ${creatureName(game, other)} went to your box`).join('')
    return `${creatureName(game, creature)} joined your team${exchange}.`
  },
}

export const RELEASE: RosterChange = {
  objection: whyNotPart,
  apply(game, player, creature) {
    takeOut(player, creature)
    game.mustSave = true
    return `You released ${creatureName(game, creature)}.`
  },
}

export function creatureName(game: Game, creature: Creature): string {
  return profileOfMember(game, creature)?.name ?? creature.line
}

function whyBoxIsShut(game: Game, player: Player): string | undefined {
  if (player.world.isInstance || game.runs.of(player))
    return 'Your box is out of reach until you are back on the island'
  return isInFight(game, player) || hasOrbOut(player) ? 'Your box is shut during a fight' : undefined
}

function whyNotPart(game: Game, player: Player, creature: Creature): string | undefined {
  const isLast = player.team.every((member) => member === creature)
  return whyBoxIsShut(game, player) ?? (isLast ? 'Your team needs at least one creature' : undefined)
}

function takeOut({ team, box }: Player, creature: Creature): void {
  const list = team.includes(creature) ? team : box
  list.splice(list.indexOf(creature), 1)
}
