import { SECOND } from '../../../src/core/time'
import { LADDER } from '../../../src/game/raids/ladder'
import { requestFloor } from '../../../src/game/raids/request'
import { runsIn } from '../../../src/game/runs/runs'
import { build, expectAtHub, loot, plus, raid, standOn, takePortal } from '../../support/raiding'
import { carried, click, Testbed } from '../../support/testbed'

describe('the ladder', () => {
  test('a descent banks the loot, unlocks the next floor and starts it', async () => {
    const { testbed, ada, floor, run } = await raid({ floor: '0 1 7' })
    await standOn(testbed, ada, floor.plan.portals.find(({ kind }) => kind === 'descent').at)
    testbed.tick(3 * SECOND)
    expect(ada.chat.at(-1)).toBe('This portal is shut while Gate Hound lives.')
    const finds = await loot(testbed, ada)
    await takePortal(testbed, ada, 'descent')
    expect([run.encounter.name, ada.player.mode, testbed.game.worlds.size]).toEqual([
      'Mossgrown Wilds 2',
      'adventure',
      2,
    ])
    await testbed.say(ada, '/kill')
    testbed.restart({ how: 'stop' })
    const back = await testbed.join()
    expect([LADDER.of(back.player).floorsCleared, carried(back)]).toEqual([1, expect.objectContaining(plus({}, finds))])
  })

  test('a boss floor clears its biome, and the last one leads home', async () => {
    const { testbed, ada, run } = await raid({ floor: '0 5 1' })
    LADDER.of(ada.player).floorsCleared = 4
    await takePortal(testbed, ada, 'descent')
    expect(ada.chat).toContain('Mossgrown Wilds is cleared! Frostbound Hold 1 is unlocked.')
    run.request = requestFloor(testbed.game, { biome: 2, floor: 5 })
    await takePortal(testbed, ada, 'descent')
    expectAtHub(testbed, ada)
  })

  test('locks floors to players, in the command and in the menu at the gate, and can be reset', async () => {
    const testbed = new Testbed()
    const bob = await testbed.join('Bob', { isOperator: false })
    LADDER.of(bob.player).floorsCleared = 1
    expect(await testbed.say(bob, '/cs raid 0 3')).toEqual([expect.stringContaining('is locked')])
    expect(await testbed.say(bob, '/cs raid 0 1 5')).toEqual(['Only an operator can choose the seed'])
    expect(await testbed.say(bob, '/cs raid 3 1')).toEqual([expect.stringContaining('no such floor')])
    testbed.fill('lodestone', [2, 65, 0])
    const press = async (...slots) => {
      bob.send('block_place', { hand: 0, location: { x: 2, y: 65, z: 0 }, direction: 1, sequence: 1 })
      for (const slot of slots) {
        await testbed.settle()
        click(bob, slot)
      }
      await build(testbed)
    }
    bob.player.inventory.slots[0] = { item: 'fur_hood', count: 1 }
    await press(2)
    bob.send('use_item', { hand: 0, sequence: 2 })
    testbed.tick()
    expect(bob.player.inventory.worn).toEqual([])
    expect(runsIn(testbed.game).all).toEqual([])
    await press(26, 11)
    expect(LADDER.of(bob.player).floorsCleared).toBe(0)
    await press(8)
    expect(runsIn(testbed.game).of(bob.player).encounter.name).toBe('Training Grounds')
  })
})
