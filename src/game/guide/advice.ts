import type { ItemCount } from '../../content/fields'
import type { Hazard } from '../../content/hazard-schema'
import { rungsOf } from '../../content/raids/ladder'
import type { Zone } from '../../content/zones-schema'
import { formatDuration } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { anyOf, commandLink, listStacks } from '../../engine/wording'
import { colored, type Text } from '../../minecraft/text'
import { hazardLabel, zoneLabel } from '../../zones/labels'
import { type Material, suppliesFor } from '../../zones/progression'
import { guardiansIn } from '../guardians/posts'
import { remediesFor } from '../hazards/protection'
import { entranceOf, isIn, wayTo } from './directions'
import { describeGoal, nextGoal } from './goals'
import { suitsFloor } from './raid-goals'
import { isWorthTaking, zonesToTake } from './readiness'

const MAX_SOURCES = 3
const RAID_TIP = [colored('gray', 'For a change, and for better gear, try '), commandLink('/cs raid')]

/** The next goal, the zone that it belongs to, and the one after that. Each item is a line of chat. */
export function adviceFor(game: Game, player: Player): Text[] {
  const goal = nextGoal(game, player)
  const unbeaten = zonesToTake(game).filter(
    (zone) => guardiansIn(game).postOf(zone) && isWorthTaking(game, player, zone),
  )
  const canRaid = rungsOf(game.content.raids).some((rung) => suitsFloor(game, player, rung))
  const zone = goal?.zone ?? unbeaten[0]
  const later = unbeaten.find((each, index) => each !== zone && index > unbeaten.indexOf(zone!))
  const way = later && wayInto(game, player, later)
  return [
    goal ? describeGoal(player, goal) : colored('yellow', 'No goal is left for now. The island is yours to roam.'),
    ...(zone ? adviceOn(game, player, zone) : []),
    ...(later
      ? [[colored('gray', `After that: ${zoneLabel(later)}${way!}. `), commandLink(`/cs guide ${later.id}`)]]
      : []),
    ...(canRaid && goal?.zone && zone?.id !== game.content.start_zone ? [RAID_TIP] : []),
  ]
}

/** Where a zone is, what guards it, and how to live through its hazard. */
export function adviceOn(game: Game, player: Player, zone: Zone): Text[] {
  const heading: Text = { text: zoneLabel(zone), bold: true }
  if (!game.layout.sitesOf(zone)) return [[heading, ' is not in this world.']]
  const details = [...aboutGuardian(game, player, zone), ...(zone.hazard ? aboutHazard(game, player, zone.hazard) : [])]
  return [[heading, wayInto(game, player, zone)], ...details.map((line) => ` ${line}`)]
}

function wayInto(game: Game, player: Player, zone: Zone): string {
  if (!player.world.rules.hasZones) return ''
  return isIn(game, player, zone) ? ', where you stand' : `, ${wayTo(player, entranceOf(game, zone, player)!)}`
}

function aboutGuardian(game: Game, player: Player, zone: Zone): string[] {
  const post = guardiansIn(game).postOf(zone)
  if (!post) return []
  const absence = guardiansIn(game).ticksUntilBack(post, player)
  const facts = [
    `${post.name} Lv ${post.level}`,
    player.world.rules.hasZones && wayTo(player, post.spot),
    absence > 0 && `back in ${formatDuration(absence)}`,
  ]
  const prize = post.drops.length > 0 ? ` It drops ${listStacks(game, post.drops)}.` : ''
  return [`Guardian: ${facts.filter(Boolean).join(', ')}.${prize}`]
}

function aboutHazard(game: Game, player: Player, hazard: Hazard): string[] {
  const { gear } = hazard
  const remedies = remediesFor(game, hazard)
  const { crafts, materials } = suppliesFor(gear, game.content)
  const amounts = (stacks: readonly ItemCount[]) => stacks.map((stack) => listStacks(game, [stack])).join(' + ')
  const recipes = crafts.map(({ ingredients, result }) => `${amounts(ingredients)} → ${amounts([result])}`)
  return [
    remedies
      ? `Against the ${hazardLabel(hazard)}, ${remedies}.`
      : `Nothing protects against the ${hazardLabel(hazard)}.`,
    ...materials.map((material) => `Find ${amounts([material])}${origin(game, player, material)}.`),
    ...(recipes.length > 0 ? [`Craft ${recipes.join('; ')}.`] : []),
  ]
}

function origin(game: Game, player: Player, { guardians, wilds }: Material): string {
  const names = (zones: readonly Zone[]) =>
    anyOf(
      zones
        .filter((zone) => game.layout.sitesOf(zone))
        .slice(0, MAX_SOURCES)
        .map(({ name }) => name),
    )
  const posts = guardians.flatMap((zone) => guardiansIn(game).postOf(zone) ?? [])
  const soonest = Math.min(...posts.map((post) => guardiansIn(game).ticksUntilBack(post, player)))
  const first = posts.filter((post) => guardiansIn(game).ticksUntilBack(post, player) === soonest)
  const wait = first.length > 0 && soonest > 0 ? ` (back in ${formatDuration(soonest)})` : ''
  const [guarded, wild] = [names(first.map(({ zone }) => zone)) + wait, names(wilds)]
  const origins = [guarded && `the guardian of ${guarded}`, wild && `wild creatures in ${wild}`].filter(Boolean)
  return origins.length > 0 ? `, from ${origins.join(', or from ')}` : ''
}
