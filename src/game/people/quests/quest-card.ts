import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import type { MenuButton } from '../../../engine/items/window'
import { listStacks } from '../../../engine/wording'
import { type Color, colored } from '../../../minecraft/text'
import { wordsAbout } from '../cast'
import { type Quest, type QuestState, stateOf } from './quests'

const COLOR_OF: Record<QuestState, Color> = { unknown: 'gray', open: 'yellow', ready: 'green', done: 'gray' }
/** A client does not break the lines of a tooltip. */
const LINE = /\S.{0,43}(?=\s|$)|\S+/g

/** `next` says how it is handed in. */
export function questCard(game: Game, player: Player, quest: Quest, next: readonly string[]): MenuButton {
  const { plan, zone, title, task, reward } = quest
  const state = stateOf(player, quest)
  const name = colored(COLOR_OF[state], title)
  if (state === 'done') return { icon: 'paper', name, lore: ['Done'] }

  const lines = (color: Color, texts: readonly string[]) =>
    texts.flatMap((text) => text.match(LINE) ?? []).map((line) => colored(color, line))
  return {
    icon: task.icon,
    name,
    lore: [
      ...lines('white', [wordsAbout(zone, plan.asks, game.content)]),
      ...lines(COLOR_OF[state], [`${task.label}: ${Math.min(task.progress(player), task.needed)}/${task.needed}`]),
      ...(state === 'ready' ? lines('green', next) : lines('gray', task.hints(player))),
      ...lines('gold', reward.length > 0 ? [`Reward: ${listStacks(game, reward)}`] : []),
    ],
  }
}
