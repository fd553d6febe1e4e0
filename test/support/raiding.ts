import { SECOND } from '../../src/core/time'
import { damage } from '../../src/engine/combat/damage'
import { loadContent } from '../../src/game/load-content'
import { runsIn } from '../../src/game/runs/runs'
import { middleOf } from '../../src/world/dungeon/floor'
import { configWith } from './folders'
import { click, Testbed } from './testbed'

export const withRunRules = (changes) =>
  loadContent(configWith({ 'raids.json': ({ runs }) => Object.assign(runs, changes) }))

/** Lets whatever is being built be built, and entered. */
export async function build(testbed) {
  testbed.tick()
  await testbed.settle()
  testbed.tick()
  await testbed.settle()
}

/** A testbed with a party on it. The first name leads. */
export async function gather(content, names) {
  const testbed = new Testbed(content)
  const party = []
  for (const name of names) party.push(await testbed.join(name))
  const [ada, ...others] = party
  for (const member of others) {
    await testbed.say(ada, `/cs party invite ${member.name}`)
    await testbed.say(member, '/cs party accept')
  }
  return { testbed, party, ada }
}

/** Takes a party, the first name leading, to a floor. Its enemies stand still unless `isLive`. */
export async function raid({ floor = '0 2 7', names = ['Ada'], content, before = [], isLive = false } = {}) {
  const { testbed, party, ada } = await gather(content, names)
  for (const line of before) await testbed.say(ada, line)
  await testbed.say(ada, `/cs raid ${floor}`)
  await build(testbed)
  const run = runsIn(testbed.game).of(ada.player)
  if (!isLive) for (const enemy of run.encounter.enemies) enemy.think = () => {}
  return { testbed, party, ada, run, floor: run.encounter }
}

export async function standOn(testbed, client, tile) {
  client.player.teleport(middleOf(tile))
  await testbed.settle()
  testbed.tick()
}

export const slay = (enemy, { player }) =>
  damage(player.game, enemy, Infinity, { type: 'player_attack', attacker: player })

export async function takePortal(testbed, client, kind) {
  const floor = runsIn(testbed.game).of(client.player).encounter
  if (kind === 'descent') slay(floor.descentGuard, client)
  await standOn(testbed, client, floor.plan.portals.find((portal) => portal.kind === kind).at)
  testbed.tick(2 * SECOND)
  await build(testbed)
}

export async function openChest(testbed, client, { block }) {
  client.player.teleport({ x: block.x + 1.5, y: block.y, z: block.z + 1.5 })
  await testbed.settle()
  client.send('block_place', { hand: 0, location: block, direction: 1, sequence: 1 })
  await testbed.settle()
}

/** Empties the floor's first chest with shift clicks, and returns what was in it. */
export async function loot(testbed, client) {
  const { chest } = runsIn(testbed.game).of(client.player).encounter.chests[0]
  const contents = chest.slots.filter(Boolean)
  await openChest(testbed, client, chest)
  for (const slot of chest.slots.keys()) click(client, slot, { mode: 1 })
  client.send('close_window', { windowId: client.packets('open_window').at(-1).windowId })
  await testbed.settle()
  return contents
}

export const findsOf = ({ player: { inventory } }) =>
  [...inventory.slots, ...inventory.loose].filter((stack) => stack?.found)

const HUB = { x: 0.5, y: 64, z: 0.5 }

export function expectAtHub(testbed, { player }) {
  expect(player.world).toBe(testbed.game.island)
  expect(player).toMatchObject({ ...HUB, mode: 'survival', isAlive: true })
}

export function plus(counts, stacks) {
  const sum = { ...counts }
  for (const { item, count } of stacks) sum[item] = (sum[item] ?? 0) + count
  return sum
}
