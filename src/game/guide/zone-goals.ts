import type { Hazard } from '../../content/hazard-schema'
import type { Zone } from '../../content/zones-schema'
import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { allOf, commandLink, listStacks } from '../../engine/wording'
import { bandLabel, hazardLabel } from '../../zones/labels'
import { isChampion, postsInOrder } from '../ending/progress'
import { guardiansIn, type Post } from '../guardians/posts'
import { hasBeaten } from '../guardians/waits'
import { nextWayDown } from '../landmarks/ways-in'
import { entranceOf, isIn, wayTo } from './directions'
import type { Goal } from './goal'
import { isEquippedFor, isWorthTaking, lackedFor, sourceOf, strengthOf, trainingGround } from './readiness'
import { zonesSeenBy } from './zone-banner'

/** The steps in taking one zone: grow into it, dress for it, get there, grow to its top, and beat its guardian. */
export function zoneGoals(game: Game, zone: Zone): Goal[] {
  const post = guardiansIn(game).postOf(zone)
  const [low, high] = zone.levels
  const isStart = zone.id === game.content.start_zone
  const preparations = [
    ...(isStart ? [] : [growthGoal(game, `grow:${zone.id}`, low, `${zone.name} is too hard for your team yet.`)]),
    ...(zone.hazard?.gear.length ? [gearGoal(game, zone, zone.hazard)] : []),
    ...(isStart ? [] : [travelGoal(game, zone)]),
    trainingGoal(game, zone),
  ].map((goal) => ({ ...goal, isPreparation: true }))
  // With no guardian to beat, a zone is done once the team is at its top.
  const isDue = (player: Player) =>
    isWorthTaking(game, player, zone) && (post !== undefined || strengthOf(game, player) < high)
  return [...preparations, ...(post ? [guardianGoal(game, post)] : [])].map((goal) => ({ ...goal, zone, isDue }))
}

/** For a champion, who has no more pressing need: the guardians that their team outgrew before it met them. */
export function skippedGuardianGoals(game: Game): Goal[] {
  return postsInOrder(game).map((post) => ({
    ...guardianGoal(game, post),
    id: `skipped:${post.zone.id}`,
    isPreparation: true,
    canLapse: true,
    isDue: (player) => isChampion(player) && isEquippedFor(player, post.zone),
  }))
}

/** To train wherever suits the team, for something that is still beyond it. */
export function growthGoal(game: Game, id: string, level: number, reason: string): Goal {
  return {
    id,
    title: `Train to Lv ${level}`,
    isPreparation: true,
    canLapse: true,
    hint: (player) => `${reason} Win battles in ${trainingGround(game, player)?.name ?? 'the wild'}.`,
    isMet: (player) => strengthOf(game, player) >= level,
    place(player) {
      const ground = trainingGround(game, player)
      return ground && wayInto(game, player, ground)
    },
  }
}

function gearGoal(game: Game, zone: Zone, { kind, gear }: Hazard): Goal {
  const names = gear.map((piece) => game.content.items.get(piece).name)
  const errandOf = (player: Player) =>
    lackedFor(game, player, zone).flatMap((material) => {
      const source = sourceOf(game, player, material)
      return source ? { ...source, wanted: listStacks(game, [material]) } : []
    })[0]
  return {
    id: `gear:${zone.id}`,
    title: names.length === 1 ? `Get ${names[0]!}` : `Get gear for the ${hazardLabel({ kind })}`,
    canLapse: true,
    hint(player) {
      const errand = errandOf(player)
      const how = errand?.post ? `Beat ${errand.post.name}` : errand && `Win battles in ${errand.zone.name}`
      return [
        `${zone.name} calls for ${allOf(names)}. `,
        errand ? `${how!} for ${errand.wanted}. ` : '',
        commandLink(`/cs guide ${zone.id}`),
        ' says what that takes.',
      ]
    },
    isMet: (player) => isEquippedFor(player, zone),
    place(player) {
      const errand = errandOf(player)
      return errand && (errand.post?.spot ?? wayInto(game, player, errand.zone))
    },
  }
}

function travelGoal(game: Game, zone: Zone): Goal {
  const way = (player: Player) => (zone.cave ? wayDown(game, player, zone) : 'Follow the arrow in the sidebar')
  const warning = zone.hazard ? ` Wear your gear against the ${hazardLabel(zone.hazard)}.` : ''
  return {
    id: `reach:${zone.id}`,
    title: `Travel to ${zone.name}`,
    hint: (player) => `${way(player)}. Its creatures are ${bandLabel(zone)}.${warning}`,
    isMet: (player) => zonesSeenBy(player).has(zone.id) && isIn(game, player, zone),
    place: (player) => wayInto(game, player, zone),
  }
}

function wayDown(game: Game, player: Player, zone: Zone): string {
  const here = game.locatePlayer(player)?.zone
  const mark = here && nextWayDown(game, zone, here, player)
  return `It lies underground: ${mark ? `a marked way down is ${wayTo(player, mark.at)}` : 'find a cave, or dig'}`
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
    canLapse: true,
    hint: () => [`Win battles in ${zone.name}. `, tip],
    isMet: (player) => strengthOf(game, player) >= level,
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
