import { difficultiesOf } from '../../content/waves/schedule'
import type { Difficulty } from '../../content/waves/terms'
import type { WaveStage } from '../../content/waves/waves-schema'
import { formatCountdown } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { LOCKED_ICON, ROW, showMenu } from '../../engine/items/menus'
import { CHEST_SLOTS, type MenuButton } from '../../engine/items/window'
import { listStacks } from '../../engine/wording'
import { capitalized, colored, type Text } from '../../minecraft/text'
import { startFromMenu } from '../runs/menu-start'
import { levelFor } from '../runs/power'
import { challengeName, challengeOf } from './challenge'
import { describeResult, lockOn, resultOf } from './progress'
import { requestStage } from './request'
import { rewardsOf } from './rewards'

const SLOT = { firstDifficulty: 11, back: 18 }
const ICONS: Record<Difficulty, string> = {
  easy: 'wooden_sword',
  medium: 'stone_sword',
  hard: 'iron_sword',
  insane: 'diamond_sword',
  chaos: 'netherite_sword',
}

/** A button for each stage, which leads to its difficulties. */
export function openStages(game: Game, player: Player): void {
  const stages = [...game.content.waves.stages.values()].slice(0, CHEST_SLOTS)
  const first = stages.length <= ROW ? ROW + Math.floor((ROW - stages.length) / 2) : 0
  const buttons = stages.map((stage, index) => [first + index, stageButton(game, player, stage)] as const)
  showMenu(game, player, 'Stages', buttons)
}

function stageButton(game: Game, player: Player, stage: WaveStage): MenuButton {
  if (!stage.available)
    return { icon: 'barrier', name: colored('gray', stage.name), lore: ['Switched off on this server'] }
  const lore = difficultiesOf(stage).map((difficulty): Text => {
    const lock = lockOn(game.content.waves, player, stage, difficulty)
    const name = capitalized(difficulty)
    if (lock) return colored('gray', `${name}: locked. ${lock}`)
    return resultOf(player, stage, difficulty)?.wins
      ? colored('green', `${name}: won`)
      : colored('white', `${name}: open`)
  })
  const press = () => openDifficulties(game, player, stage)
  return { icon: stage.icon, name: colored('gold', stage.name), lore, press }
}

export function openDifficulties(game: Game, player: Player, { id }: WaveStage): void {
  // A reload may have come since the menu was opened.
  const stage = game.content.waves.stages.get(id)
  if (!stage) return openStages(game, player)
  const buttons = new Map(
    difficultiesOf(stage).map((difficulty, index) => [
      SLOT.firstDifficulty + index,
      difficultyButton(game, player, stage, difficulty),
    ]),
  )
  buttons.set(SLOT.back, { icon: 'arrow', name: 'All stages', lore: [], press: () => openStages(game, player) })
  showMenu(game, player, stage.name, buttons)
}

function difficultyButton(game: Game, player: Player, stage: WaveStage, difficulty: Difficulty): MenuButton {
  const { content } = game
  const name = challengeName(stage, difficulty)
  const [lock, result] = [lockOn(content.waves, player, stage, difficulty), resultOf(player, stage, difficulty)]
  const lore = [...traitsOf(game, stage, difficulty), ...(result ? describeResult(result) : [])]
  if (lock)
    return { icon: LOCKED_ICON, name: colored('gray', name), lore: [...lore, colored('red', `Locked. ${lock}`)] }
  const press = () =>
    game.content === content
      ? startFromMenu(game, player, () => requestStage(game, stage, difficulty))
      : openDifficulties(game, player, stage)
  return {
    icon: ICONS[difficulty],
    name: colored('gold', name),
    lore: [...lore, colored('yellow', 'Click to enter')],
    press,
  }
}

function traitsOf(game: Game, stage: WaveStage, difficulty: Difficulty): string[] {
  const challenge = challengeOf(game.content, stage, difficulty)
  const { level, schedule } = challenge
  const bosses = schedule.specials.filter(({ role }) => role === 'boss').toSorted((a, b) => a.start - b.start)
  const prizes = [`${capitalized(level.prize)} loot`, listStacks(game, rewardsOf(challenge))].filter(Boolean)
  return [
    `${stage.endless ? 'Endless' : formatCountdown(schedule.length)}, danger x${level.danger}`,
    `Meant for Lv ${levelFor(level.danger, game.rules)}`,
    ...bosses.map(({ name }) => `Boss: ${name}`),
    ...(level.burst_chance > 0 ? ['Beaten enemies may blow up'] : []),
    ...(level.meteors_every ? ['Meteors fall'] : []),
    stage.endless ? 'Scored by the time survived' : `Prize: ${prizes.join(', ')}`,
  ]
}
