import { blockOf, isSamePoint, offset, type Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { spillFromBlock } from '../../engine/items/ground-item'
import { closeWindow, openWindow } from '../../engine/items/open-windows'
import type { BlockCause } from '../../engine/world/block-cause'
import type { World } from '../../engine/world/world'
import { collisionBoxes } from '../../minecraft/block-shapes'
import { blockName, propertiesOf } from '../../minecraft/block-states'
import { CHEST_BLOCKS } from '../../minecraft/container-blocks'
import { registry } from '../../minecraft/registry'
import { isCampfire, isFurnaceKind } from '../../minecraft/smelting'
import { chestPartnerOf } from '../blocks/shapes'
import { Campfire } from './campfire'
import { Chest, chestWindow } from './chest'
import type { Container } from './container'
import { containersIn } from './containers'
import { Cooker } from './cooker'
import { Furnace } from './furnace'

/** In one tick. The rest take their turn in the next, unless someone opens them first. */
const MAX_CATCH_UPS = 16
const FULL_CUBE = '0,0,0,1,1,1'

/** Returns whether the block is a container. Reach and sight have been checked. */
export function openContainer(game: Game, player: Player, block: Point): boolean {
  const { world } = player
  const container = containerAt(game, world, block)
  if (container instanceof Furnace) openWindow(game, player, container.windowFor(game, player))
  else if (container) {
    const blocks = world.rules.isEditable ? halvesOf(world, block) : [block]
    if (world.rules.isEditable && blocks.some((half) => isLidBlocked(world, half))) return true
    const halves = blocks.map((half) => containerAt(game, world, half)).filter((half) => half instanceof Chest)
    openWindow(game, player, chestWindow(game, player, block, halves))
  }
  return container !== undefined
}

/** For a block that is gone. Closes the windows on it, and spills what it held. */
export function breakContainer(game: Game, world: World, block: Point, cause?: BlockCause): void {
  const container = containersIn(world).at(block)
  if (!container) return
  for (const player of world.players)
    if (player.window?.containers?.some((at) => isSamePoint(at, block))) closeWindow(game, player)
  const items = spillFromBlock(game, world, block, container.takeAll())
  containersIn(world).remove(container)
  game.events.emit('containerSpilled', { world, container, items, cause })
}

/** What is in a chunk that is not loaded waits, and is owed the time. */
export function tickContainers(game: Game): void {
  const { island: world, now } = game
  let catchUps = MAX_CATCH_UPS
  for (const cooker of containersIn(world).busyCookers) {
    if (!world.columnAt(cooker.block)) continue
    cooker.workedUntil ??= now - 1
    if (!cooker.belongsIn(blockName(world.blockHolding(cooker.block)))) breakContainer(game, world, cooker.block)
    else if (cooker.workedUntil === now - 1 || catchUps-- > 0) bringUpToDate(game, cooker)
  }
}

function bringUpToDate(game: Game, cooker: Cooker): void {
  const { now, island } = game
  const ticks = now - (cooker.workedUntil ?? now)
  if (ticks <= 0) return
  const isBusy = cooker.work(game, ticks)
  cooker.workedUntil = isBusy ? now : undefined
  containersIn(island).noteChange(cooker)
  if (!isBusy) containersIn(island).busyCookers.delete(cooker)
}

/** On the island, a container comes into being when it is first opened. An instance has only those it was built with. */
export function containerAt(game: Game, world: World, block: Point): Container | undefined {
  const name = blockName(world.blockHolding(block))
  const known = containersIn(world).at(block)
  if (known instanceof Cooker && known.belongsIn(name)) bringUpToDate(game, known)
  if (!world.rules.isEditable || (known && belongsIn(known, name))) return known
  const made = newContainer(blockOf(block), name)
  if (!made) return undefined
  // Whatever was here lost its block in some way other than digging.
  breakContainer(game, world, block)
  containersIn(world).add(made)
  return made
}

function newContainer(at: Point, block: string): Container | undefined {
  if (isFurnaceKind(block)) return new Furnace(at, block)
  if (isCampfire(block)) return new Campfire(at)
  return CHEST_BLOCKS.includes(block) ? new Chest(at) : undefined
}

function belongsIn(container: Container, block: string): boolean {
  return container instanceof Cooker ? container.belongsIn(block) : CHEST_BLOCKS.includes(block)
}

/** The right half of a large chest holds the upper rows. */
function halvesOf(world: World, block: Point): Point[] {
  const state = world.blockHolding(block)
  const partner = chestPartnerOf(block, state)
  if (!partner) return [block]
  const other = world.blockHolding(partner.at)
  const { facing, type } = propertiesOf(other)
  const isPair = blockName(other) === blockName(state) && facing === propertiesOf(state).facing && type === partner.type
  if (!isPair) return [block]
  return type === 'right' ? [partner.at, block] : [block, partner.at]
}

export function isLidBlocked(world: World, block: Point): boolean {
  if (blockName(world.blockHolding(block)) === 'barrel') return false
  const above = world.blockHolding(offset(block, 0, 1, 0))
  return !registry.blocksByStateId[above]!.transparent && collisionBoxes(above).join() === FULL_CUBE
}
