import type { Entity } from '../../engine/entities/entity'
import { MAX_MOB_RADIUS } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { BlockHit } from '../../engine/inputs'
import { hasOpenWay, middleOfBlock } from '../../engine/world/reach'
import { maySetBlocks, setBlock } from '../../engine/world/set-block'
import type { World } from '../../engine/world/world'
import { collisionBoxes } from '../../minecraft/block-shapes'
import { placingSound } from '../../minecraft/block-sounds'
import { blockName, withProperties } from '../../minecraft/block-states'
import { mayBuild } from './access'
import { vacate } from './breaking'
import { extendsScaffolding, type Piece, piecesOf } from './pieces'
import { chestPartnerOf } from './shapes'
import { otherHalfOf } from './support'

/** A client's position is a moment old, so a body may graze a new block by this much. */
const GRAZE = 0.05

/** Builds with the item in `slot`, if it is a block and there is room for it. */
export function place(game: Game, player: Player, slot: number, hit: BlockHit): void {
  const { world, inventory } = player
  const stack = inventory.slots[slot]
  if (!stack || stack.found) return
  const pieces = piecesOf(game, player, stack.item, hit)
  const [first] = pieces
  const handAt = extendsScaffolding(player, stack.item, hit) ? hit.at : undefined
  if (!first || !hasOpenWay(player, handAt ?? first.at)) return
  const replaced = pieces.map(({ at }) => world.blockHolding(at))
  if (!pieces.every((piece) => mayBuild(game, player, piece.at, handAt) && !isInSomeone(world, piece))) return
  if (!pieces.every((piece) => game.allows('blockPlace', { ...piece, world, player }))) return
  // A listener may have taken the item away, or built there itself.
  if (inventory.slots[slot] !== stack || pieces.some(({ at }, index) => world.blockHolding(at) !== replaced[index]))
    return

  const cause = { action: 'place', by: player.uuid }
  const leftovers = pieces.flatMap(({ at }) => otherHalfOf(world, at, world.blockHolding(at)) ?? [])
  const changes = [...pieces, ...pairedChest(world, first)]
  if (!maySetBlocks(game, world, [...leftovers, ...changes.map(({ at }) => at)], cause)) return
  const used = player.mode === 'creative' ? undefined : stack.item
  if (used) inventory.useOne(slot)
  for (const at of leftovers) vacate(game, world, at, cause)
  for (const { at, state } of changes) setBlock(game, world, at, state, cause)
  game.events.emit('sound', { world, at: middleOfBlock(first.at), name: placingSound(first.state), except: player })
  game.events.emit('blockPlaced', { ...first, world, player, used })
}

/** The chest that a new one joins. */
function pairedChest(world: World, { at, state }: Piece): Piece[] {
  const partner = chestPartnerOf(at, state)
  if (!partner) return []
  return [{ at: partner.at, state: withProperties(world.blockHolding(partner.at), { type: partner.type }) }]
}

function isInSomeone(world: World, { at, state }: Piece): boolean {
  // It is climbed from inside.
  if (blockName(state) === 'scaffolding') return false
  const players = world.playersWithin(MAX_MOB_RADIUS, at).filter(({ canAct }) => canAct)
  const mobs = world.mobs.within(MAX_MOB_RADIUS, at).filter(({ isAlive }) => isAlive)
  const overlaps = ({ x, y, z, size: { width, height } }: Entity) => {
    const low = [x - width / 2 - at.x, y - at.y, z - width / 2 - at.z]
    const extent = [width, height, width]
    return collisionBoxes(state).some((box) =>
      low.every((from, axis) => from < box[axis + 3]! - GRAZE && from + extent[axis]! > box[axis]! + GRAZE),
    )
  }
  return [...players, ...mobs].some(overlaps)
}
