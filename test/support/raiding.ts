import { loadContent } from '../../src/game/load-content'
import { SECOND } from '../../src/core/time'
import { damage } from '../../src/engine/combat/damage'
import { runsIn } from '../../src/game/runs/runs'
import { middleOf } from '../../src/world/dungeon/floor'
import { configWith } from './folders'
import { click, Stage } from './stage'

export const withRunRules = (changes) =>
  loadContent(configWith({ 'raids.json': ({ runs }) => Object.assign(runs, changes) }))

/** Lets whatever is being built be built, and entered. */
export async function build(stage) {
  stage.tick()
  await stage.settle()
  stage.tick()
  await stage.settle()
}

/** A stage with a party on it. The first name leads. */
export async function gather(content, names) {
  const stage = new Stage(content)
  const party = []
  for (const name of names) party.push(await stage.join(name))
  const [ada, ...others] = party
  for (const member of others) {
    await stage.say(ada, `/cs party invite ${member.name}`)
    await stage.say(member, '/cs party accept')
  }
  return { stage, party, ada }
}

/** Takes a party, the first name leading, to a floor. Its enemies stand still unless `isLive`. */
export async function raid({ floor = '0 2 7', names = ['Ada'], content, before = [], isLive = false } = {}) {
  const { stage, party, ada } = await gather(content, names)
  for (const line of before) await stage.say(ada, line)
  await stage.say(ada, `/cs raid ${floor}`)
  await build(stage)
  const run = runsIn(stage.game).of(ada.player)
  if (!isLive) for (const enemy of run.encounter.enemies) enemy.think = () => {}
  return { stage, party, ada, run, floor: run.encounter }
}

export async function standOn(stage, client, tile) {
  client.player.teleport(middleOf(tile))
  await stage.settle()
  stage.tick()
}

export const slay = (enemy, { player }) =>
  damage(player.game, enemy, Infinity, { type: 'player_attack', attacker: player })

export async function takePortal(stage, client, kind) {
  const floor = runsIn(stage.game).of(client.player).encounter
  if (kind === 'descent') slay(floor.descentGuard, client)
  await standOn(stage, client, floor.plan.portals.find((portal) => portal.kind === kind).at)
  stage.tick(2 * SECOND)
  await build(stage)
}

export async function openChest(stage, client, { block }) {
  client.player.teleport({ x: block.x + 1.5, y: block.y, z: block.z + 1.5 })
  await stage.settle()
  client.send('block_place', { hand: 0, location: block, direction: 1, sequence: 1 })
  await stage.settle()
}

/** Empties the floor's first chest with shift clicks, and returns what was in it. */
export async function loot(stage, client) {
  const { chest } = runsIn(stage.game).of(client.player).encounter.chests[0]
  const contents = chest.slots.filter(Boolean)
  await openChest(stage, client, chest)
  for (const slot of chest.slots.keys()) click(client, slot, { mode: 1 })
  client.send('close_window', { windowId: client.packets('open_window').at(-1).windowId })
  await stage.settle()
  return contents
}

export const findsOf = ({ player: { inventory } }) =>
  [...inventory.slots, ...inventory.loose].filter((stack) => stack?.found)

const HUB = { x: 0.5, y: 64, z: 0.5 }

export function expectAtHub(stage, { player }) {
  expect(player.world).toBe(stage.game.island)
  expect(player).toMatchObject({ ...HUB, mode: 'survival', isAlive: true })
}

export function plus(counts, stacks) {
  const sum = { ...counts }
  for (const { item, count } of stacks) sum[item] = (sum[item] ?? 0) + count
  return sum
}
