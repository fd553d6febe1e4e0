import { DEGREES } from '../../engine/entities/entity'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { handleInput } from '../../engine/inputs'
import { addBlockBehaviour, type PlacedBlock } from '../../engine/world/block-behaviours'
import { middleOfBlock } from '../../engine/world/reach'
import { blockName, propertiesOf } from '../../minecraft/block-states'
import { type Side, SIDES } from '../../minecraft/directions'
import { isSign, type SignSide } from '../../minecraft/signs'
import { mayBuild } from '../blocks/access'
import { addDetailKind } from '../history/details'
import { applyHeldItem } from './applying'
import { eraseSign, showSign, SIGN_DETAIL, signAt, SIGNS } from './saved-signs'
import { addSignSupport, meansToHangAnother } from './support'
import { openEditor, takeEditorFrom, write, writerOf } from './writing'

/** Signs, and what is written on them. */
export function install(game: Game): void {
  addSignSupport(game)
  addDetailKind(game, SIGN_DETAIL)
  for (const { at, sign } of game.saves.table(SIGNS).rows.values()) showSign(game, at, sign)

  addBlockBehaviour(game, {
    matches: isSign,
    use(player, block, hit) {
      if (meansToHangAnother(player, block, hit)) return false
      useSign(game, player, block)
      return true
    },
    removed({ world, at }, cause) {
      if (world === game.island) eraseSign(game, at, cause)
      for (const player of world.players) takeEditorFrom(player, at)
    },
  })
  game.events.during('blockPlaced', ({ player, at, state }) => {
    if (isSign(state)) openEditor(game, player, at, 'front')
  })
  handleInput(game, 'writeSign', (player, { at, side, lines }) => write(game, player, at, side, lines))
}

function useSign(game: Game, player: Player, block: PlacedBlock): void {
  const { world, at } = block
  if (signAt(game, at).isWaxed)
    return game.events.emit('sound', { world, at: middleOfBlock(at), name: 'block.sign.waxed_interact_fail' })
  if (!mayBuild(game, player, at)) return
  const writer = writerOf(world, at)
  if (writer && writer !== player) return game.actionBar(player, `${writer.name} is writing on that`)
  const side = sideFacing(player, block)
  if (!applyHeldItem(game, player, at, side)) openEditor(game, player, at, side)
}

function sideFacing(player: Player, { at, state }: PlacedBlock): SignSide {
  const { rotation, facing } = propertiesOf(state)
  const yaw = (rotation === undefined ? SIDES.indexOf(facing as Side) * 90 : Number(rotation) * 22.5) / DEGREES
  const middle = middleOfBlock(at)
  const ahead = (middle.x - player.x) * Math.sin(yaw) + (player.z - middle.z) * Math.cos(yaw)
  // A wall sign's board is at the back of its block.
  return ahead >= (blockName(state).endsWith('_wall_sign') ? -7 / 16 : 0) ? 'front' : 'back'
}
