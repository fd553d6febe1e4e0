import fc from 'fast-check'
import { areaOfBounds, boundsContain } from '../../../src/core/bounds'
import { sumOf } from '../../../src/core/collections'
import { HOUR } from '../../../src/core/time'
import { countUnclaimedBlocks } from '../../../src/game/claims/owning'
import { planClaim, planGrowth } from '../../../src/game/claims/planning'
import { makeClaim, propertyIn } from '../../../src/game/claims/property'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { SIDES } from '../../../src/minecraft/directions'
import { Island } from '../../../src/world/island/island'
import { trailPoints } from '../../../src/world/island/trails'
import { CHEST, HOME, homestead, point, Village, withClaimRules } from './support'

const EAST = 270

test('a claim grows the way that its owner faces, as far as an allowance that grows with play', async () => {
  const { village, ada, bob } = await homestead()
  await village.goTo(ada, CHEST, EAST)
  expect(await village.say(bob, '/cs claim grow')).toEqual([expect.stringContaining('Stand in a claim of yours')])
  expect(await village.say(ada, '/cs claim grow 20')).toEqual([
    expect.stringContaining('takes 300 blocks of your allowance, and 175 are left'),
  ])
  ada.player.playtime = HOUR
  await village.say(ada, '/cs claim grow 20')
  expect(village.claimAt([87, 64, 0]).bounds).toEqual({ ...HOME, maxX: 88 })
  expect(await village.say(ada, '/cs claim')).toContain('You have claimed 525 of the 600 blocks in your allowance.')

  await village.say(ada, '/cs claim abandon 1')
  expect([await village.place(bob, 'dirt', [62, 64, 2]), await village.use(bob, CHEST)]).toEqual(['dirt', undefined])
})

test("a claim is cut back to leave a lane by its neighbour, and takes in nobody else's container", async () => {
  const { village, ada, bob } = await homestead()
  await village.place(ada, 'furnace', [75, 64, 5])
  await village.place(bob, 'chest', [70, 64, 0])
  expect(bob.chat.at(-1)).toContain(
    "That is yours, but the land round it is not claimed. It is too close to Ada's claim",
  )
  await village.place(bob, 'chest', [75, 64, 0])
  expect(village.claimAt([75, 64, 0]).bounds).toEqual({ minX: 72, maxX: 83, minZ: -7, maxZ: 4 })
  expect(await village.say(bob, '/cs claim grow 1')).toEqual([
    expect.stringContaining("Ada's container or bed at 75 64 5"),
  ])
})

test('however many accounts claim and grow, all open land stays joined to the camp and the guardian', async () => {
  const village = new Village()
  const { game } = village
  const land = { minX: -70, maxX: 70, minZ: -70, maxZ: 130 }
  const place = fc.record({
    x: fc.integer({ min: -60, max: 60 }),
    y: fc.constant(64),
    z: fc.integer({ min: -60, max: 120 }),
  })
  for (const [index, at] of fc.sample(place, { seed: 1, numRuns: 600, unbiased: true }).entries()) {
    const alt = { uuid: `alt-${index}`, name: 'Alt', playtime: 100 * HOUR }
    let plan = planClaim(game, alt, at, 'asked')
    for (const side of [...SIDES, ...SIDES, undefined]) {
      if (!plan.bounds) break
      makeClaim(game, alt, plan.bounds)
      const claim = propertyIn(game).claimAt(at)
      const grown = side && planGrowth(game, alt, claim, side, 1)
      if (!side) break
      propertyIn(game).removeClaim(claim)
      if (grown.bounds) plan = grown
    }
  }
  const claimed = sumOf(propertyIn(game).claimsIn(land), ({ bounds }) => areaOfBounds(bounds))
  const reached = new Map([['0 0', [0, 0]]])
  for (const [x, z] of reached.values()) {
    for (const next of [
      [x + 1, z],
      [x - 1, z],
      [x, z + 1],
      [x, z - 1],
    ]) {
      const at = point([next[0], 64, next[1]])
      if (boundsContain(land, at) && !propertyIn(game).claimAt(at)) reached.set(next.join(' '), next)
    }
  }
  expect(claimed).toBeGreaterThan(8000)
  expect(reached.size).toBe(areaOfBounds(land) - claimed)
  expect(['25 25', '0 80', '17 97'].map((key) => reached.has(key))).toEqual([true, true, true])
})

test("nobody can claim a trail, or the land over a cave's guardian", async () => {
  const village = new Village()
  village.game.trails = trailPoints(1)
  const { player } = await village.arrive('Ada')
  const { spot } = guardiansIn(village.game).posts.find(({ zone }) => zone.cave)
  const planAt = (at) => planClaim(village.game, player, at, 'asked').refusal
  expect(planAt({ ...spot, y: 64 })).toBe("It is too close to a guardian's ground.")
  const island = new Island(1)
  const bridge = [100, 133, 170].flatMap((z) => [-3, 0, 3].map((x) => ({ x, y: 64, z })))
  expect(new Set(bridge.map(planAt))).toEqual(new Set(['It is too close to a trail.']))
  expect(trailPoints(1).filter(({ x, z }) => island.trails.distance(x, z) > 0.01)).toEqual([])
})

test('a claim onto which a guardian moves opens a way to it, and is whole again when it leaves', async () => {
  const { village, ada, bob } = await homestead()
  const { game } = village
  const { data } = game.layout
  const [zone] = Object.keys(data.sites)
  game.reload(game.content, {
    ...data,
    sites: { ...data.sites, [zone]: { ...data.sites[zone], guardian: point([80, 64, 0]) } },
  })
  expect([await village.dig(bob, [65, 63, 0]), await village.dig(bob, [58, 63, 0])]).toEqual(['air', 'stone'])
  expect(ada.chat.at(-1)).toContain('A guardian or the camp has moved onto a claim of yours')
  expect([await village.place(bob, 'furnace', [66, 64, 5]), countUnclaimedBlocks(game, point([66, 64, 5]))]).toEqual([
    'furnace',
    1,
  ])
  game.reload(game.content, data)
  expect(await village.dig(bob, [66, 63, 3])).toBe('stone')
})

test('owned containers cannot make a wall, outside a claim or by giving one up', async () => {
  const { village, ada, bob } = await homestead(withClaimRules({ containers_per_chunk: 2 }))
  const placed = []
  for (const x of [20, 22, 24]) placed.push(await village.place(x < 24 ? ada : bob, 'furnace', [x, 64, 5]))
  expect(placed).toEqual(['furnace', 'furnace', 'air'])
  for (const x of [56, 57]) expect(await village.place(ada, 'furnace', [x, 64, 5])).toBe('furnace')
  expect(await village.say(ada, '/cs claim abandon')).toEqual([expect.stringContaining('First take some away')])
  await village.dig(ada, [56, 64, 5])
  expect(await village.say(ada, '/cs claim abandon')).toEqual([expect.stringContaining('You gave up')])
})

test('one player cannot strew the land with containers that keep others from claiming it', async () => {
  const { village, ada, bob } = await homestead(withClaimRules({ containers_per_player: 2 }))
  const placed = []
  for (const x of [20, 30, 40, 56]) placed.push(await village.place(ada, 'furnace', [x, 64, 5]))
  expect(placed).toEqual(['furnace', 'furnace', 'air', 'furnace'])
  expect(await village.place(bob, 'furnace', [40, 64, 5])).toBe('furnace')
  expect(await village.say(ada, '/cs claim abandon')).toEqual([expect.stringContaining('First take away 2')])
})

test('bare hands get through a wall of obsidian in half a minute, though the client never says that it is done', async () => {
  const village = new Village()
  const [wall, ada] = [[20, 64, 0], await village.arrive('Ada')]
  village.fill('obsidian', wall)
  await village.goTo(ada, wall)
  ada.player.inventory.slots.fill(undefined)
  village.act(ada, { type: 'startDigging', at: point(wall) })
  expect(Math.round(village.tickUntil(() => village.nameAt(wall) === 'air', 700) / 20)).toBe(30)
})

test('a loop of commands is slowed down', async () => {
  const { village, ada, bob } = await homestead()
  jest.spyOn(village.game, 'wallClock').mockReturnValue(0)
  const heard = bob.chat.length
  for (let turn = 0; turn < 30; turn++)
    ada.send('chat_command', { command: turn % 2 ? 'cs untrust Bob' : 'cs trust Bob' })
  await village.settle()
  expect([ada.chat.filter((line) => line.includes('too many changes')).length, bob.chat.length]).toEqual([10, heard])
})

describe('a filled chest from before claims', () => {
  const OLD = [63, 64, 3]

  async function oldHome() {
    const village = new Village()
    village.fill('chest[facing=north]', OLD)
    village.fill('red_bed[facing=south,part=head]', [57, 64, 2])
    const ada = await village.arrive('Ada')
    await village.use(ada, OLD)
    ada.player.window.slots[0].put({ item: 'diamond', count: 1 })
    return { village, ada }
  }

  test('cannot be taken by a new account, with a claim or with a second half', async () => {
    const { village, ada } = await oldHome()
    await village.use(ada, [57, 64, 2])
    await village.place(ada, 'chest', CHEST)
    expect(await village.say(ada, '/cs claim new')).toEqual([expect.stringContaining("may be somebody's old home")])
    expect(await village.place(ada, 'chest', [64, 64, 3])).toBe('air')
    expect([village.claimAt(OLD), await village.use(await village.arrive('Bob'), OLD)]).toEqual([undefined, 'Chest'])
  })

  test.each(['asks', 'sleeps there'])('is claimed by one who has played, and %s', async (how) => {
    const { village, ada } = await oldHome()
    ada.player.playtime = HOUR
    await village.place(ada, 'chest', CHEST)
    expect([village.claimAt(OLD), ada.chat.at(-1)]).toEqual([undefined, expect.stringContaining('/cs claim new')])
    if (how === 'asks') await village.say(ada, '/cs claim new')
    else {
      await village.use(ada, [57, 64, 2])
      await village.place(ada, 'barrel', [60, 64, 2])
    }
    expect([await village.use(await village.arrive('Bob'), OLD), await village.use(ada, OLD)]).toEqual([
      undefined,
      'Chest',
    ])
  })
})
