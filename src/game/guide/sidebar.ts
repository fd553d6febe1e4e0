import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored, type Text } from '../../minecraft/text'
import { bandLabel, hazardLabel } from '../../zones/labels'
import { legendFor, reminderFor } from '../command-bar/legend'
import { dangerColor } from '../creatures/name-tag'
import { fieldLeadOf, profileOfMember } from '../creatures/team'
import { teamOf } from '../creatures/trainer'
import { encounterOf } from '../runs/runs'
import { arrowTo, wayTo } from './directions'
import { nextGoal } from './goals'

export interface Sidebar {
  readonly title: Text
  readonly rows: readonly Text[]
}

/** In characters. A client widens the sidebar to its longest row, over the view. */
export const SIDEBAR_WIDTH = 24

/** Where a player is, who leads their team, and what to do next. */
export function sidebarFor(game: Game, player: Player): Sidebar {
  const lead = [...leadRows(game, player), ...reminderFor(game, player)]
  const legend = legendFor(game, player)
  if (!player.world.rules.hasZones) {
    const encounter = encounterOf(game, player)
    const [aim = '', ...figures] = encounter?.briefing(player) ?? []
    const aimRows = wrap(aim).map((row) => colored('yellow', row))
    return { title: titled(encounter?.name ?? ''), rows: [...lead, '', ...(legend ?? aimRows), ...figures] }
  }
  const zone = game.locatePlayer(player)?.zone
  const hazard = zone?.hazard ? colored('red', `, ${hazardLabel(zone.hazard)}`) : ''
  const band = zone ? [colored(dangerColor(game, player, zone.levels[0]), `Wild ${bandLabel(zone)}`), hazard] : ''
  return { title: titled(zone?.name ?? ''), rows: [band, ...lead, '', ...(legend ?? goalRows(game, player))] }
}

function leadRows(game: Game, player: Player): Text[] {
  const lead = fieldLeadOf(game, player)
  if (!lead) return [colored('gray', teamOf(player).length > 0 ? 'Your team is resting' : 'No creature yet')]
  const { name, maxHealth } = profileOfMember(game, lead)!
  const level = ` Lv ${lead.level}`
  return [
    colored('aqua', shortened(name, SIDEBAR_WIDTH - level.length) + level),
    [colored('red', '❤ '), `${Math.ceil(lead.health)}/${maxHealth}`],
  ]
}

function goalRows(game: Game, player: Player): Text[] {
  const goal = nextGoal(game, player)
  const place = goal?.place?.(player)
  return [
    ...wrap(goal?.title ?? 'Roam as you please').map((row) => colored('yellow', row)),
    ...(place ? wrap(`${arrowTo(player, place)} ${wayTo(player, place)}`) : []),
    colored('gray', '/cs guide'),
  ]
}

function titled(name: string): Text {
  return { text: shortened(name, SIDEBAR_WIDTH), color: 'gold', bold: true }
}

function wrap(words: string): string[] {
  return words.match(new RegExp(`\\S.{0,${SIDEBAR_WIDTH - 1}}(?= |$)|\\S{${SIDEBAR_WIDTH}}`, 'gu')) ?? []
}

function shortened(name: string, most: number): string {
  return name.length > most ? `${name.slice(0, most - 1)}…` : name
}
