import { isSamePoint } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { ENDER_CHEST, enderChestSlots } from '../../engine/items/ender-chest'
import { closeWindow, openWindow } from '../../engine/items/open-windows'
import { carriedSlots } from '../../engine/items/window'
import { addBlockBehaviour, named, type PlacedBlock } from '../../engine/world/block-behaviours'
import { middleOfBlock } from '../../engine/world/reach'
import { isLidBlocked } from './container-blocks'

/** Every ender chest opens on the same slots, which are the player's own. None opens in an instance. */
export function addEnderChests(game: Game): void {
  game.saves.readAtLogin(ENDER_CHEST)
  addBlockBehaviour(game, {
    matches: named(/^ender_chest$/),
    use(player, block) {
      if (!isLidBlocked(block.world, block.at)) open(game, player, block)
      return true
    },
    removed(block) {
      for (const viewer of viewersOf(block)) closeWindow(game, viewer)
    },
  })
}

function open(game: Game, player: Player, block: PlacedBlock): void {
  const { world, at } = block
  const moveLid = (isOpen: boolean) => {
    if (viewersOf(block).some((viewer) => viewer !== player)) return
    game.events.emit('chestLid', { world, at, isOpen })
    game.events.emit('sound', { world, at: middleOfBlock(at), name: `block.ender_chest.${isOpen ? 'open' : 'close'}` })
  }
  openWindow(game, player, {
    layout: 'generic_9x3',
    title: 'Ender Chest',
    block: at,
    containers: [at],
    slots: [...enderChestSlots(player), ...carriedSlots(player.inventory)],
    onClose: () => moveLid(false),
  })
  moveLid(true)
}

function viewersOf({ world, at }: PlacedBlock): Player[] {
  return [...world.players].filter(({ window }) => window?.block && isSamePoint(window.block, at))
}
