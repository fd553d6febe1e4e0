import { attachment } from '../../core/attachment'
import { boundsAround } from '../../core/bounds'
import { isSamePoint, offset, type Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { PropMetadata } from '../../engine/entities/prop'
import { SavedProp } from '../../engine/entities/saved-prop'
import type { Game } from '../../engine/game'
import { spillFromBlock } from '../../engine/items/ground-item'
import type { Stack } from '../../engine/items/inventory'
import type { BlockCause } from '../../engine/world/block-cause'
import { mayReact } from '../../engine/world/block-updates'
import { ChunkIndex } from '../../engine/world/chunk-index'
import { maySetBlocks } from '../../engine/world/set-block'
import { type Direction, DIRECTIONS, isSide, opposite, SIDES, towards } from '../../minecraft/directions'
import { mayBuild } from '../blocks/access'
import { type Counts, countsOf, negated } from '../history/counts'
import { changeDetail, type DetailKind } from '../history/details'
import { canHang, describeFrameChange, FRAMES, type FrameState, isSameFrame } from './frame-state'

const ROTATIONS = 8
const SIDE = 0.75
const PITCHES: Partial<Record<Direction, number>> = { up: -90, down: 90 }

/** The island's. */
export const framesIn = attachment((_: Game) => new ChunkIndex<ItemFrame>())

/** Every change to a frame is made through this, so that history has them all. Null is no frame. */
export const FRAME_DETAIL: DetailKind<FrameState | null> = {
  name: 'frame',
  describe: describeFrameChange,
  canApply(game, at, { before, after }) {
    return isSameFrame(frameAt(game, at, (before ?? after)!.facing)?.state ?? null, before)
  },
  apply(game, at, { before, after }) {
    const frame = before ? frameAt(game, at, before.facing)! : new ItemFrame(game, at, after!)
    if (!after) {
      frame.remove()
      return
    }
    frame.state = after
    frame.noteChange()
  },
}

export class ItemFrame extends SavedProp<FrameState> {
  readonly type: string
  readonly size = { width: SIDE, height: SIDE }
  protected readonly format = FRAMES

  /** It is in `block`, with its back to the wall. A client takes any position in that block, and works out the rest. */
  constructor(
    game: Game,
    readonly block: Point,
    public state: FrameState,
  ) {
    super(game, game.island, offset(block, 0.5, (1 - SIDE) / 2, 0.5))
    const { type, facing } = state
    this.type = type
    this.objectData = DIRECTIONS.indexOf(facing)
    this.yaw = isSide(facing) ? SIDES.indexOf(facing) * 90 : 0
    this.pitch = PITCHES[facing] ?? 0
    framesIn(game).add(this, boundsAround(block, 0))
  }

  override get metadata(): PropMetadata {
    const { held, rotation } = this.state
    return { item: held && stackOf(held), rotation }
  }

  /** Turns what it holds, or takes one of what the player holds. */
  override use(player: Player): void {
    if (!this.isOpenTo(player)) return
    const { inventory, uuid } = player
    const cause = { action: 'use', by: uuid }
    const slot = inventory.slotIn(inventory.held ? 'main' : 'off')
    const [{ state }, stack] = [this, inventory.slots[slot]]
    if (state.held) this.change({ ...state, rotation: (state.rotation + 1) % ROTATIONS }, cause, 'rotate_item')
    else if (stack && !stack.found)
      this.change(
        { ...state, held: { item: stack.item, loaded: stack.loaded, by: uuid } },
        cause,
        'add_item',
        spendOne(player, slot),
      )
  }

  override hit(player: Player): void {
    if (this.isOpenTo(player)) this.knockLoose({ action: 'break', by: player.uuid }, player.mode !== 'creative')
  }

  /** It falls when it loses its wall or its room, unless whoever caused that could not have touched it. */
  noteBlockChange(at: Point, change: BlockCause): void {
    const { game, world, block, state } = this
    const cause = { action: 'collapse', by: change.by }
    const isConcerned = isSamePoint(at, block) || isSamePoint(at, towards(block, opposite(state.facing)))
    if (!isConcerned || canHang(world, block, state.facing)) return
    if (!mayReact(game, world, at, block, cause) || !maySetBlocks(game, world, [block], cause)) return
    while (this.isPresent) this.knockLoose(cause, true)
  }

  override remove(): void {
    super.remove()
    framesIn(this.game).delete(this, boundsAround(this.block, 0))
  }

  playSound(deed: string): void {
    this.game.playSound(this, `entity.${this.type}.${deed}`)
  }

  private isOpenTo(player: Player): boolean {
    return mayBuild(this.game, player, this.block) && this.isPresent
  }

  /** Its item, or else the frame itself. */
  private knockLoose(cause: BlockCause, drops: boolean): void {
    const { held, ...empty } = this.state
    const stacks = drops ? [stackOf(held ?? { item: this.type })] : []
    this.change(held ? empty : null, cause, held ? 'remove_item' : 'break', negated(countsOf(stacks)))
    for (const item of spillFromBlock(this.game, this.world, this.block, stacks))
      item.origin = cause.by === undefined ? undefined : { by: cause.by }
  }

  private change(after: FrameState | null, cause: BlockCause, sound: string, items?: Counts): void {
    changeDetail(this.game, FRAME_DETAIL, { at: this.block, before: this.state, after, cause, items })
    this.playSound(sound)
  }
}

const stackOf = ({ item, loaded }: Omit<Stack, 'count'>): Stack => ({ item, count: 1, ...(loaded && { loaded }) })

export function frameAt(game: Game, at: Point, facing: Direction): ItemFrame | undefined {
  return [...framesIn(game).inChunkOf(at)].find(({ block, state }) => isSamePoint(block, at) && state.facing === facing)
}

/** Returns what it cost, which in creative mode is nothing. */
export function spendOne({ inventory, mode }: Player, slot: number): Counts {
  if (mode === 'creative') return {}
  const { item } = inventory.slots[slot]!
  inventory.useOne(slot)
  return { [item]: 1 }
}
