import type { Hazard } from '../../content/hazard-schema'
import type { Zone } from '../../content/zones-schema'
import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { allOf, commandLink, listStacks } from '../../engine/wording'
import { bandLabel, hazardLabel } from '../../zones/labels'
import { leadOf } from '../creatures/team'
import { guardiansIn, type Post } from '../guardians/posts'
import { hasBeaten } from '../guardians/waits'
import { knownItemsOf } from '../inventory/known-items'
import { entranceOf, isIn } from './directions'
import type { Goal } from './goal'
import { zonesSeenBy } from './zone-banner'

/** The steps in taking one zone: dress for it, get there, grow to the top of its band, and beat its guardian. */
export function zoneGoals(game: Game, zone: Zone): Goal[] {
  const post = guardiansIn(game).postOf(zone)
  const isUnbeaten = (player: Player) => !hasBeaten(player, zone)
  const preparations = [
    ...(zone.hazard?.gear.length ? [gearGoal(game, zone, zone.hazard)] : []),
    ...(zone.id === game.content.start_zone ? [] : [travelGoal(game, zone)]),
    trainingGoal(game, zone),
  ]
  return [
    ...preparations.map((goal) => ({ ...goal, zone, isPreparation: true, isDue: isUnbeaten })),
    ...(post ? [guardianGoal(game, post)] : []),
  ]
}

function gearGoal(game: Game, zone: Zone, { kind, gear, effect }: Hazard): Goal {
  const names = gear.map((piece) => game.content.items.get(piece).name)
  return {
    id: `gear:${zone.id}`,
    title: names.length === 1 ? `Get ${names[0]!}` : `Get gear for the ${hazardLabel({ kind })}`,
    hint: () => [
      `${zone.name} calls for ${allOf(names)}. `,
      commandLink(`/cs guide ${zone.id}`),
      ' says what that takes.',
    ],
    isMet: (player) =>
      gear.every((piece) => knownItemsOf(player).has(piece)) ||
      (effect !== undefined && player.effects.has(effect) && isIn(game, player, zone)),
  }
}

function travelGoal(game: Game, zone: Zone): Goal {
  const way = zone.cave ? 'It lies underground: find a cave, or dig' : 'Follow the arrow in the sidebar'
  const warning = zone.hazard ? ` Wear your gear against the ${hazardLabel(zone.hazard)}.` : ''
  return {
    id: `reach:${zone.id}`,
    title: `Travel to ${zone.name}`,
    hint: () => `${way}. Its creatures are ${bandLabel(zone)}.${warning}`,
    isMet: (player) => zonesSeenBy(player).has(zone.id) && isIn(game, player, zone),
    place: (player) => wayInto(game, player, zone),
  }
}

function trainingGoal(game: Game, zone: Zone): Goal {
  const [, level] = zone.levels
  const tip =
    zone.id === game.content.start_zone
      ? 'Stronger foes give more XP, and your team heals fast at the camp. Its guardian takes a sword and a second creature.'
      : [
          'One creature is no match for its guardian: catch more, and let each lead in turn with ',
          commandLink('/cs team'),
          '.',
        ]
  return {
    id: `train:${zone.id}`,
    title: `Train to Lv ${level}`,
    hint: () => [`Win battles in ${zone.name}. `, tip],
    isMet: (player) => (leadOf(game, player)?.level ?? 0) >= level,
    place: (player) => wayInto(game, player, zone),
  }
}

function guardianGoal(game: Game, post: Post): Goal {
  const { zone, name, level, drops, spot } = post
  const prize = drops.length > 0 ? ` It drops ${listStacks(game, drops)}.` : ''
  return {
    id: `guardian:${zone.id}`,
    title: `Beat ${name}`,
    zone,
    hint: () =>
      `It is Lv ${level}. Come rested, fight beside your creature, and step out of the circles that it marks.${prize}`,
    isMet: (player) => hasBeaten(player, zone),
    place: () => spot,
  }
}

function wayInto(game: Game, player: Player, zone: Zone): Point | undefined {
  // Just after a login, the ground has not loaded yet.
  return game.locatePlayer(player) && !isIn(game, player, zone) ? entranceOf(game, zone, player) : undefined
}
