import { blockOf } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import { propsIn } from '../../engine/entities/prop'
import { restoreProps } from '../../engine/entities/saved-prop'
import type { Game } from '../../engine/game'
import type { BlockHit } from '../../engine/inputs'
import { addItemBehaviour } from '../../engine/items/item-behaviours'
import { hasOpenWay, middleOfBlock } from '../../engine/world/reach'
import { towards } from '../../minecraft/directions'
import { mayBuild } from '../blocks/access'
import { addDetailKind, changeDetail } from '../history/details'
import { isReversal } from '../history/entry'
import { canHang, FRAMES, isFrameType } from './frame-state'
import { FRAME_DETAIL, frameAt, framesIn, ItemFrame, spendOne } from './item-frame'

/** So many fit in one chunk, since each is an entity that every visitor is sent. */
const MAX_PER_CHUNK = 256
/** From a block's middle to a frame that hangs on it. */
const NEXT_TO = 1.5

/** Item frames. */
export function install(game: Game): void {
  addDetailKind(game, FRAME_DETAIL)
  restoreProps(game, FRAMES, (at, state) => new ItemFrame(game, blockOf(at), state))
  addItemBehaviour(game, {
    matches: ({ id }) => isFrameType(id),
    useOnBlock: (player, slot, _block, hit) => hang(game, player, slot, hit),
  })
  game.events.during('blockChanged', ({ world, at, cause }) => {
    // In a rollback nothing falls, since a frame's wall may come back only in a later tick.
    if (isReversal(cause)) return
    for (const prop of propsIn(world).within(NEXT_TO, middleOfBlock(at)))
      if (prop instanceof ItemFrame) prop.noteBlockChange(at, cause)
  })
}

function hang(game: Game, player: Player, slot: number, { at: wall, face: facing }: BlockHit): boolean {
  const { world, inventory, uuid } = player
  const [at, stack] = [towards(wall, facing), inventory.slots[slot]!]
  if (!canHang(world, at, facing) || frameAt(game, at, facing) || !hasOpenWay(player, at)) return false
  // A listener may have taken the item away.
  if (!mayBuild(game, player, at) || inventory.slots[slot] !== stack || !isFrameType(stack.item)) return true
  if (framesIn(game).inChunkOf(at).size >= MAX_PER_CHUNK) {
    game.actionBar(player, `A chunk has room for ${MAX_PER_CHUNK} item frames, and this one is full`)
    return true
  }
  const after = { type: stack.item, facing, by: uuid, rotation: 0 }
  const cause = { action: 'place', by: uuid }
  changeDetail(game, FRAME_DETAIL, { at, before: null, after, cause, items: spendOne(player, slot) })
  frameAt(game, at, facing)!.playSound('place')
  return true
}
