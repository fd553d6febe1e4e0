import { distance, flatDistance } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { fits } from '../../../src/engine/motion/collision'
import { registry } from '../../../src/minecraft/registry'
import { dealLines } from '../../../src/zones/dealing'
import { hit, shipped, Testbed } from '../../support/testbed'

async function scene() {
  const testbed = new Testbed()
  // Away from the scene, which its spawn protection would calm.
  testbed.game.island.spawn = { x: 0.5, y: 64, z: -40.5 }
  const ada = await testbed.join()
  await testbed.say(ada, '/tp 0 64 0')
  return { testbed, ada }
}

function watch(testbed, flyer, ticks) {
  return Array.from({ length: ticks }, () => {
    testbed.tick()
    const { position, onGround, world, size, flight } = flyer
    return { ...position, onGround, phase: flight.phase, isClear: fits(world, size, flyer) }
  })
}

describe('a flyer', () => {
  test('circles, swoops, lands and takes off again', async () => {
    const { testbed } = await scene()
    const home = { x: 20, y: 69, z: 0 }
    const path = watch(testbed, testbed.summon('bumblet', 4, [20, 69, 0]), 50 * SECOND)
    const during = (wanted) => path.filter(({ phase }) => phase === wanted)
    const phases = path.map(({ phase }) => phase).filter((phase, i, all) => phase !== all[i - 1])
    expect(phases.slice(0, 6)).toEqual(['circling', 'swooping', 'circling', 'landing', 'perched', 'circling'])
    expect(new Set(during('circling').map(({ x, z }) => `${x > home.x} ${z > home.z}`)).size).toBe(4)
    expect(Math.max(...path.map((place) => flatDistance(place, home)))).toBeLessThan(9)
    expect(Math.min(...during('swooping').map(({ y }) => y))).toBeLessThan(65.5)
    expect(during('perched').filter(({ y, onGround }) => y === 64 && onGround).length).toBeGreaterThan(7 * SECOND)
    const landedAt = path.findIndex(({ onGround }) => onGround)
    expect(Math.max(...path.slice(landedAt).map(({ y }) => y))).toBeGreaterThan(67)
  })

  test('keeps flying in a low cave, clear of its rock', async () => {
    const { testbed } = await scene()
    testbed.fill('air', [2, 50, 2], [12, 54, 12])
    const path = watch(testbed, testbed.summon('bumblet', 4, [7, 52, 7]), 30 * SECOND)
    expect(path.every(({ isClear }) => isClear)).toBe(true)
    expect(path.slice(1).reduce((sum, place, i) => sum + distance(place, path[i]), 0)).toBeGreaterThan(30)
  })

  test('does not land on water', async () => {
    const { testbed } = await scene()
    testbed.fill('water', [2, 62, -14], [30, 63, 14])
    const path = watch(testbed, testbed.summon('gullip', 6, [16, 69, 0]), 40 * SECOND)
    expect(path.filter(({ y, phase }) => y < 64 || phase === 'perched')).toEqual([])
  })

  test('comes down to fight, where a walker with short moves beats it', async () => {
    const { testbed, ada } = await scene()
    await testbed.say(ada, '/cs creature @s mossling 3')
    testbed.tick(SECOND)
    const gull = testbed.summon('gullip', 2, [2, 68.5, 0.5])
    hit(ada, gull)
    expect(testbed.tickUntil(() => !gull.isAlive, MINUTE)).toBeLessThan(MINUTE)
    expect(ada.chat.join()).toContain('Mossling gained')
  })
})

describe('near a player', () => {
  test.each([
    ['tuftle', 'runs', (wild, player) => distance(wild, player) > 7],
    ['baabble', 'stands and stares', (wild) => wild.x === 5.5 && wild.yaw === 90],
    ['scruffle', 'attacks', (wild, player) => wild.target === player],
  ])('a %s %s', async (line, _, isAsExpected) => {
    const { testbed, ada } = await scene()
    ada.player.isSprinting = true
    const wild = testbed.summon(line, 2, [5.5, 64, 0.5])
    testbed.tick(2 * SECOND)
    expect(isAsExpected(wild, ada.player)).toBe(true)
  })

  test('who sneaks, nothing stirs', async () => {
    const { testbed, ada } = await scene()
    ada.player.isSneaking = true
    const wolf = testbed.summon('scruffle', 2, [5.5, 64, 0.5])
    testbed.tick(2 * SECOND)
    expect(wolf.target?.name).toBeUndefined()
  })
})

test('one that is left in peace heals, and forgets who hurt it', async () => {
  const { testbed, ada } = await scene()
  const sheep = testbed.summon('baabble', 5, [40, 64, 0])
  damage(testbed.game, sheep, 2, { type: 'player_attack', attacker: ada.player })
  testbed.tick(25 * SECOND)
  expect([sheep.health, sheep.mainOpponent]).toEqual([sheep.profile.maxHealth, undefined])
})

test.each(['button_isle', 'southwold', 'westmarch', 'eastvale'])('every line of %s often leaves food', (id) => {
  const { signature_drops } = shipped.zones.find((zone) => zone.id === id)
  for (const { drops } of dealLines(shipped).get(id)) {
    const food = [...drops, ...signature_drops].filter(({ item }) => item in registry.foodsByName)
    expect(food.reduce((none, { chance }) => none * (1 - chance), 1)).toBeLessThanOrEqual(0.5)
  }
  expect(signature_drops.map(({ item }) => item)).toEqual(expect.arrayContaining(['white_wool', 'leather']))
})
