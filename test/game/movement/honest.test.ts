import { Random } from '../../../src/core/random'
import { SECOND } from '../../../src/core/time'
import { describeState } from '../../../src/minecraft/block-states'
import { registry } from '../../../src/minecraft/registry'
import { buildingSite } from '../../support/building'
import { raid } from '../../support/raiding'
import { Testbed } from '../../support/testbed'
import { Walker } from '../../support/walker'

const OBSTACLES = `stone stone stone oak_slab oak_stairs oak_fence oak_fence_gate cobblestone_wall glass_pane oak_door
  oak_trapdoor ladder vine water water lava cobweb snow white_carpet dirt_path soul_sand honey_block slime_block blue_ice
  chest red_bed cactus bamboo pointed_dripstone scaffolding lily_pad big_dripleaf lantern bubble_column cauldron`.split(
  /\s+/,
)
const HALF_COURSE = 12

/** Any state of any of the obstacles, heaped at random. */
function buildCourse({ strips }, random) {
  for (let heap = 0; heap < 300; heap++) {
    const { minStateId, maxStateId } = registry.blocksByName[random.pick(OBSTACLES)]
    const [x, z] = [0, 0].map(() => random.int(-HALF_COURSE, HALF_COURSE))
    const y = random.pick([63, 64, 64, 64, 65, 66])
    const top = y + random.pick([0, 0, 0, 1, 5])
    if (x !== 0 || z !== 0) strips.fill(describeState(random.int(minStateId, maxStateId)), [x, y, z], [x, top, z])
  }
}

/** Keys as a restless player presses them, turning back wherever `isAstray`. */
function* roam(walker, random, ticks, isAstray = () => false) {
  let keys
  for (let tick = 0; tick < ticks; tick++) {
    const { x, z } = walker.state.pos
    if (tick % 10 === 0) {
      const yaw = isAstray({ x, z }) ? Math.atan2(x, z) : random.int(0, 628) / 100
      keys = { yaw, sprint: random.chance(0.7), jump: random.chance(0.6), sneak: random.chance(0.1) }
    }
    yield walker.step(keys)
  }
}

/** Sends a move a tick, over a line that stalls for `stall()` ticks at a time. Returns how often it was corrected. */
function playWithLag(testbed, client, moves, stall) {
  const before = client.player.teleports
  const held = []
  let last
  for (let due = 0, tick = 0; (last = moves[tick]); tick++) {
    held.push(last)
    if (tick >= due) {
      for (const move of held.splice(0)) client.send('position', move)
      due = tick + stall()
    }
    testbed.tick()
  }
  for (const move of held) client.send('position', move)
  const { x, y, z } = moves.at(-1)
  testbed.tickUntil(() => client.session.inbox.waiting.length === 0, 60 * SECOND)
  expect(client.player.position).toEqual({ x, y, z })
  return client.player.teleports - before
}

const fitfully = (random) => () => (random.chance(0.02) ? random.int(SECOND, 5 * SECOND) : random.int(0, 3))

test.each([
  [1, {}],
  [2, {}],
  [3, {}],
  [4, { speed: 2, jumpBoost: 2 }],
  [5, { slowFalling: 1 }],
])('obstacle course %d, with %j and lag, is never corrected', async (seed, effects) => {
  const random = Random.seeded(seed)
  const testbed = new Testbed()
  buildCourse(testbed, random)
  const ada = await testbed.join()
  await testbed.say(ada, '/effect give @s resistance infinite 4')
  for (const [effect, level] of Object.entries(effects))
    await testbed.say(ada, `/effect give @s ${effect.replace(/[A-Z]/, '_$&')} infinite ${level - 1}`)
  const heights = new Set()
  for (let attempt = 0; attempt < 4; attempt++) {
    await testbed.say(ada, `/tp ${attempt * 4 - 6} 75 ${attempt * 4 - 6}`)
    const isAstray = ({ x, z }) => Math.hypot(x, z) > HALF_COURSE
    const moves = [...roam(new Walker(ada.player, effects), random, 20 * SECOND, isAstray)]
    for (const { y, onGround } of moves) if (onGround) heights.add(y)
    expect(playWithLag(testbed, ada, moves, fitfully(random))).toBe(0)
  }
  expect(heights.size).toBeGreaterThan(3)
})

test('nor is a roam of a raid floor', async () => {
  const { testbed, ada } = await raid()
  const random = Random.seeded(1)
  const moves = [...roam(new Walker(ada.player), random, 60 * SECOND)]
  expect(playWithLag(testbed, ada, moves, fitfully(random))).toBe(0)
})

test('nor 29 seconds of sprinting and jumping along ice that arrive at once', async () => {
  const testbed = new Testbed()
  testbed.strips.fill('blue_ice', [-20, 63, -20], [20, 63, 20])
  const ada = await testbed.join()
  const walker = new Walker(ada.player)
  const moves = Array.from({ length: 29 * SECOND }, (_, tick) =>
    walker.step({ yaw: tick / 25, sprint: true, jump: true }),
  )
  expect(playWithLag(testbed, ada, moves, () => Infinity)).toBe(0)
})

test('nor a bounce on slime, from high up', async () => {
  const { testbed, ada } = await buildingSite()
  testbed.fill('slime_block', [40, 63, 8])
  await testbed.say(ada, '/tp 40.5 120 8.5')
  const walker = new Walker(ada.player)
  const moves = Array.from({ length: 15 * SECOND }, () => walker.step({ yaw: 0, forward: false }))
  expect(Math.max(...moves.slice(3 * SECOND).map(({ y }) => y))).toBeGreaterThan(80)
  expect([playWithLag(testbed, ada, moves, () => 0), ada.harms]).toEqual([0, []])
})

test('nor a walk into a tunnel whose digging arrives with it', async () => {
  const { testbed, ada, player, sendDig, hold } = await buildingSite()
  testbed.fill('stone', [41, 64, 8], [46, 65, 8])
  hold('iron_pickaxe')
  const before = player.teleports
  for (let x = 41; x <= 46; x++) {
    for (const y of [64, 65]) for (const status of [0, 2]) sendDig(status, [x, y, 8])
    for (const along of [-0.2, 0, 0.2, 0.5]) ada.send('position', { x: x + along, y: 64, z: 8.5, onGround: true })
  }
  testbed.tick(10 * SECOND)
  expect([player.x, player.teleports - before]).toEqual([46.5, 0])
})

test('and digs that arrive at once are each made with the tool that was in hand', async () => {
  const { testbed, ada, player, sendDig, hold, loot } = await buildingSite()
  testbed.fill('stone', [41, 64, 7], [41, 65, 9])
  hold('iron_pickaxe')
  const before = player.teleports
  for (const z of [7, 9, 8]) for (const y of [64, 65]) for (const status of [0, 2]) sendDig(status, [41, y, z])
  ada.send('held_item_slot', { slotId: 8 })
  ada.send('position', { x: 41.5, y: 64, z: 8.5, onGround: true })
  testbed.tick(5 * SECOND)
  expect([loot().cobblestone, player.x, player.teleports - before]).toEqual([6, 41.5, 0])
})
