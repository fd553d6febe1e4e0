import { blockOf, offset } from '../../../src/core/geometry'
import { HOUR, SECOND } from '../../../src/core/time'
import { applyInput } from '../../../src/engine/inputs'
import { blockWorkIn } from '../../../src/engine/world/block-work'
import { setBlock } from '../../../src/engine/world/set-block'
import { blockName, blockState } from '../../../src/minecraft/block-states'
import { ADA, oldWorld } from '../../support/saved-worlds'
import { shipped, Testbed } from '../../support/testbed'
import { play } from '../waves/support'

test('in a stage, buckets, hoes and bone meal change nothing and cost nothing', async () => {
  const { testbed, ada } = await play(shipped)
  const { game } = testbed
  const { player } = ada
  const { world, inventory } = player
  const at = blockOf(offset(player, 0, -1, 0))
  const changes = []
  game.events.during('blockChanged', (change) => changes.push(change.cause))
  player.pitch = 90
  for (const item of ['water_bucket', 'lava_bucket', 'iron_hoe', 'bone_meal', 'bucket']) {
    world.writeBlock(at, blockState(item === 'bucket' ? 'water' : 'grass_block'))
    inventory.slots[inventory.heldSlot] = { item, count: 1 }
    const hit = { at, face: 'up', cursor: { x: 0.5, y: 1, z: 0.5 } }
    applyInput(game, player, { type: 'useBlock', hand: 'main', hit })
    applyInput(game, player, { type: 'useItem', hand: 'main' })
    expect(inventory.held).toEqual({ item, count: 1 })
  }
  expect([world === game.island, changes]).toEqual([false, []])
})

test.each([1, 2])(
  'in a world of schema %d nothing moves by itself, and a flow and a crop outlive a kill',
  async (schema) => {
    const testbed = new Testbed(undefined, (folder) => oldWorld(schema, folder))
    const join = () => testbed.join('Ada', { uuid: ADA })
    const { player } = await join()
    testbed.tick(SECOND)
    expect(blockWorkIn(testbed.game.island).all).toEqual([])

    const well = { ...blockOf(player), y: 250 }
    const crop = offset(well, -3, 1, 0)
    const set = (block, at) => setBlock(testbed.game, testbed.game.island, at, blockState(block), { action: 'set' })
    set('stone', offset(well, 0, -1, 0))
    set('water', well)
    set('farmland', offset(crop, 0, -1, 0))
    set('wheat', crop)
    testbed.server.save()
    testbed.restart({ how: 'crash' })
    await join()
    const { game } = testbed
    game.now += 20 * HOUR
    testbed.tick(3 * SECOND)
    expect(blockName(game.island.blockHolding(offset(well, 1, -3, 0)))).toBe('water')
    expect(game.island.blockHolding(crop)).toBe(blockState('wheat[age=7]'))
  },
)
