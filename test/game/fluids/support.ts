import { applyInput } from '../../../src/engine/inputs'
import { blockWorkIn } from '../../../src/engine/world/block-work'
import { setBlock } from '../../../src/engine/world/set-block'
import { blockState } from '../../../src/minecraft/block-states'
import { isAir } from '../../../src/minecraft/block-traits'
import { fluidIn } from '../../../src/minecraft/fluids'
import { Plot, point } from '../history/support'

/** A plot on which players use buckets. The ground's top is at y 63. */
export class Wetland extends Plot {
  get waiting() {
    return blockWorkIn(this.game.island).all
  }

  /** As a plugin would, in a player's name or in nobody's. */
  set(block, at, player?) {
    setBlock(this.game, this.game.island, point(at), blockState(block), { action: 'set', by: player?.uuid })
  }

  /** Looks straight down on a block, and uses the first such bucket that they carry. */
  useBucket(player, item, [x, y, z]) {
    const { inventory } = player
    inventory.heldSlot = inventory.slots.findIndex((stack) => stack?.item === item)
    player.moveTo({ x: x + 0.5, y: y + 1.2, z: z + 0.5 })
    player.pitch = 90
    applyInput(this.game, player, { type: 'useItem', hand: 'main' })
    player.moveTo(this.spotOf(player.name))
  }

  /** Gives them the full bucket first. */
  pour(player, kind, at) {
    this.give(player, `${kind}_bucket`)
    this.useBucket(player, `${kind}_bucket`, at)
  }

  /** Ticks until nothing is left to do. */
  rest() {
    expect(this.testbed.tickUntil(() => this.waiting.length === 0, 3000)).toBeLessThan(Infinity)
  }

  /** From west to east: `S` for a source, `|` for falling fluid, else its amount, `.` for air and `#` for a block. */
  row([x, y, z], length) {
    return Array.from({ length }, (_, step) => {
      const state = this.game.island.blockAt(x + step, y, z)
      const fluid = fluidIn(state)
      if (!fluid) return isAir(state) ? '.' : '#'
      return fluid.isSource ? 'S' : fluid.isFalling ? '|' : fluid.amount
    }).join('')
  }
}

export async function wetland(content?) {
  const land = new Wetland(content)
  const [ada, bob] = await land.join('Ada', 'Bob')
  return { land, ada, bob, testbed: land.testbed }
}
