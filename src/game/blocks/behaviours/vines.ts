import { isSamePoint } from '../../../core/geometry'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import type { BlockHit } from '../../../engine/inputs'
import { addItemBehaviour } from '../../../engine/items/item-behaviours'
import { addBlockBehaviour, named, type PlacedBlock } from '../../../engine/world/block-behaviours'
import { setBlock } from '../../../engine/world/set-block'
import { isFaceFull } from '../../../minecraft/block-shapes'
import { placingSound } from '../../../minecraft/block-sounds'
import { blockName, type BlockState, propertiesOf, withProperties } from '../../../minecraft/block-states'
import { type Direction, DIRECTIONS, nearestDirections, opposite, towards } from '../../../minecraft/directions'
import { reworkBlock } from '../reworking'
import { isSupported } from '../support'

const CLINGERS = /^(vine|glow_lichen|sculk_vein)$/
const isVine = named(/^vine$/)

/** Vines and lichen cling to several faces of their block. Each needs a wall, or else the same face of a vine above. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: named(CLINGERS),
    placed: (player, block, hit) => withOneMoreFace(player, block, hit),
    isSupported: (block) => facesOf(block.state).some((face) => isHeld(block, face)),
    neighbourChanged(block, { by }) {
      const loose = facesOf(block.state).filter((face) => !isHeld(block, face))
      const rest = withProperties(block.state, Object.fromEntries(loose.map((face) => [face, false])))
      if (isSupported(game, block)) setBlock(game, block.world, block.at, rest, { action: 'collapse', by })
    },
  })
  addItemBehaviour(game, {
    matches: ({ id }) => CLINGERS.test(id),
    useOnBlock(player, slot, { world, state }, hit) {
      const item = player.inventory.slots[slot]?.item
      const at = blockName(state) === item ? hit.at : towards(hit.at, hit.face)
      const patch = { world, at, state: world.blockHolding(at) }
      const grown = blockName(patch.state) === item ? withOneMoreFace(player, patch, hit) : undefined
      if (grown === undefined) return false
      reworkBlock(game, player, patch, grown, { sound: placingSound(grown), isPredicted: true, spends: slot })
      return true
    },
  })
}

function withOneMoreFace(player: Player, block: PlacedBlock, hit: BlockHit): BlockState | undefined {
  const clicked = isSamePoint(hit.at, block.at) ? [] : [opposite(hit.face)]
  const face = [...clicked, ...nearestDirections(player.facing)].find(
    (each) => propertiesOf(block.state)[each] === 'false' && isHeld(block, each),
  )
  return face && withProperties(block.state, { [face]: true })
}

function isHeld({ world, at, state }: PlacedBlock, face: Direction): boolean {
  const above = world.blockHolding(towards(at, 'up'))
  const hangs = face !== 'up' && isVine(state) && isVine(above) && facesOf(above).includes(face)
  return hangs || isFaceFull(world.blockHolding(towards(at, face)), opposite(face))
}

const facesOf = (state: BlockState): Direction[] => DIRECTIONS.filter((face) => propertiesOf(state)[face] === 'true')
