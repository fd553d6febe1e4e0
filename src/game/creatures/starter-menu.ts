import type { Line } from '../../content/creatures-schema'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { give } from '../../engine/items/mail'
import { showMenu } from '../../engine/items/menus'
import { closeWindow } from '../../engine/items/open-windows'
import { commandLink, listStacks } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { profileOf } from './profile'
import { addAsLead } from './team'
import { TRAINER } from './trainer'

const MIDDLE_SLOT = 13

export function openStarterMenu(game: Game, player: Player): void {
  const { lines } = game.content.starters
  const buttons = lines.map((id, index) => {
    const slot = MIDDLE_SLOT + 2 * index - (lines.length - 1)
    return [slot, starterButton(game, player, game.content.lines.get(id)!)] as const
  })
  game.tell(player, 'Choose your first creature. If you close the menu, ', commandLink('/cs team'), ' opens it again.')
  showMenu(game, player, 'Choose your first creature', buttons)
}

function starterButton(game: Game, player: Player, line: Line) {
  const { level, gifts } = game.content.starters
  const { name, moves } = profileOf(line, level, game.content)
  const type = game.content.types.get(line.types[0]!)!
  const namesOf = (ids: string[]) => ids.map((id) => game.content.types.get(id)!.name).join(', ')
  return {
    icon: type.icon,
    name: colored(type.color, `${name} Lv ${level}`),
    lore: [
      `Type: ${namesOf(line.types)}`,
      `Strong against: ${namesOf(type.strong_against) || 'nothing'}`,
      `Moves: ${moves.map((move) => move.name).join(', ')}`,
      colored('yellow', 'Click to choose'),
    ],
    press() {
      TRAINER.update(player, (trainer) => (trainer.hasStarter = true))
      closeWindow(game, player)
      addAsLead(game, player, line, level)
      game.playSound(player, 'entity.player.levelup')
      game.tell(player, colored('green', `${name} joins you! Hit a wild creature, and it will fight at your side.`))
      if (gifts.length > 0) game.tell(player, colored('gray', `You got ${listStacks(game, gifts)}.`))
      give(game, player.uuid, gifts)
    },
  }
}
