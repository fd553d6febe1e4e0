import { type Point, offset } from '../../core/geometry'
import { rollBlockDrops } from '../../minecraft/block-drops'
import { blockName, propertiesOf, withProperties } from '../../minecraft/block-states'
import type { Game } from '../../engine/game'
import { openContainer } from '../containers/container-blocks'
import { spillFromBlock } from '../../engine/items/ground-item'
import { OFF_HAND } from '../../engine/items/inventory'
import { closeWindow, craftingTableWindow, openWindow } from '../../engine/items/open-windows'
import { hasClearLine } from '../../engine/motion/collision'
import type { Player } from '../../engine/entities/player'
import { openHub } from '../raids/hub-menu'
import { useBed } from '../survival/beds'
import { canReachBlock, middleOfBlock } from './access'
import { hasOpenWay } from '../../engine/world/reach'
import type { BlockHit } from './placed-state'
import { place } from './placing'
import { otherHalfOf } from './support'

const HINGED = /^(?!iron)\w+_(door|trapdoor|fence_gate)$/
const HINGE_SOUNDS: Record<string, string> = {
  door: 'wooden_door',
  trapdoor: 'wooden_trapdoor',
  fence_gate: 'fence_gate',
}

/** A right click on a block, with the item in `slot`. It works the block, or else builds against it. */
export function useBlock(game: Game, player: Player, slot: number, touch: BlockHit): void {
  if (!canReachBlock(player, touch.at) || !hasOpenWay(player, touch.at)) return
  const { inventory, isSneaking } = player
  const meansToBuild = slot === OFF_HAND || (isSneaking && (inventory.held ?? inventory.slots[OFF_HAND]) !== undefined)
  if (meansToBuild || !work(game, player, touch.at)) place(game, player, slot, touch)
}

export function closeFarWindow(game: Game, player: Player): void {
  const block = player.window?.block
  if (block && (!canReachBlock(player, block) || blockName(player.world.blockHolding(block)) === 'air'))
    closeWindow(game, player)
}

/** Returns whether the block does anything. */
function work(game: Game, player: Player, block: Point): boolean {
  const { world } = player
  const name = blockName(world.blockHolding(block))
  if (name === 'crafting_table') openWindow(game, player, craftingTableWindow(game, player, block))
  // A vault's wall may be of bars or fences, which have no whole face.
  else if (world.isInstance)
    return hasClearLine(world, player.eyes, offset(block, 0.5, 1, 0.5)) && openContainer(game, player, block)
  else if (name === 'lodestone') openHub(game, player)
  else if (name.endsWith('_bed')) useBed(game, player, block)
  else if (HINGED.test(name)) swingOnHinge(game, player, block)
  else return pickBerries(game, player, block) || openContainer(game, player, block)
  return true
}

function swingOnHinge(game: Game, player: Player, block: Point): void {
  const { world } = player
  const state = world.blockHolding(block)
  const open = propertiesOf(state).open === 'false'
  for (const part of [block, ...(otherHalfOf(world, block, state) ?? [])])
    world.setBlock(part, withProperties(world.blockHolding(part), { open }))
  const name = `block.${HINGE_SOUNDS[HINGED.exec(blockName(state))![1]!]!}.${open ? 'open' : 'close'}`
  game.events.emit('sound', { world, at: middleOfBlock(block), name, except: player })
}

function pickBerries(game: Game, { world }: Player, block: Point): boolean {
  const state = world.blockHolding(block)
  const berries = /^(sweet_berry_bush|cave_vines)/.test(blockName(state))
    ? rollBlockDrops(state, undefined, game.random)
    : []
  if (berries.length === 0) return false
  world.setBlock(block, withProperties(state, { age: 1, berries: false }))
  spillFromBlock(game, world, block, berries)
  game.events.emit('sound', { world, at: middleOfBlock(block), name: 'block.sweet_berry_bush.pick_berries' })
  return true
}
