import type { Hazard, Zone } from '../../content/zones-schema'
import { zoneLabel } from '../../zones/labels'
import { leadOf } from '../creatures/team'
import type { Game } from '../game'
import type { Post } from '../guardians/posts'
import { listStacks } from '../items/mail'
import type { Player } from '../player'
import { entranceOf } from './directions'
import type { Goal } from './goal'
import { allOf, link } from './wording'

/** The steps in taking one zone: dress for it, get there, grow to the top of its band, and beat its guardian. */
export function zoneGoals(game: Game, zone: Zone): Goal[] {
  const post = game.guardians.posts.find((each) => each.zone === zone)
  const isUnbeaten = (player: Player) => !hasBeaten(game, player, zone)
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

export function hasBeaten(game: Game, { uuid }: Player, { id }: Zone): boolean {
  return game.guardians.beatenBy.get(uuid)?.includes(id) ?? false
}

function gearGoal({ content }: Game, zone: Zone, { kind, gear, effect }: Hazard): Goal {
  const names = gear.map((piece) => content.items.get(piece).name)
  return {
    id: `gear:${zone.id}`,
    title: names.length === 1 ? `Get ${names[0]!}` : `Get gear for the ${kind}`,
    hint: () => [`${zone.name} calls for ${allOf(names)}. `, link(`/cs guide ${zone.id}`), ' says what that takes.'],
    isMet: (player) =>
      gear.every((piece) => player.itemsKnown.has(piece)) ||
      (effect !== undefined && player.effects.has(effect) && player.zoneStay?.zoneId === zone.id),
  }
}

function travelGoal(game: Game, zone: Zone): Goal {
  const way = zone.cave ? 'lies underground: find a cave, or dig' : 'is next: follow the arrow in the sidebar'
  const warning = zone.hazard ? ` Wear your gear against the ${zone.hazard.kind}.` : ''
  return {
    id: `reach:${zone.id}`,
    title: `Travel to ${zone.name}`,
    hint: () => `${zoneLabel(zone)} ${way}.${warning}`,
    isMet: (player) =>
      player.zonesSeen.has(zone.id) && game.tagOf(player)?.rule !== 'hazard_speck' && isIn(player, zone),
    place: (player) => entranceOf(game, zone, player),
  }
}

function trainingGoal(game: Game, zone: Zone): Goal {
  const [, level] = zone.levels
  return {
    id: `train:${zone.id}`,
    title: `Train to Lv ${level}`,
    hint: () => `Win battles in ${zone.name}. Stronger foes give more XP, and your team heals fast at the camp.`,
    isMet: (player) => (leadOf(game, player)?.level ?? 0) >= level,
    place: (player) => (isIn(player, zone) ? undefined : entranceOf(game, zone, player)),
  }
}

function guardianGoal(game: Game, post: Post): Goal {
  const { zone, name, level, drops, spot } = post
  const prize = drops.length > 0 ? ` It drops ${listStacks(game, drops)}.` : ''
  return {
    id: `guardian:${zone.id}`,
    title: `Beat ${name}`,
    zone,
    hint: () => `It is Lv ${level}. Fight beside your creature, and step out of the circles that it marks.${prize}`,
    isMet: (player) => hasBeaten(game, player, zone),
    // Nobody is kept waiting for hours because another player got there first.
    isDue: () => game.guardians.ticksUntilBack(post) === 0,
    place: () => spot,
  }
}

function isIn({ zoneStay }: Player, { id }: Zone): boolean {
  return (zoneStay?.zoneId ?? id) === id
}
