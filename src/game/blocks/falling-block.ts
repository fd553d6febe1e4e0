import { z } from 'zod'
import { attachment } from '../../core/attachment'
import { blockOf, isSamePoint, offset, type Point } from '../../core/geometry'
import { damage } from '../../engine/combat/damage'
import type { DamageType } from '../../engine/combat/damage-types'
import type { Entity } from '../../engine/entities/entity'
import type { PropMetadata } from '../../engine/entities/prop'
import { propFormat, restoreProps, SavedProp } from '../../engine/entities/saved-prop'
import type { Game } from '../../engine/game'
import { spillFromBlock } from '../../engine/items/ground-item'
import { STILL } from '../../engine/items/item-motion'
import { savedPoint } from '../../engine/saving/saved-data'
import type { PlacedBlock } from '../../engine/world/block-behaviours'
import { maySetBlocks, setBlock } from '../../engine/world/set-block'
import type { World } from '../../engine/world/world'
import { blockName, type BlockState, blockState, describeState, withProperties } from '../../minecraft/block-states'
import { collisionHeight, isWater } from '../../minecraft/block-traits'
import { VOID_Y } from '../../world/terrain'
import { vacate } from './breaking'
import { isReplaceable, isSupported } from './support'

// Vanilla's, since a client runs the same physics between our updates.
const GRAVITY = 0.04
const SPEED_KEPT = 0.98

/** What hurts those under it: so much for each block of its fall after the first. */
const CRUSHERS: { matches: RegExp; perBlock: number; type: DamageType }[] = [
  { matches: /anvil\[/, perBlock: 2, type: 'falling_anvil' },
  { matches: /^pointed_dripstone\[thickness=tip/, perBlock: 6, type: 'falling_stalactite' },
]
const MAX_CRUSH = 40

const fall = z.object({
  /** By name, so that it outlives Minecraft's numbering. */
  block: z.string(),
  from: savedPoint,
  by: z.string().optional(),
  /** It is worth no item, wherever it ends. */
  isSpent: z.boolean(),
})
type Fall = z.output<typeof fall>

const FALLING_BLOCKS = propFormat('falling_blocks', fall)

const fallingIn = attachment((_: Game) => new Set<FallingBlock>())

/** Takes a block out of the world and lets it fall. Both are in one commit, and so are the two ends of its landing. */
export function startFalling(game: Game, block: PlacedBlock, by: string | undefined): void {
  const { world, at, state } = block
  const cause = { action: 'fall', by }
  if (!maySetBlocks(game, world, [at], cause)) return
  const isSpent = Boolean(game.events.ask('blockDrop', { ...block }))
  vacate(game, world, at, cause)
  const loose = withProperties(state, { waterlogged: false })
  new FallingBlock(game, world, offset(at, 0.5, 0, 0.5), {
    block: describeState(loose),
    from: at,
    by,
    isSpent,
  }).noteChange()
  if (!isSpent) game.events.emit('blockExchanged', { world, at, gained: blockName(state) })
}

export function restoreFallingBlocks(game: Game): void {
  restoreProps(game, FALLING_BLOCKS, (at, state) => new FallingBlock(game, game.island, at, state))
}

/** Takes a block out of the air, for a caller that puts it back where it was. Returns whether there was such a one. */
export function recallFallingBlock(game: Game, { block, from, by, isSpent }: Fall): boolean {
  const found = [...fallingIn(game)].find(
    ({ state }) =>
      isSamePoint(state.from, from) &&
      state.by === by &&
      state.isSpent === isSpent &&
      itemOf(state.block) === itemOf(block),
  )
  found?.remove()
  return found !== undefined
}

const itemOf = (block: string): string => blockName(blockState(block))

/** The concrete that a powder sets into. Undefined for any other block. */
export function hardened(state: BlockState): BlockState | undefined {
  const name = blockName(state)
  return name.endsWith('_concrete_powder') ? blockState(name.replace('_powder', '')) : undefined
}

class FallingBlock extends SavedProp<Fall> {
  readonly type = 'falling_block'
  readonly size = { width: 0.98, height: 0.98 }
  protected readonly format = FALLING_BLOCKS
  private readonly block: BlockState

  constructor(
    game: Game,
    world: World,
    at: Point,
    readonly state: Fall,
  ) {
    super(game, world, at)
    this.block = this.objectData = blockState(state.block)
    fallingIn(game).add(this)
  }

  override remove(): void {
    super.remove()
    fallingIn(this.game).delete(this)
  }

  override get metadata(): PropMetadata {
    return { start_pos: this.state.from }
  }

  override tick(): boolean {
    if (!this.world.isLoadedAround(this) || this.game.events.ask('fallTurn', { by: this.state.by })) return true
    const drop = this.velocity.y - GRAVITY
    const floor = this.floorAbove(this.y + drop)
    this.moveTo({ ...this.position, y: floor ?? this.y + drop })
    this.velocity = { ...STILL, y: drop * SPEED_KEPT }
    if (floor !== undefined) this.land()
    else if (this.y < VOID_Y) this.remove()
    return this.isPresent
  }

  /** The height at which it is stopped on its way down to `lowest`, if it is. */
  private floorAbove(lowest: number): number | undefined {
    const { x, y: top, z } = blockOf(this)
    const setsInWater = hardened(this.block) !== undefined
    // A fence reaches into the block above it.
    for (let y = top; y >= Math.floor(lowest) - 1; y--) {
      const there = this.world.blockAt(x, y, z)
      const height = collisionHeight(there)
      if (height > 0 && y + height >= lowest) return y + height
      if (setsInWater && isWater(there) && y + 1 > lowest) return y
    }
    return undefined
  }

  private land(): void {
    const { game, world, block } = this
    const { from, by, isSpent } = this.state
    const [at, item, cause] = [blockOf(this), blockName(block), { action: 'fall', by }]
    const there = world.blockHolding(at)
    this.remove()
    this.crush()
    const stays = world.isInside(at) && isReplaceable(there) && isSupported(game, { world, at, state: block })
    if (
      stays &&
      maySetBlocks(game, world, [at], cause) &&
      !game.events.ask('blockFall', { world, from, to: at, cause })
    ) {
      setBlock(game, world, at, (isWater(there) ? hardened(block) : undefined) ?? block, cause)
      game.events.emit('blockLanded', { world, at, item: isSpent ? undefined : item })
    } else if (!isSpent) {
      for (const dropped of spillFromBlock(game, world, at, [{ item, count: 1 }]))
        dropped.origin = by === undefined ? undefined : { by }
    }
  }

  /** It is the blow of whoever let it fall, so it hurts only those whom they may hurt. */
  private crush(): void {
    const { game, world } = this
    const { block, from, by } = this.state
    const crusher = CRUSHERS.find(({ matches }) => matches.test(block))
    if (!crusher) return
    game.playSound(this, crusher.type === 'falling_anvil' ? 'block.anvil.land' : 'block.pointed_dripstone.land')
    const amount = Math.min(MAX_CRUSH, crusher.perBlock * Math.ceil(from.y - this.y - 1))
    const culprit = by === undefined ? undefined : game.players.get(by)
    if (amount <= 0 || !culprit) return
    for (const victim of world.playersWithin(2, this)) {
      if (this.overlaps(victim) && (victim === culprit || game.mayHarm(culprit, victim)))
        damage(game, victim, amount, { type: crusher.type })
    }
  }

  private overlaps({ x, y, z, size }: Entity): boolean {
    const reach = (size.width + this.size.width) / 2
    const isLevel = y < this.y + this.size.height && y + size.height > this.y
    return isLevel && Math.abs(x - this.x) < reach && Math.abs(z - this.z) < reach
  }
}
