import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { addItemBehaviour } from '../../engine/items/item-behaviours'
import { handOver } from '../../engine/items/mail'
import type { BlockCause } from '../../engine/world/block-cause'
import { blockInSight } from '../../engine/world/line-of-sight'
import { middleOfBlock } from '../../engine/world/reach'
import { maySetBlocks, setBlock } from '../../engine/world/set-block'
import { AIR, type BlockState, withProperties } from '../../minecraft/block-states'
import { isAir, isWater } from '../../minecraft/block-traits'
import { towards } from '../../minecraft/directions'
import { isWashable, isWaterloggable, waterlogged } from '../../minecraft/fluid-passage'
import { fluidIn, type FluidKind, isBareFluid, isSource, SOURCE_OF } from '../../minecraft/fluids'
import { mayBuild } from '../blocks/access'
import { sweepAway } from './effects'
import { wouldScald } from './scalding'

const EMPTY = 'bucket'
const BUCKETS = {
  water: { item: 'water_bucket', fills: 'item.bucket.fill', empties: 'item.bucket.empty' },
  lava: { item: 'lava_bucket', fills: 'item.bucket.fill_lava', empties: 'item.bucket.empty_lava' },
}

/** A client acts each use out by itself, and takes it back on being answered if the block has not changed. */
export function addBuckets(game: Game): void {
  addItemBehaviour(game, { matches: ({ id }) => id === EMPTY, use: (player, slot) => scoop(game, player, slot) })
  for (const kind of ['water', 'lava'] as const)
    addItemBehaviour(game, {
      matches: ({ id }) => id === BUCKETS[kind].item,
      use: (player, slot) => pour(game, player, slot, kind),
    })
}

function scoop(game: Game, player: Player, slot: number): void {
  const { world } = player
  const at = blockInSight(player, isSource)?.at
  const state = at ? world.blockHolding(at) : AIR
  const fluid = fluidIn(state)
  if (!at || !fluid?.isSource || !(isBareFluid(state) || isWaterloggable(state))) return
  const cause = { action: 'scoop', by: player.uuid }
  if (!mayChange(game, player, slot, at, cause, 'blockBreak', state)) return

  const isSpent = isBareFluid(state) && game.events.ask('blockDrop', { world, at, state })
  setBlock(game, world, at, isBareFluid(state) ? AIR : withProperties(state, { waterlogged: false }), cause)
  game.events.emit('sound', { world, at: middleOfBlock(at), name: BUCKETS[fluid.kind].fills, except: player })
  if (isSpent) game.actionBar(player, 'That left nothing in the bucket')
  else exchange(game, player, slot, BUCKETS[fluid.kind].item, at)
}

function pour(game: Game, player: Player, slot: number, kind: FluidKind): void {
  const { world } = player
  const hit = blockInSight(player)
  if (!hit) return
  const soaks = (place: Point) => kind === 'water' && isWaterloggable(world.blockHolding(place))
  const at = soaks(hit.at) ? hit.at : towards(hit.at, hit.face)
  const old = world.blockHolding(at)
  const state = soaks(at) ? waterlogged(old) : pouredOver(old, kind)
  const cause = { action: 'pour', by: player.uuid }
  if (state === undefined || !mayChange(game, player, slot, at, cause, 'blockPlace', state)) return
  if (kind === 'lava' && wouldScald(game, world, at, player.uuid, 'pour'))
    return game.actionBar(player, 'That is too close to someone else')

  if (isWashable(old)) sweepAway(game, world, at, kind, cause)
  if (isWashable(world.blockHolding(at))) return
  setBlock(game, world, at, state, cause)
  game.events.emit('sound', { world, at: middleOfBlock(at), name: BUCKETS[kind].empties, except: player })
  exchange(game, player, slot, EMPTY, state === old ? undefined : at)
}

/** Undefined if the block has no room for it. */
function pouredOver(old: BlockState, kind: FluidKind): BlockState | undefined {
  if (isAir(old) || isBareFluid(old) || isWashable(old)) return SOURCE_OF[kind]
  return kind === 'water' && isWater(old) ? old : undefined
}

/** To a guard, fluid by itself is a block that is placed or broken like any other. */
function mayChange(
  game: Game,
  player: Player,
  slot: number,
  at: Point,
  cause: BlockCause,
  act: 'blockPlace' | 'blockBreak',
  state: BlockState,
): boolean {
  const { world, inventory } = player
  const [stack, old] = [inventory.slots[slot], world.blockHolding(at)]
  if (stack?.found || !mayBuild(game, player, at)) return false
  if (isBareFluid(state) && !game.allows(act, { player, world, at, state })) return false
  // A listener may have taken the bucket away, or built there itself.
  return maySetBlocks(game, world, [at], cause) && inventory.slots[slot] === stack && world.blockHolding(at) === old
}

function exchange(game: Game, player: Player, slot: number, gained: string, changed: Point | undefined): void {
  const { world, inventory } = player
  const stack = { item: gained, count: 1 }
  if (player.mode === 'creative') {
    if (gained !== EMPTY && inventory.countOwn(gained) === 0) inventory.add(stack, game.content.items)
    return
  }
  const used = inventory.slots[slot]!.item
  inventory.useOne(slot)
  if (inventory.slots[slot]) handOver(game, player, [stack])
  else inventory.slots[slot] = stack
  if (changed) game.events.emit('bucketUsed', { world, at: changed, used, gained })
}
