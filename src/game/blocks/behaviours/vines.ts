import { isSamePoint } from '../../../core/geometry'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import type { BlockHit } from '../../../engine/inputs'
import { addItemBehaviour } from '../../../engine/items/item-behaviours'
import { addBlockBehaviour, named, type PlacedBlock } from '../../../engine/world/block-behaviours'
import { setBlock } from '../../../engine/world/set-block'
import { isFaceFull } from '../../../minecraft/block-shapes'
import { type BlockState, propertiesOf, withProperties } from '../../../minecraft/block-states'
import { type Direction, nearestDirections, opposite, SIDES, towards } from '../../../minecraft/directions'
import { reworkBlock } from '../reworking'
import { isSupported } from '../support'

const FACES: readonly Direction[] = [...SIDES, 'up']
const isVine = named(/^vine$/)

/** A vine clings to any of five faces of its block, each of which needs a wall, or the same face of a vine above. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: isVine,
    placed: (player, block, hit) => withOneMoreFace(player, block, hit),
    isSupported: (block) => facesOf(block.state).some((face) => isHeld(block, face)),
    neighbourChanged(block, { by }) {
      const loose = facesOf(block.state).filter((face) => !isHeld(block, face))
      const rest = withProperties(block.state, Object.fromEntries(loose.map((face) => [face, false])))
      if (isSupported(game, block)) setBlock(game, block.world, block.at, rest, { action: 'collapse', by })
    },
  })
  addItemBehaviour(game, {
    matches: ({ id }) => id === 'vine',
    useOnBlock(player, slot, { world, state }, hit) {
      const at = isVine(state) ? hit.at : towards(hit.at, hit.face)
      const vine = { world, at, state: world.blockHolding(at) }
      const grown = isVine(vine.state) ? withOneMoreFace(player, vine, hit) : undefined
      return grown !== undefined && reworkBlock(game, player, vine, grown, { sound: 'block.vine.place', spends: slot })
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

function isHeld({ world, at }: PlacedBlock, face: Direction): boolean {
  const above = world.blockHolding(towards(at, 'up'))
  const hangs = face !== 'up' && isVine(above) && facesOf(above).includes(face)
  return hangs || isFaceFull(world.blockHolding(towards(at, face)), opposite(face))
}

const facesOf = (state: BlockState): Direction[] => FACES.filter((face) => propertiesOf(state)[face] === 'true')
