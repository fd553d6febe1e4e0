import { groundItemsIn } from '../../src/engine/items/ground-item'
import { blockName, describeState } from '../../src/minecraft/block-states'
import { DIRECTIONS } from '../../src/minecraft/directions'
import { carried, Testbed } from './testbed'

const point = ([x, y, z]) => ({ x, y, z })

/** A player in survival at 40 64 8, clear of the camp, facing south. */
export async function buildingSite() {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await testbed.say(ada, '/tp 40.5 64 8.5')
  await testbed.settle()
  const { inventory } = ada.player
  const site = {
    testbed,
    ada,
    player: ada.player,
    nameAt: (at) => blockName(testbed.game.island.blockHolding(point(at))),
    stateAt: (at) => describeState(testbed.game.island.blockHolding(point(at))),
    /** Carried, and lying about. */
    loot: () =>
      carried(
        ada,
        [...groundItemsIn(testbed.game.island)].map(({ stack }) => stack),
      ),
    hold(item, count = 1) {
      inventory.slots[inventory.heldSlot] = item && { item, count }
    },
    sendDig: (status, at) => ada.send('block_dig', { status, location: point(at), sequence: 1 }),
    /** Claims to be done at once, and returns the ticks that the server took over it. */
    dig(at, most = 400) {
      const before = site.stateAt(at)
      site.sendDig(0, at)
      site.sendDig(2, at)
      return testbed.tickUntil(() => site.stateAt(at) !== before, most)
    },
    use(at, face = 'up', { cursorY = 0.5, hand = 0 } = {}) {
      const cursor = { cursorX: 0.5, cursorY, cursorZ: 0.5 }
      ada.send('block_place', {
        hand,
        location: point(at),
        direction: DIRECTIONS.indexOf(face),
        ...cursor,
        sequence: 1,
      })
      testbed.tick()
    },
    place(item, at, face?, options?) {
      site.hold(item)
      site.use(at, face, options)
    },
  }
  return site
}
