import { HOUR } from '../../../src/core/time'
import { farm, RANDOM_TICK } from './support'

const FIELD = [56, 8]
const AWAY = [900, 64, 0]

test('rows on wet farmland gain an age in one random tick of three', async () => {
  const { land } = await farm()
  const crops = [FIELD, [72, 8], [56, -8]].flatMap((middle) => land.sowField(middle))
  land.pass(6 * RANDOM_TICK)
  const inner = crops.filter(([x, , z]) => [x, z].every((along) => Math.abs((along & 15) - 8) < 4))
  const mean = inner.reduce((sum, at) => sum + land.ageAt(at), 0) / inner.length
  expect(Math.abs(mean - 2)).toBeLessThan(0.3)
})

test('a field comes out the same whether it is watched, left, visited again and again, or killed', async () => {
  const outcome = async (spend) => {
    const { land, ada } = await farm()
    const crops = land.sowField(FIELD)
    const end = land.game.now + 12_000
    await spend(land, ada)
    // With the clock stopped, the last ticks add nothing.
    land.game.now = end
    land.game.gamerules.randomTickSpeed = 0
    land.catchUp()
    return crops.map((at) => land.ageAt(at))
  }
  const watched = await outcome(async (land) => [1, 2, 3].forEach(() => land.pass(3000)))
  const visited = await outcome(async (land, ada) => {
    for (let visit = 0; visit < 2; visit++) {
      await land.goTo(ada, AWAY)
      expect(land.nameAt([56, 64, 9])).toBe('barrier')
      land.pass(4000)
      await land.goTo(ada, [60, 64, 0])
      land.tick(2)
    }
  })
  const killed = await outcome(async (land) => {
    land.game.now += 6000
    land.tick(1)
    land.server.save()
    land.pass(3000)
    land.restart({ how: 'crash' })
    await land.arrive('Ada')
  })
  expect(new Set(watched).size).toBeGreaterThan(4)
  expect(visited).toEqual(watched)
  expect(killed).toEqual(watched)
})

test('a long absence is made up for over several ticks, and a seed planted meanwhile gains nothing', async () => {
  const { land } = await farm()
  const crops = land.sowField(FIELD)
  land.game.now += 1000 * HOUR
  land.tick()
  expect(Math.max(...crops.map((at) => land.ageAt(at)))).toBe(1)
  land.put('potatoes', crops[0])
  land.catchUp()
  expect(crops.map((at) => land.ageAt(at))).toEqual([0, ...Array(crops.length - 1).fill(7)])
})

test('time spent at a randomTickSpeed of 0 is never made up for, and a high one is felt at once', async () => {
  const { land, ada } = await farm()
  const crops = land.sowField(FIELD)
  const setSpeed = (speed) => {
    land.server.runConsoleLine(`gamerule randomTickSpeed ${speed}`)
    land.tick()
  }
  await land.goTo(ada, AWAY)
  setSpeed(0)
  land.pass(HOUR)
  land.restart()
  setSpeed(1)
  await land.arrive('Ada')
  land.catchUp()
  expect(crops.filter((at) => land.ageAt(at) > 0)).toEqual([])
  setSpeed(4096)
  land.tick(100)
  expect(crops.filter((at) => land.ageAt(at) < 7)).toEqual([])
})

test('wild plants are left alone, but the crops of an imported world grow', async () => {
  const { land } = await farm()
  land.fill('sand', [50, 63, 2])
  land.fill('cactus', [50, 64, 2])
  land.fill('dirt', [52, 63, 2])
  land.tick(50)
  land.pass(HOUR)
  expect([land.nameAt([50, 65, 2]), land.nameAt([52, 63, 2]), land.fields]).toEqual(['air', 'dirt', []])

  land.fill('farmland', [54, 63, 2])
  land.fill('wheat', [54, 64, 2])
  land.tick(10)
  land.pass(20 * HOUR)
  expect(land.ageAt([54, 64, 2])).toBe(7)
})

test("a field that is owed much does not hold up another's", async () => {
  const { land } = await farm()
  land.put('glass', [64, 66, -16], [79, 66, -1])
  land.put('dirt', [64, 63, -16], [79, 63, -1])
  land.put('birch_sapling[stage=1]', [64, 64, -16], [79, 64, -1])
  land.game.now += HOUR
  const [crop] = land.sowField(FIELD)
  land.game.now += 10 * HOUR
  expect(land.tickUntil(() => land.ageAt(crop) === 7, 60)).toBeLessThan(Infinity)
})
