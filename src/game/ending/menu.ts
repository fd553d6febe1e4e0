import { UserError } from '../../core/user-error'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { FOOTER, LOCKED_ICON, showPage } from '../../engine/items/menus'
import type { MenuButton } from '../../engine/items/window'
import { commandLink } from '../../engine/wording'
import { colored, type Text } from '../../minecraft/text'
import { formAt } from '../../zones/spawn-pool'
import { iconOf } from '../creatures/cards'
import { startFromMenu } from '../runs/menu-start'
import { postsInOrder, trophyOf } from './progress'
import { requestTrial } from './showdown'
import { finaleOf, type GuardianTrial, legendaryOf, nextRematch, type Trial } from './trials'

/** The final fight and the legendary in the footer, and a rematch for each guardian above. */
export function openEndingMenu(game: Game, player: Player): void {
  const finale = requireFinale(game)
  const legendary = legendaryOf(game)
  showPage(game, player, {
    title: 'The ending, and after',
    entries: postsInOrder(game).flatMap((post) => nextRematch(game, player, post) ?? []),
    buttonOf: (rematch) =>
      trialButton(game, player, rematch, iconOf(formAt(rematch.plan.line, rematch.level).model), 'A rematch'),
    back: trialButton(game, player, finale, 'nether_star', 'The final fight'),
    tools: legendary && [[FOOTER.right, trialButton(game, player, legendary, 'ender_eye', 'The legendary, to catch')]],
  })
}

export function requireFinale(game: Game): GuardianTrial {
  const finale = finaleOf(game)
  if (!finale) throw new UserError('This world has no guardian, and so no ending')
  return finale
}

function trialButton(game: Game, player: Player, trial: Trial, icon: string, what: string): MenuButton {
  const name = `${trial.name} Lv ${trial.level}`
  const lock = trial.lockOn(player)
  if (lock) return { icon: LOCKED_ICON, name: colored('gray', name), lore: [what, `Locked. ${lock}`] }
  const isDone = trial.isDoneBy(player)
  return {
    icon,
    name: colored(isDone ? 'green' : 'gold', name),
    lore: [
      what,
      ...(isDone ? ['Done: it gives nothing more'] : []),
      colored('yellow', 'Click to take your party there'),
    ],
    press: () => startFromMenu(game, player, () => requestTrial(game, player, trial)),
  }
}

export function wayToEnding(game: Game): Text {
  const trophy = trophyOf(game)
  return [trophy ? `Right-click your ${trophy.name}, or use ` : 'Use ', commandLink('/cs ending'), '.']
}
