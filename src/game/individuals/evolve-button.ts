import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { link } from '../../engine/items/menus'
import { closeWindow } from '../../engine/items/open-windows'
import type { MenuButton } from '../../engine/items/window'
import { colored } from '../../minecraft/text'
import { unlessRefused } from '../creatures/creature-menu'
import { awaitedForm, evolve } from '../creatures/evolution'
import { whyNotTend } from '../creatures/roster'
import type { Creature } from '../creatures/trainer'
import { whyNotSpend } from './held-items'

/** For a creature that lacks only an item to evolve. */
export function evolveButton(game: Game, player: Player, creature: Creature): MenuButton | undefined {
  const form = awaitedForm(game, creature)
  const item = form?.needs?.item
  if (!item) return undefined
  const objection = () =>
    awaitedForm(game, creature) === form
      ? (whyNotTend(game, player, creature) ?? whyNotSpend(game, player, item))
      : 'It no longer needs that'
  const press = (): void => {
    const refusal = objection()
    if (refusal) return game.tell(player, colored('red', `${refusal}.`))
    player.inventory.useOne(player.inventory.slotOfOwn(item)!)
    closeWindow(game, player)
    evolve(game, player, creature)
  }
  return unlessRefused(objection(), link(item, 'Evolve', press, `Uses up 1 ${game.content.items.get(item).name}`))
}
