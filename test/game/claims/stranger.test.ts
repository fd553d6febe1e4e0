import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { boundsContain } from '../../../src/core/bounds'
import { GroundItem, groundItemsIn } from '../../../src/engine/items/ground-item'
import { containerAt } from '../../../src/game/containers/container-blocks'
import { containersIn } from '../../../src/game/containers/containers'
import { signAt } from '../../../src/game/signs/saved-signs'
import { BED } from '../../../src/game/survival/beds'
import { DIRECTIONS } from '../../../src/minecraft/directions'
import { CHEST, HOME, homestead, point } from './support'

const SIGN = [54, 64, 1]
/** It straddles the claim's west border, which runs between x 52 and x 53. */
const HOUSE = {
  'red_bed[facing=east,part=foot]': [52, 64, -3],
  'red_bed[facing=east,part=head]': [53, 64, -3],
  'chest[facing=north,type=left]': [52, 64, -1],
  'chest[facing=north,type=right]': [53, 64, -1],
  'chest[facing=north]': [53, 64, 1],
  oak_planks: [52, 65, 2],
  'wall_torch[facing=east]': [53, 65, 2],
  'oak_fence[east=true]': [52, 64, 3],
  'oak_fence[west=true]': [53, 64, 3],
  oak_log: [52, 66, 0],
  'oak_leaves[persistent=false]': [53, 66, 0],
  sand: [53, 66, -2],
  water: [52, 63, 0],
  'oak_door[half=lower]': [55, 64, 0],
  'oak_door[half=upper]': [55, 65, 0],
  oak_trapdoor: [55, 64, 2],
  oak_fence_gate: [55, 64, -2],
  grass_block: [54, 63, 3],
  'sweet_berry_bush[age=3]': [54, 64, 3],
  oak_sign: SIGN,
  'lever[face=floor]': [54, 64, -1],
  barrel: [54, 64, -3],
  furnace: [55, 64, -3],
  crafting_table: [55, 64, 3],
}
const KIT = ['chest', 'barrel', 'sand', 'red_bed', 'oak_door', 'oak_fence', 'oak_slab', 'furnace', 'orb', 'lava_bucket']

const between = (min, max) => fc.integer({ min, max })
const anyBlock = fc.record({ x: between(50, 56), y: between(63, 67), z: between(-4, 4) })
const target = fc.oneof(anyBlock, fc.constantFrom(...Object.values(HOUSE).map(point)))
const [hand, slot, amount] = [fc.constantFrom('main', 'off'), fc.nat(45), fc.constantFrom('one', 'all')]
const stack = fc.record({ item: fc.constantFrom(...KIT), count: fc.constant(1) })
const oneOfEach = (key, fields) =>
  Object.entries(fields).map(([name, more]) => fc.record({ [key]: fc.constant(name), ...more }))

const CLICKS = {
  pick: { slot, button: fc.constantFrom('left', 'right') },
  shift: { slot: fc.nat(2) },
  swap: { slot, carried: fc.nat(8) },
  clone: { slot },
  drop: { slot, amount },
  creativeDrop: { stack },
  gather: {},
  dragStart: {},
  dragOver: { slot },
  dragEnd: { button: fc.constantFrom('left', 'right', 'middle') },
  recipe: { id: fc.constant('minecraft:stick'), makeAll: fc.boolean() },
}
const INPUTS = {
  move: { to: anyBlock, look: fc.record({ yaw: between(0, 359), pitch: between(-90, 90) }), onGround: fc.boolean() },
  sneak: { isSneaking: fc.boolean() },
  sprint: { isSprinting: fc.boolean() },
  steer: {
    steering: fc.record({ forward: between(-1, 1), left: between(-1, 1), jump: fc.boolean(), sneak: fc.boolean() }),
  },
  moveVehicle: { to: anyBlock, yaw: between(0, 359) },
  paddle: { left: fc.boolean(), right: fc.boolean() },
  openVehicle: {},
  swing: {},
  attack: { entityId: fc.nat(12) },
  interact: { entityId: fc.nat(12) },
  hold: { slot: fc.nat(8) },
  pickItem: { slot: between(9, 35) },
  swapHands: {},
  drop: { amount },
  useItem: { hand },
  stopUsing: {},
  useBlock: {
    hand: fc.oneof(fc.constant('main'), hand),
    hit: fc.record({
      at: target,
      face: fc.constantFrom(...DIRECTIONS),
      cursor: fc.constant({ x: 0.5, y: 0.5, z: 0.5 }),
    }),
  },
  startDigging: { at: target },
  stopDigging: {},
  finishDigging: { at: target },
  writeSign: { at: fc.constant(point(SIGN)), side: fc.constant('front'), lines: fc.constant(['Bob', '', '', '']) },
  wake: {},
  click: { click: fc.oneof(...oneOfEach('kind', CLICKS)) },
  closeWindow: {},
  creativeSetSlot: { slot, stack },
  respawn: {},
  chat: { message: fc.constant('/cs trust Bob') },
}
/** These get half of all turns, since the others matter mostly for the state in which they leave him. */
const { useBlock, startDigging } = INPUTS
const turn = fc.record({
  input: fc.oneof(fc.oneof(...oneOfEach('type', INPUTS)), fc.oneof(...oneOfEach('type', { useBlock, startDigging }))),
  from: fc.record({ x: between(49, 57), y: between(64, 67), z: between(-5, 5) }),
  yaw: fc.constantFrom(0, 90, 180, 270),
  held: fc.constantFrom(...KIT),
  mode: fc.constantFrom('survival', 'survival', 'creative'),
})

test('the stranger knows every kind of input and of click', () => {
  const source = readFileSync(join(__dirname, '../../../src/engine/inputs.ts'), 'utf8')
  const declared = (key) =>
    new Set([...source.matchAll(new RegExp(`\\b${key}: '(\\w+)'`, 'g'))].map(([, name]) => name))
  expect([new Set(Object.keys(INPUTS)), new Set(Object.keys(CLICKS))]).toEqual([declared('type'), declared('kind')])
})

test.each([1, 2, 3])('nothing in a claim changes, whatever a stranger does on and round it (seed %d)', async (seed) => {
  const { before, after, tried, changesOutside } = await raid(seed, 'stranger')
  expect(after).toEqual(before)
  expect([tried, changesOutside > 20]).toEqual([new Set(Object.keys(INPUTS)), true])
})

test('the same acts by a friend change its blocks, its containers and what lies in it', async () => {
  const { before, after } = await raid(1, 'friend')
  for (const part of ['blocks', 'containers', 'lying']) expect(after[part]).not.toEqual(before[part])
})

async function raid(seed, who) {
  const { village, ada, bob } = await homestead(undefined, (site) => {
    for (const [block, at] of Object.entries(HOUSE)) site.fill(block, at)
  })
  const { game } = village
  const { island } = game
  game.hour = 18_000
  const stores = [CHEST, ...Object.values(HOUSE)].flatMap((at) => containerAt(game, island, point(at)) ?? [])
  for (const container of stores) container.slots[0] = { item: 'diamond', count: 9 }
  const gem = new GroundItem(game, island, { x: 53.2, y: 64, z: 0.5 }, { item: 'emerald', count: 5 })
  if (who === 'friend') await village.say(ada, '/cs trust Bob')
  village.leave(ada)

  const look = () => ({
    blocks: blocksOfClaim(island),
    containers: stores.map(({ block }) => containersIn(island).at(block)?.saved),
    lying: groundItemsIn(island).has(gem) && gem.stack,
    sleepsInside: boundsContain(HOME, BED.of(bob.player).head ?? island.spawn),
    sign: signAt(game, point(SIGN)),
    claim: village.claimAt(CHEST),
  })
  const before = look()
  const tried = new Set()
  let changesOutside = 0
  game.events.during('blockChanged', () => changesOutside++)
  const { player } = bob
  player.effects.set('haste', { amplifier: 2000, until: Infinity })
  for (const { input, from, yaw, held, mode } of fc.sample(turn, { seed, numRuns: 700, unbiased: true })) {
    if (!player.window) player.moveTo({ x: from.x + 0.5, y: from.y, z: from.z + 0.5 })
    Object.assign(player, { yaw, gameMode: mode, health: 20 })
    player.inventory.slots[player.inventory.heldSlot] = { item: held, count: 4 }
    village.act(bob, input)
    village.tick()
    tried.add(input.type)
  }
  village.tick(100)
  return { before, after: look(), tried, changesOutside }
}

function blocksOfClaim(island) {
  const rows = []
  for (let y = 60; y < 72; y++) {
    for (let z = HOME.minZ; z < HOME.maxZ; z++)
      rows.push(Array.from({ length: HOME.maxX - HOME.minX }, (_, x) => island.blockAt(HOME.minX + x, y, z)).join())
  }
  return rows
}
