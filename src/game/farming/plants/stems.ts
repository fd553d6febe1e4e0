import type { Game } from '../../../engine/game'
import { addBlockBehaviour, named, type PlacedBlock } from '../../../engine/world/block-behaviours'
import { maySetBlocks, setBlock } from '../../../engine/world/set-block'
import { blockName, blockState, type BlockState, propertiesOf } from '../../../minecraft/block-states'
import { isAir } from '../../../minecraft/block-traits'
import { type Side, SIDES, towards } from '../../../minecraft/directions'
import { ageOf, GROWING, type Growth } from '../growth'
import { fieldChance } from './crops'

const GROWN = 7
const BEARS_FRUIT = /dirt$|^(farmland|grass_block|podzol|mycelium|moss_block|mud|muddy_mangrove_roots)$/

/** Until it is grown, a stem is a crop like any other. Then it sets a fruit beside it. */
export const stems: Growth = {
  matches: (state) => /^(melon|pumpkin)_stem$/.test(blockName(state)) && ageOf(state) === GROWN,
  isCultivated: true,
  chance: (block) => (fieldChance(block) * freeSidesOf(block).length) / SIDES.length,
  grow(block, random) {
    const { at, state } = block
    const side = random.pick(freeSidesOf(block))
    return [
      { at: towards(at, side), state: blockState(fruitOf(state)) },
      { at, state: blockState(`attached_${blockName(state)}[facing=${side}]`) },
    ]
  },
}

/** A stem whose fruit is taken stands up again, to set another. */
export function addStemRelease(game: Game): void {
  addBlockBehaviour(game, {
    matches: named(/^attached_\w+_stem$/),
    neighbourChanged({ world, at, state }, { by }) {
      const held = world.blockHolding(towards(at, propertiesOf(state).facing as Side))
      const fruit = fruitOf(state)
      if (blockName(held) === fruit) return
      // The next fruit grows in the name of whoever took this one, unless they are a stranger to the stem's claim.
      const cause = { ...GROWING, by }
      const stem = blockState(`${fruit}_stem[age=${GROWN}]`)
      setBlock(game, world, at, stem, maySetBlocks(game, world, [at], cause) ? cause : GROWING, {
        updatesNeighbours: false,
      })
    },
  })
}

const fruitOf = (stem: BlockState): string => blockName(stem).replace(/^attached_|_stem$/g, '')

function freeSidesOf({ world, at }: PlacedBlock): Side[] {
  return SIDES.filter((side) => {
    const place = towards(at, side)
    return isAir(world.blockHolding(place)) && BEARS_FRUIT.test(blockName(world.blockHolding(towards(place, 'down'))))
  })
}
