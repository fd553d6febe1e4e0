import type { Point } from '../../../core/geometry'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { handOver } from '../../../engine/items/mail'
import { type Buttons, FOOTER, link } from '../../../engine/items/menus'
import { closeWindow, openWindow } from '../../../engine/items/open-windows'
import { menu, type MenuButton } from '../../../engine/items/window'
import { addBlockBehaviour, named } from '../../../engine/world/block-behaviours'
import { type Cut, cutsOf } from '../../../minecraft/stonecutting'
import { colored } from '../../../minecraft/text'

/** A stonecutter is a menu of the stones that a player carries, and then of what one can be cut into. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: named(/^stonecutter$/),
    use(player, { at }) {
      showStones(game, player, at)
      return true
    },
  })
}

function showStones(game: Game, player: Player, at: Point): void {
  const { inventory } = player
  const carried = new Set(inventory.slots.flatMap((stack) => stack?.item ?? []))
  const stones = [...carried].filter((item) => inventory.countOwn(item) > 0 && cutsOf(item).length > 0)
  if (stones.length === 0) {
    closeWindow(game, player)
    return game.actionBar(player, 'You carry no stone to cut')
  }
  const buttons = stones.map((stone) => link(stone, nameOf(game, stone), () => showCuts(game, player, at, stone)))
  show(game, player, at, 'Choose a stone to cut', [...buttons.entries()])
}

function showCuts(game: Game, player: Player, at: Point, stone: string): void {
  const buttons = cutsOf(stone).map((product): MenuButton => {
    const { item, count } = product
    const fullStack = Math.floor(game.content.items.get(item).stackSize / count)
    const lore = [`One ${nameOf(game, stone)} makes ${count}`, 'Right-click for a stack'].map((line) =>
      colored('gray', line),
    )
    const button = link(item, nameOf(game, item), () => cut(game, player, stone, product, 1), ...lore)
    return { ...button, pressRight: () => cut(game, player, stone, product, fullStack) }
  })
  const back = link('arrow', 'Back', () => showStones(game, player, at))
  show(game, player, at, 'Stonecutter', [...buttons.entries(), [FOOTER.middle, back]])
}

function cut(game: Game, player: Player, stone: string, { item, count }: Cut, most: number): void {
  const times = Math.min(most, player.inventory.countOwn(stone))
  if (times === 0) return game.actionBar(player, `You have no more ${nameOf(game, stone)}`)
  const stack = { item, count: count * times }
  player.inventory.takeOwn({ item: stone, count: times })
  handOver(game, player, [stack])
  game.playSound(player, 'ui.stonecutter.take_result')
  game.events.emit('itemCrafted', { player, stack })
}

function show(game: Game, player: Player, block: Point, title: string, buttons: Buttons): void {
  openWindow(game, player, { ...menu(player.inventory, title, new Map(buttons)), block })
}

const nameOf = (game: Game, item: string): string => game.content.items.get(item).name
