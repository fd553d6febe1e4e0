import type { Item } from '../../../content/item-catalog'
import type { Move } from '../../../content/move-schema'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { addItemBehaviour, refuseFind } from '../../../engine/items/item-behaviours'
import { showMenu } from '../../../engine/items/menus'
import { closeWindow } from '../../../engine/items/open-windows'
import type { MenuButton } from '../../../engine/items/window'
import { colored } from '../../../minecraft/text'
import { creatureCard } from '../cards'
import { canBeTaught, learnedMoves } from '../learnset'
import { moveCard } from '../move-card'
import { offerMove, whyNotNow } from '../move-menu'
import { creatureName } from '../roster'
import { type Creature, teamOf, updateCreatures } from '../trainer'

const FIRST_SLOT = 10

/** A scroll teaches its move to one of the team, for good. */
export function install(game: Game): void {
  addItemBehaviour(game, {
    matches: ({ teaches }) => teaches !== undefined,
    worksOnMobs: true,
    use(player, slot, item): void {
      const move = game.content.moves.get(item.teaches!)
      if (player.inventory.slots[slot]?.found) return refuseFind(game, player)
      const objection = move ? whyNotNow(player) : `This server has no move named ${item.teaches}`
      if (objection) return game.tell(player, colored('gray', `${objection}.`))
      const pupils = teamOf(player).map((creature) => pupilButton(game, player, creature, { slot, item, move: move! }))
      showMenu(game, player, `Teach ${move!.name} to which?`, [
        [4, moveCard(game, move!)],
        ...pupils.map((button, index) => [FIRST_SLOT + index, button] as const),
      ])
    },
  })
}

interface Scroll {
  readonly slot: number
  readonly item: Item
  readonly move: Move
}

function pupilButton(game: Game, player: Player, creature: Creature, scroll: Scroll): MenuButton {
  const card = creatureCard(game, creature)
  const objection = whyNotLearn(game, creature, scroll.move)
  if (objection) return { ...card, icon: 'gray_dye', lore: [colored('red', objection)] }
  const lore = [...card.lore, colored('yellow', 'Click to teach it, which uses up the scroll')]
  return { ...card, lore, press: () => teach(game, player, creature, scroll) }
}

function whyNotLearn({ content }: Game, creature: Creature, move: Move): string | undefined {
  const line = content.lines.get(creature.line)
  if (!line) return 'This server does not know its line'
  if (learnedMoves(line, creature.level, content, creature).includes(move)) return 'It has learned this already'
  return canBeTaught(line, move, content) ? undefined : `It cannot learn ${content.types.get(move.type)!.name} moves`
}

/** The scroll goes in the same commit. */
function teach(game: Game, player: Player, creature: Creature, { slot, item, move }: Scroll): void {
  const stack = player.inventory.slots[slot]
  if (stack?.item !== item.id || stack.found || !teamOf(player).includes(creature)) return closeWindow(game, player)
  player.inventory.useOne(slot)
  updateCreatures(player, () => (creature.taught = { ...creature.taught, [move.id]: creature.level }))
  game.playSound(player, 'block.enchantment_table.use')
  game.tell(player, colored('green', `${creatureName(game, creature)} learned ${move.name}!`))
  offerMove(game, player, creature, move)
}
