import { z } from 'zod'
import { blockOf, type Point } from '../core/geometry'
import { addBlockBehaviour, type BlockBehaviour, type PlacedBlock } from '../engine/world/block-behaviours'
import type { BlockCause } from '../engine/world/block-cause'
import { middleOfBlock } from '../engine/world/reach'
import { maySetBlocks, scheduleTick, setBlock } from '../engine/world/set-block'
import { blockName, type BlockState, blockState } from '../minecraft/block-states'
import { registry } from '../minecraft/registry'
import { callback, checked, coordinates, idAmong, ticksIn } from './checks'
import { checkedUuid, playerView } from './entity-views'
import type { PluginScope } from './plugin-scope'
import type { PluginBlocks } from './types/api'
import type { Coordinates } from './types/views'
import { blockView, causeView } from './value-views'

const behaviour = z.strictObject({
  blocks: z
    .array(
      idAmong(
        'block',
        (name) => Object.hasOwn(registry.blocksByName, name),
        () => Object.keys(registry.blocksByName),
      ),
    )
    .min(1),
  use: callback.optional(),
  neighbourChanged: callback.optional(),
  scheduledTick: callback.optional(),
  randomTick: callback.optional(),
  removed: callback.optional(),
})

const givenCause = z
  .strictObject({
    action: z
      .string()
      .regex(/^[\w-]{1,32}$/, 'expected one word')
      .default('set'),
    by: z.unknown().optional(),
  })
  .prefault({})

export function createBlocks(scope: PluginScope): PluginBlocks {
  const { host } = scope
  const { game } = host
  const { island } = game
  const blockAt = (what: string, position: Coordinates) => blockOf(checked(what, coordinates, position))
  const isInWorld = (at: Point) => island.isInside(at) && game.border.contains(middleOfBlock(at))
  return {
    at(position) {
      const at = blockAt('blocks.at', position)
      return island.columnAt(at) && blockView(game, { world: island, at, state: island.blockHolding(at) })
    },
    set(position, block, cause) {
      const what = 'blocks.set'
      const at = blockAt(what, position)
      const state = checkedState(what, block)
      const { action, by } = checked(`${what}: cause`, givenCause, cause)
      const author = by === undefined ? {} : { by: checkedUuid(what, host, by) }
      if (!isInWorld(at) || !island.isLoadedAround(at)) return false
      const fullCause = { action: `${scope.name}:${action}`, ...author }
      if (!maySetBlocks(game, island, [at], fullCause)) return false
      setBlock(game, island, at, state, fullCause)
      return true
    },
    addBehaviour: (given) => addBlockBehaviour(game, isolated(scope, checked('blocks.addBehaviour', behaviour, given))),
    scheduleTick(position, delay) {
      const what = 'blocks.scheduleTick'
      const at = blockAt(what, position)
      const ticks = Math.max(1, checked(what, ticksIn, delay))
      if (isInWorld(at)) scheduleTick(game, island, at, ticks, { action: `${scope.name}:tick` })
    },
  }
}

function checkedState(what: string, block: unknown): BlockState {
  const text = checked(what, z.string(), block)
  try {
    return blockState(text)
  } catch (error) {
    throw new TypeError(`${what}: ${(error as Error).message}`, { cause: error })
  }
}

function isolated(scope: PluginScope, { blocks, ...hooks }: z.output<typeof behaviour>): BlockBehaviour {
  const { host } = scope
  const run = (hook: keyof typeof hooks, block: PlacedBlock, more: object) =>
    block.world === host.game.island &&
    scope.call(`a block's ${hook}`, () => hooks[hook]!({ block: blockView(host.game, block), ...more }))
  const onUpdate = (hook: keyof typeof hooks) =>
    hooks[hook] && ((block: PlacedBlock, cause: BlockCause) => void run(hook, block, { cause: causeView(cause) }))
  return {
    matches: (state) => blocks.includes(blockName(state)),
    use: hooks.use && ((player, block) => run('use', block, { player: playerView(host, player) }) !== false),
    neighbourChanged: onUpdate('neighbourChanged'),
    scheduledTick: onUpdate('scheduledTick'),
    removed: onUpdate('removed'),
    randomTick: hooks.randomTick && ((block) => void run('randomTick', block, {})),
  }
}
