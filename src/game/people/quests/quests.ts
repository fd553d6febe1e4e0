import { z } from 'zod'
import type { QuestPlan } from '../../../content/people-schema'
import { currentId } from '../../../content/renames'
import { hasRole } from '../../../content/zone-role'
import type { Zone } from '../../../content/zones-schema'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import type { Stack } from '../../../engine/items/inventory'
import { give } from '../../../engine/items/mail'
import { furthest, unionBy } from '../../../engine/saving/merging'
import { playerData } from '../../../engine/saving/saved-data'
import { listStacks } from '../../../engine/wording'
import { colored } from '../../../minecraft/text'
import type { ZoneLayout } from '../../../zones/layout'
import { castOf, wordsAbout } from '../cast'
import { payIn } from '../pay'
import { type Task, taskFor } from './tasks'

declare module '../../../engine/events' {
  interface GameEvents {
    questDone: { player: Player; quest: Quest }
  }
}

/** One of the content's quests, made out for one zone. */
export interface Quest {
  readonly plan: QuestPlan
  readonly zone: Zone
  readonly title: string
  readonly task: Task
  readonly reward: readonly Stack[]
}

export type QuestState = 'unknown' | 'open' | 'ready' | 'done'

/** The quests that a player has been given. One that the content no longer has is kept. */
export const QUEST_LOG = playerData({
  name: 'quests',
  schema: z.array(z.object({ quest: z.string(), zone: z.string(), isDone: z.boolean() })).default([]),
  followRenames(entries, renames) {
    for (const entry of entries) entry.zone = currentId(renames.zone, entry.zone)
  },
  merge: (kept, other) => unionBy(kept, other, ({ zone, quest }) => `${zone} ${quest}`, furthest),
})

/** A reload makes a new layout, whatever it changed. */
const questsByLayout = new WeakMap<ZoneLayout, readonly Quest[]>()

/** Those of every zone that the world has, and that has a warden. */
export function questsIn(game: Game): readonly Quest[] {
  const { content, layout } = game
  if (!questsByLayout.has(layout)) {
    const zones = content.zones.filter((zone) => layout.sitesOf(zone) && castOf(content).get(zone.id)!.warden)
    questsByLayout.set(
      layout,
      zones.flatMap((zone) => questsAbout(game, zone)),
    )
  }
  return questsByLayout.get(layout)!
}

/** Those that a zone's warden gives, and takes back. */
export function questsGivenIn(game: Game, here: Zone): Quest[] {
  return questsIn(game).filter(
    ({ zone, task }) => zone === here || (task.isPreparation && zone.after.includes(here.id)),
  )
}

export function stateOf(player: Player, quest: Quest): QuestState {
  const entry = entryOf(player, quest)
  if (!entry) return 'unknown'
  return entry.isDone ? 'done' : quest.task.progress(player) >= quest.task.needed ? 'ready' : 'open'
}

export const isDone = (player: Player, quest: Quest): boolean => entryOf(player, quest)?.isDone ?? false

/** Returns those that were new. */
export function takeQuests(player: Player, quests: readonly Quest[]): Quest[] {
  const fresh = quests.filter((quest) => !entryOf(player, quest))
  for (const { plan, zone } of fresh)
    QUEST_LOG.update(player, (log) => log.push({ quest: plan.id, zone: zone.id, isDone: false }))
  return fresh
}

/** The delivery, the reward and the entry in the log are one commit. Call it only for a quest that is ready. */
export function handIn(game: Game, player: Player, quest: Quest): void {
  const { title, task, reward } = quest
  QUEST_LOG.update(player, () => (entryOf(player, quest)!.isDone = true))
  if (task.delivery) player.inventory.takeOwn(task.delivery)
  game.tell(
    player,
    colored('green', `Quest done: ${title}.`),
    reward.length > 0 ? ` You got ${listStacks(game, reward)}.` : '',
  )
  give(game, player.uuid, reward)
  game.events.emit('cue', { to: player, name: 'entity.player.levelup' })
  game.events.emit('questDone', { player, quest })
}

function questsAbout(game: Game, zone: Zone): Quest[] {
  const { content } = game
  return [...content.people.quests.values()].flatMap((plan) => {
    const task = hasRole(zone, plan.fits, content) && taskFor(game, zone, plan.goal)
    if (!task) return []
    return { plan, zone, task, title: wordsAbout(zone, plan.title, content), reward: payIn(zone, plan.reward, content) }
  })
}

const entryOf = (player: Player, { plan, zone }: Quest) =>
  QUEST_LOG.of(player).find((entry) => entry.quest === plan.id && entry.zone === zone.id)
