import type { Line } from '../../../content/creatures-schema'
import type { QuestPlan } from '../../../content/people-schema'
import type { Zone } from '../../../content/zones-schema'
import { SECOND } from '../../../core/time'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import type { Stack } from '../../../engine/items/inventory'
import { anyOf, percent } from '../../../engine/wording'
import { weathersOf } from '../../../zones/climates'
import { hazardLabel, zoneLabel } from '../../../zones/labels'
import { type Material, suppliesFor } from '../../../zones/progression'
import { commonestFirst, formAt, HAUNTS, whenFound } from '../../../zones/spawn-pool'
import { effectiveness } from '../../creatures/battle-rules'
import { profileOf } from '../../creatures/profile'
import { spawnPoolsOf } from '../../creatures/spawner'
import { RECORD } from '../../creatures/trainer'
import { guardiansIn } from '../../guardians/posts'
import { hasBeaten } from '../../guardians/waits'
import { wayTo } from '../../guide/directions'
import { describeProtection, remediesFor } from '../../hazards/protection'
import { knownItemsOf } from '../../inventory/known-items'
import { castOf } from '../cast'
import { TRAINER_RINGS, whereIs } from '../homes'
import { hasBeatenTrainer } from '../trainers/prizes'
import { ticksEndured } from './endurance'

/** A quest's goal, made out for one zone. Progress is read off what is saved anyway, so earlier deeds count. */
export interface Task {
  readonly icon: string
  /** What is counted. */
  readonly label: string
  readonly needed: number
  progress(player: Player): number
  /** What there is to learn from it. */
  hints(player: Player): string[]
  /** It is handed in with the quest. */
  readonly delivery?: Stack
  /** It must be done before one goes to the zone, so the wardens on the way there give it too. */
  readonly isPreparation?: true
}

const MAX_HINTS = 5

/** Undefined where a zone lacks what the goal is about. */
export function taskFor(game: Game, zone: Zone, goal: QuestPlan['goal']): Task | undefined {
  switch (goal.kind) {
    case 'see':
      return recordTask(game, zone, goal.count, 'seen', 'spyglass')
    case 'catch':
      return recordTask(game, zone, goal.count, 'caught', 'ender_pearl')
    case 'catch_counter':
      return counterTask(game, zone)
    case 'bring':
      return deliveryTask(game, zone, goal.count)
    case 'beat_trainers':
      return trainersTask(game, zone, goal.count)
    case 'beat_guardian':
      return guardianTask(game, zone)
    case 'make_gear':
      return gearTask(game, zone)
    case 'endure':
      return enduranceTask(game, zone, goal.time)
  }
}

/** It never asks for more than half of the zone's lines, since some may be all but impossible to find. */
function recordTask(
  { content }: Game,
  zone: Zone,
  count: number,
  list: 'seen' | 'caught',
  icon: string,
): Task | undefined {
  const pool = commonestFirst(spawnPoolsOf(content).get(zone.id)!)
  if (pool.length === 0) return undefined
  const missing = (player: Player) => pool.filter(({ id }) => !RECORD.of(player)[list].includes(id))
  return {
    icon,
    label: `Species of ${zone.name} ${list}`,
    needed: Math.min(count, Math.ceil(pool.length / 2)),
    progress: (player) => pool.length - missing(player).length,
    hints: (player) =>
      missing(player)
        .slice(0, MAX_HINTS)
        .map(
          (line) =>
            `${formAt(line, zone.levels[0]).name}: ${HAUNTS[line.habitat]}, ${whenFound(line, weathersOf(zone, content))}`,
        ),
  }
}

/** Only where the answer lives in this zone or an easier one. */
function counterTask(game: Game, zone: Zone): Task | undefined {
  const { content } = game
  const post = guardiansIn(game).postOf(zone)
  if (!post) return undefined
  const guardian = profileOf(post.line, post.level, content)
  const types = [...content.types.values()].filter(({ id }) => effectiveness(id, guardian, content) > 1)
  const isCounter = (line: Line | undefined) => types.some(({ id }) => line?.types.includes(id))
  const finds = content.zones
    .filter(({ levels: [low] }) => low <= zone.levels[0])
    .toSorted((a, b) => a.levels[0] - b.levels[0])
    .flatMap((home) => {
      const line = commonestFirst(spawnPoolsOf(content).get(home.id)!).find(isCounter)
      return line && game.layout.sitesOf(home) ? `${formAt(line, home.levels[0]).name} lives in ${zoneLabel(home)}` : []
    })
  if (finds.length === 0) return undefined
  return {
    icon: types[0]!.icon,
    label: `A creature of the type ${anyOf(types.map(({ name }) => name))}`,
    needed: 1,
    progress: (player) => Number(RECORD.of(player).caught.some((id) => isCounter(content.lines.get(id)))),
    hints: () => finds.slice(0, MAX_HINTS),
  }
}

/** Of the drop that is left most often. */
function deliveryTask({ content }: Game, zone: Zone, count: number): Task | undefined {
  const [drop] = zone.signature_drops.toSorted((a, b) => b.chance - a.chance)
  if (!drop || drop.chance === 0) return undefined
  const { item, chance } = drop
  const delivery = { item, count: count * drop.count }
  return {
    icon: item,
    label: `${content.items.get(item).name} carried`,
    needed: delivery.count,
    progress: ({ inventory }) => inventory.countOwn(item),
    hints: () => [`Wild creatures of ${zone.name} leave it ${percent(chance)} of the time`],
    delivery,
  }
}

function trainersTask(game: Game, zone: Zone, count: number): Task | undefined {
  const { trainers } = castOf(game.content).get(zone.id)!
  if (trainers.length === 0) return undefined
  return {
    icon: 'iron_sword',
    label: `Trainers of ${zone.name} beaten`,
    needed: Math.min(count, trainers.length),
    progress: (player) => trainers.filter((trainer) => hasBeatenTrainer(player, trainer)).length,
    hints: (player) =>
      trainers.flatMap((trainer, number) =>
        hasBeatenTrainer(player, trainer) ? [] : whereIs(game, player, trainer, TRAINER_RINGS, number),
      ),
  }
}

function guardianTask(game: Game, zone: Zone): Task | undefined {
  const post = guardiansIn(game).postOf(zone)
  return (
    post && {
      icon: 'golden_sword',
      label: `${post.name} beaten`,
      needed: 1,
      progress: (player) => Number(hasBeaten(player, zone)),
      hints: (player) => [`It is Lv ${post.level}, and ${wayTo(player, post.spot)}`],
    }
  )
}

function gearTask({ content }: Game, { hazard }: Zone): Task | undefined {
  if (!hazard?.gear.length) return undefined
  const sourceOf = ({ guardians, wilds }: Material) => {
    if (guardians.length > 0) return `, from the guardian of ${anyOf(guardians.map(({ name }) => name))}`
    return wilds[0] ? `, from the wild creatures of ${wilds[0].name}` : ''
  }
  return {
    icon: hazard.gear[0]!,
    label: `Pieces of gear for the ${hazardLabel(hazard)}`,
    needed: hazard.gear.length,
    progress: (player) => hazard.gear.filter((piece) => knownItemsOf(player).has(piece)).length,
    hints: () =>
      suppliesFor(hazard.gear, content).materials.map(
        (material) => `It takes ${material.count} ${content.items.get(material.item).name}${sourceOf(material)}`,
      ),
    isPreparation: true,
  }
}

function enduranceTask(game: Game, zone: Zone, time: number): Task | undefined {
  const { hazard } = zone
  if (!hazard || !remediesFor(game, hazard)) return undefined
  return {
    icon: 'clock',
    label: `Seconds safe in the ${hazardLabel(hazard)}`,
    needed: Math.ceil(time / SECOND),
    progress: (player) => ticksEndured(player, zone) / SECOND,
    hints: () => [describeProtection(game, hazard)],
  }
}
