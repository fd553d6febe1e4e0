import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored, type Text } from '../../minecraft/text'
import { bandLabel, hazardLabel } from '../../zones/labels'
import { legendFor, reminderFor } from '../command-bar/legend'
import { hasStandIns } from '../creatures/field-team'
import { dangerColor } from '../creatures/name-tag'
import { formOf, maxHealthOf } from '../creatures/profile'
import { fieldLeadOf, profileOfMember } from '../creatures/team'
import { teamOf } from '../creatures/trainer'
import { shinyNear } from '../individuals/shinies'
import { encounterOf } from '../runs/runs'
import { arrowTo, wayTo } from './directions'
import { nextGoal } from './goals'

export interface Sidebar {
  readonly title: Text
  readonly rows: readonly Text[]
}

/** In characters. A client widens the sidebar to its longest row, over the view. */
export const SIDEBAR_WIDTH = 24
const ROW = new RegExp(`\\S.{0,${SIDEBAR_WIDTH - 1}}(?= |$)|\\S{${SIDEBAR_WIDTH}}`, 'gu')

/** Where a player is, who leads their team, and what to do next. */
export function sidebarFor(game: Game, player: Player): Sidebar {
  const lead = [...leadRows(game, player), ...restingRows(game, player), ...reminderFor(game, player)]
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
  return {
    title: titled(zone?.name ?? ''),
    rows: [band, ...lead, '', ...(legend ?? shinyRows(game, player) ?? goalRows(game, player))],
  }
}

function leadRows(game: Game, player: Player): Text[] {
  const lead = fieldLeadOf(game, player)
  if (!lead) return [colored('gray', teamOf(player).length > 0 ? 'Your team is resting' : 'No creature yet')]
  // A whole profile costs more than all the rest of a sidebar.
  const line = game.content.lines.get(lead.line)!
  const name = lead.nickname ?? formOf(line, lead.level, lead).name
  const maxHealth = maxHealthOf(line, lead.level, game.content, lead)
  const level = ` Lv ${lead.level}`
  return [
    colored('aqua', shortened(name, SIDEBAR_WIDTH - level.length) + level),
    [colored('red', '❤ '), `${Math.ceil(lead.health)}/${maxHealth}`],
  ]
}

/** Says why the first of the team is not out, and how near it is to waking. */
function restingRows(game: Game, player: Player): Text[] {
  const [first] = teamOf(player)
  const profile = first?.fainted && !hasStandIns(player) && profileOfMember(game, first)
  if (!profile) return []
  const progress = first.health > 0 ? ` rests: ${Math.floor((100 * first.health) / profile.maxHealth)}%` : ' fainted'
  return [colored('gray', shortened(profile.name, SIDEBAR_WIDTH - progress.length) + progress)]
}

/** A client draws a small creature only from some 30 blocks, so its glow is not enough to find it by. */
function shinyRows(game: Game, player: Player): Text[] | undefined {
  const shiny = shinyNear(game, player)
  if (!shiny) return undefined
  return [colored('gold', shortened(`✦ Shiny ${shiny.name}`, SIDEBAR_WIDTH)), ...wayRows(player, shiny)]
}

function goalRows(game: Game, player: Player): Text[] {
  const goal = nextGoal(game, player)
  const place = goal?.place?.(player)
  return [
    ...wrap(goal?.title ?? 'Roam as you please').map((row) => colored('yellow', row)),
    ...(place ? wayRows(player, place) : []),
    colored('gray', '/cs guide'),
  ]
}

const wayRows = (player: Player, to: Point): string[] => wrap(`${arrowTo(player, to)} ${wayTo(player, to)}`)

function titled(name: string): Text {
  return { text: shortened(name, SIDEBAR_WIDTH), color: 'gold', bold: true }
}

function wrap(words: string): string[] {
  return words.match(ROW) ?? []
}

function shortened(name: string, most: number): string {
  return name.length > most ? `${name.slice(0, most - 1)}…` : name
}
