import nbt from 'prismarine-nbt'
import { setBlock } from '../../../src/engine/world/set-block'
import { makeClaim } from '../../../src/game/claims/property'
import { blockState } from '../../../src/minecraft/block-states'
import { shipped } from '../../support/testbed'
import { point } from '../claims/support'
import { openWorld, Plot } from '../history/support'

/** Ada and Bob on a plot. With `isClaimed`, all from x 40 to x 47 is Ada's. */
export async function home({ isClaimed = false } = {}) {
  const plot = new Plot(isClaimed ? shipped : openWorld())
  const [ada, bob] = await plot.join('Ada', 'Bob')
  for (const player of [ada, bob]) player.inventory.slots.fill(undefined)
  if (isClaimed) makeClaim(plot.game, ada, { minX: 40, minZ: 0, maxX: 48, maxZ: 16 })
  return {
    plot,
    ada,
    bob,
    testbed: plot.testbed,
    /** As the server's own doing. */
    set: (block, at) => setBlock(plot.game, plot.game.island, point(at), blockState(block), { action: 'place' }),
    /** Gives them the item first. */
    apply(player, item, at, face = 'up') {
      plot.give(player, item)
      plot.click(player, at, { item, face })
    },
    /** From beside the sign. */
    write(player, at, lines, isFrontText = true) {
      const [text1, text2 = '', text3 = '', text4 = ''] = lines
      player.moveTo({ x: at[0] + 2, y: 64, z: at[2] })
      plot.clients[player.name].send('update_sign', { location: point(at), isFrontText, text1, text2, text3, text4 })
      plot.testbed.tick()
    },
    /** What their client was last told of the sign. */
    signSeenBy({ name }) {
      plot.testbed.tick()
      return nbt.simplify(plot.clients[name].packets('tile_entity_data').at(-1).nbtData)
    },
  }
}
