import { MINUTE, SECOND } from '../../../src/core/time'
import { BODY } from '../../../src/game/survival/body'
import { HUNGER } from '../../../src/game/survival/hunger'
import { setSky, skyOver, spellOf } from '../../../src/game/weather/skies'
import { buildingSite } from '../../support/building'

const HERE = { x: 40.5, z: 8.5 }

async function drop({ testbed, ada }, height) {
  await testbed.say(ada, `/tp 40.5 ${64 + height} 8.5`)
  for (let y = 64 + height - 0.5; y >= 64; y -= 0.5) ada.send('position', { ...HERE, y, onGround: y === 64 })
  await testbed.settle()
}

function eat({ testbed, ada, hold }, item, ticks = 33) {
  hold(item)
  ada.send('use_item', { hand: 0, sequence: 1 })
  testbed.tick(ticks)
}

describe('falls', () => {
  test.each([
    [3, 'stone', 0],
    [4, 'stone', 1],
    [13, 'stone', 10],
    [13, 'hay_block', 2],
  ])('%d blocks on to %s cost %d', async (height, ground, damage) => {
    const site = await buildingSite()
    site.testbed.fill(ground, [40, 63, 8])
    await drop(site, height)
    expect(20 - site.player.health).toBe(damage)
  })

  test.each(['water', 'ladder'])('%s breaks one', async (block) => {
    const site = await buildingSite()
    site.testbed.fill(block, [40, 64, 8])
    await drop(site, 20)
    expect(site.ada.harms).toEqual([])
  })

  test('logging out in mid-air does not', async () => {
    const { testbed, ada } = await buildingSite()
    await testbed.say(ada, '/tp 40.5 75 8.5')
    ada.send('position', { ...HERE, y: 65, onGround: false })
    testbed.tick()
    expect(await testbed.say(ada, '/cs leave')).toEqual(['You cannot leave while you fall or burn'])
    testbed.leave(ada)
    const back = await testbed.join()
    back.send('position', { ...HERE, y: 64, onGround: true })
    await testbed.settle()
    expect([back.harms, back.player.health]).toEqual([['fall'], 12])
  })
})

test('breath lasts 15 seconds, then costs a heart a second, unless one can breathe water', async () => {
  const { testbed, ada } = await buildingSite()
  testbed.fill('water', [40, 64, 8], [40, 66, 8])
  expect(testbed.tickUntil(() => ada.harms.length > 0, MINUTE)).toBe(16 * SECOND)
  expect(ada.metadata(ada.entityId, 'air_supply')).toBeLessThanOrEqual(0)
  testbed.tick(2 * SECOND)
  await testbed.say(ada, '/effect give @s water_breathing')
  testbed.tick(5 * SECOND)
  expect(ada.harms).toEqual(['drown', 'drown', 'drown'])
})

test('a swimmer lies flat, and so is under water just below its surface', async () => {
  const { testbed, ada, player } = await buildingSite()
  testbed.fill('water', [40, 64, 8], [40, 66, 8])
  ada.send('entity_action', { actionId: 'start_sprinting' })
  for (const y of [64, 65, 66]) ada.send('position', { ...HERE, y, onGround: false })
  testbed.tick(SECOND)
  expect(BODY.of(player).breath).toBe(280)
})

test('lava burns on after one has left it, until water puts it out', async () => {
  const { testbed, ada, player } = await buildingSite()
  testbed.game.gamerules.naturalRegeneration = false
  testbed.fill('lava', [40, 64, 8])
  testbed.tick(SECOND)
  testbed.fill('air', [40, 64, 8])
  testbed.tick(3 * SECOND)
  expect([ada.harms, player.health]).toEqual([['lava', 'lava', 'on_fire', 'on_fire', 'on_fire'], 9])
  expect(ada.metadata(ada.entityId, 'shared_flags')).toBe(1)
  testbed.fill('water', [40, 64, 8])
  testbed.tick(3 * SECOND)
  expect([player.health, ada.metadata(ada.entityId, 'shared_flags')]).toEqual([9, 0])
})

test('Fire Resistance makes lava harmless', async () => {
  const { testbed, ada, player } = await buildingSite()
  await testbed.say(ada, '/effect give @s fire_resistance')
  testbed.fill('lava', [40, 64, 8])
  testbed.tick(5 * SECOND)
  expect([ada.harms, BODY.of(player).burnsFor > 0]).toEqual([[], true])
})

describe('hunger', () => {
  test('400 blocks of sprinting cost ten points, saturation first, and walking costs none', async () => {
    const { testbed, ada } = await buildingSite()
    const pace = () => {
      for (let step = 0; step < 808; step++) {
        ada.send('position', { x: step % 2 ? 40.5 : 41, y: 64, z: 8.5, onGround: true })
        testbed.tick()
      }
      return ada.packets('update_health').at(-1)
    }
    expect(pace()).toMatchObject({ food: 20, foodSaturation: 5 })
    ada.send('entity_action', { actionId: 'start_sprinting' })
    expect(pace()).toMatchObject({ food: 15, foodSaturation: 0 })
  })

  test('only the well fed heal, and starving stops at half a heart', async () => {
    const { testbed, player } = await buildingSite()
    const healthAfter = (food) => {
      Object.assign(HUNGER.of(player), { food, saturation: 0 })
      player.health = 5
      testbed.tick(24 * SECOND)
      return player.health
    }
    expect([17, 0, 20].map(healthAfter)).toEqual([5, 1, 9])
  })

  test('a meal takes time, needs an appetite, and leaves its bowl', async () => {
    const site = await buildingSite()
    const { testbed, ada, player, loot } = site
    eat(site, 'bread')
    expect(loot()).toEqual({ bread: 1 })
    HUNGER.of(player).food = 10
    eat(site, 'bread', 20)
    site.sendDig(5, [0, 0, 0])
    testbed.tick(20)
    expect([loot(), HUNGER.of(player).food]).toEqual([{ bread: 1 }, 10])
    eat(site, 'mushroom_stew')
    expect([loot(), ada.packets('update_health').at(-1).food]).toEqual([{ bowl: 1 }, 16])
    testbed.restart()
    expect(HUNGER.of((await testbed.join()).player).food).toBe(16)
  })
})

describe('beds', () => {
  const FOOT = [42, 64, 8]

  test('one comes back to life at the bed, fed, or at the camp once the bed is gone', async () => {
    const { testbed, ada, player, place, use, dig, loot } = await buildingSite()
    const dieAndReturn = async () => {
      await testbed.say(ada, '/kill')
      ada.send('client_command', { actionId: 'perform_respawn' })
      await testbed.settle()
      return [player.x, player.z]
    }
    place('red_bed', [42, 63, 8])
    use(FOOT)
    HUNGER.of(player).food = 3
    expect([await dieAndReturn(), HUNGER.of(player).food]).toEqual([[42.5, 9.5], 20])
    dig(FOOT)
    testbed.tick(SECOND)
    expect([await dieAndReturn(), loot()]).toEqual([[0.5, 0.5], { red_bed: 1 }])
  })

  test('one whose bed was built over comes back at the camp', async () => {
    const { testbed, ada, player, place, use } = await buildingSite()
    place('red_bed', [42, 63, 8])
    use(FOOT)
    await testbed.say(ada, '/kill')
    testbed.game.island.writeBlock({ x: 42, y: 65, z: 9 }, 1)
    ada.send('client_command', { actionId: 'perform_respawn' })
    testbed.tick(2)
    expect([player.x, player.z]).toEqual([0.5, 0.5])
  })

  test('the night ends only when everyone sleeps, and the rain with it', async () => {
    const { testbed, ada, player, place, use } = await buildingSite()
    const bob = await testbed.join('Bob')
    place('red_bed', [42, 63, 8])
    use(FOOT)
    expect(player.isAsleep).toBe(false)
    testbed.game.hour = 14_000
    Object.assign(testbed.game.gamerules, { doDaylightCycle: true, doWeatherCycle: true })
    const [wet, dry] = testbed.game.content.zones
    setSky(testbed.game, wet, 'thunder')
    setSky(testbed.game, dry, 'clear', 60 * SECOND)
    use(FOOT)
    testbed.tick(10 * SECOND)
    expect(skyOver(testbed.game, wet)).toBe('thunder')
    expect([testbed.game.hour > 14_000, bob.metadata(ada.entityId, 'pose')]).toEqual([true, 2])
    testbed.leave(bob)
    testbed.tick(SECOND)
    expect([testbed.game.hour <= SECOND, ada.metadata(ada.entityId, 'pose')]).toEqual([true, 0])
    expect([skyOver(testbed.game, wet), spellOf(testbed.game, dry).ticksLeft]).toEqual(['clear', 49 * SECOND])
  })
})

test("others see a player's sneaking, sprinting, eating and swings", async () => {
  const site = await buildingSite()
  const { testbed, ada } = site
  const bob = await testbed.join('Bob')
  for (const actionId of ['start_sneaking', 'start_sprinting']) ada.send('entity_action', { actionId })
  ada.send('arm_animation')
  eat(site, 'golden_apple', 2)
  const seen = ['shared_flags', 'pose', 'living_entity_flags'].map((field) => bob.metadata(ada.entityId, field))
  expect([seen, bob.packets('animation')]).toEqual([[10, 5, 1], [{ entityId: ada.entityId, animation: 0 }]])
})
