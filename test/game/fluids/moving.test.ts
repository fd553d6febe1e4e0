import { SECOND } from '../../../src/core/time'
import { setBlock } from '../../../src/engine/world/set-block'
import { blockState } from '../../../src/minecraft/block-states'
import { buildingSite } from '../../support/building'
import { Walker } from '../../support/walker'

/** Water runs from a source, while an honest client's body holds these keys. Returns its moves, none of them corrected. */
async function meetStream({ testbed, ada, player }, [x, y, z], keys) {
  const { game } = testbed
  setBlock(game, game.island, { x, y, z }, blockState('water'), { action: 'set' })
  const [walker, before] = [new Walker(player), player.teleports]
  const moves = Array.from({ length: 12 * SECOND }, () => {
    const move = walker.step({ yaw: 0, forward: false, ...keys })
    ada.send('position', move)
    testbed.tick()
    return move
  })
  expect([player.teleports - before, ada.harms]).toEqual([0, []])
  return moves
}

test('a player whom a current carries over an edge is not set back', async () => {
  const site = await buildingSite()
  site.testbed.fill('air', [42, 62, 6], [50, 63, 10])
  const { x, y } = (await meetStream(site, [38, 64, 8], {})).at(-1)
  expect([x > 42, y]).toEqual([true, 62])
})

test('nor is one who swims up a waterfall as it comes down', async () => {
  const moves = await meetStream(await buildingSite(), [40, 76, 8], { jump: true })
  expect(Math.max(...moves.map(({ y }) => y))).toBeGreaterThan(72)
})

test.each([
  ['water_bucket', false],
  ['bucket', true],
])('a fall that ends with the use of a %s hurts: %s', async (item, hurts) => {
  const { testbed, ada, player, hold } = await buildingSite()
  await testbed.say(ada, '/tp 40.5 76 8.5')
  hold(item)
  const walker = new Walker(player)
  for (let tick = 0, isUsed = false; tick < 2 * SECOND; tick++) {
    const move = walker.step({ yaw: 0, forward: false })
    ada.send('position', move)
    if (!isUsed && (isUsed = move.y < 66.5)) ada.send('use_item', { hand: 0, sequence: 1, rotation: { x: 0, y: 90 } })
    testbed.tick()
  }
  expect([player.y, ada.harms.length > 0]).toEqual([64, hurts])
})
