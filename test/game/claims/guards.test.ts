import { SECOND } from '../../../src/core/time'
import { groundItemsIn, throwAway } from '../../../src/engine/items/ground-item'
import { setBlock } from '../../../src/engine/world/set-block'
import { propertyIn } from '../../../src/game/claims/property'
import { containersIn } from '../../../src/game/containers/containers'
import { loadContent } from '../../../src/game/load-content'
import { BED } from '../../../src/game/survival/beds'
import { blockState } from '../../../src/minecraft/block-states'
import { configWith } from '../../support/folders'
import { plug } from '../../support/plugins'
import { carried, click, shipped } from '../../support/testbed'
import { CHEST, HOME, homestead, point, Village, withClaimRules } from './support'

const INSIDE = [62, 64, 2]
/** Too near the camp to be claimed. */
const COMMON = [22, 64, 0]

test('a first chest claims the land, shows its border to the owner alone, and tells a stranger why not', async () => {
  const { village, ada, bob } = await homestead()
  expect(village.claimAt(CHEST)).toEqual({ owner: ada.uuid, bounds: HOME })
  expect(ada.chat.at(-1)).toContain('This land is yours now: 15 by 15 blocks, from x 53 z -7 to x 67 z 7')
  const marks = ada.packets('world_particles')
  const isOnBorder = ({ x, z }) => [53, 68].includes(x) || [-7, 8].includes(z)
  expect([marks.length > 20, marks.every(isOnBorder), bob.packets('world_particles')]).toEqual([true, true, []])

  expect([await village.place(bob, 'dirt', INSIDE), carried(bob).dirt]).toEqual(['air', 1])
  expect(bob.chat.at(-1)).toBe('This land is claimed by Ada. They can share it with /cs trust Bob.')
  expect([await village.use(bob, CHEST), await village.use(ada, CHEST)]).toEqual([undefined, 'Chest'])
})

test.each(['furnace', 'barrel', 'chest', 'red_bed'])("a %s where no claim fits is still its placer's", async (item) => {
  const village = new Village()
  const [ada, bob] = [await village.arrive('Ada'), await village.arrive('Bob')]
  await village.place(ada, item, COMMON)
  expect([village.claimAt(COMMON), await village.use(bob, COMMON), BED.of(bob.player).head]).toEqual([
    undefined,
    undefined,
    undefined,
  ])
  expect([await village.dig(bob, COMMON), await village.dig(ada, COMMON)]).toEqual([item, 'air'])
  expect(propertyIn(village.game).blocksOf(ada.uuid).size).toBe(0)
  await village.place(ada, 'white_bed', CHEST)
  expect(village.claimAt(CHEST).owner).toBe(ada.uuid)
})

test("a stranger's container can neither join an owned chest nor sit on its lid", async () => {
  const { village, ada, bob } = await homestead()
  await village.place(ada, 'chest', COMMON)
  expect(await village.place(bob, 'chest', [23, 64, 0])).toBe('air')
  expect(bob.chat.at(-1)).toBe("That would join Ada's chest.")
  expect(await village.place(bob, 'furnace', [22, 65, 1])).toBe('air')
  village.fill('stone', [21, 64, 0])
  expect(await village.place(bob, 'furnace', [21, 65, 0])).toBe('air')
  expect(bob.chat.at(-1)).toContain("Leave a gap between that and Ada's")
  expect(await village.place(bob, 'furnace', [24, 64, 0])).toBe('furnace')
})

test("the half that a friend adds to a chest is the chest's owner's", async () => {
  const { village, ada, bob } = await homestead()
  await village.place(ada, 'chest', COMMON)
  await village.say(ada, '/cs trust Bob')
  await village.place(bob, 'chest', [23, 64, 0])
  await village.say(ada, '/cs untrust Bob')
  expect([await village.use(bob, [23, 64, 0]), await village.use(ada, COMMON)]).toEqual([undefined, 'Large Chest'])
})

test('what a former friend left in a claim is open to them both', async () => {
  const { village, ada, bob } = await homestead()
  await village.say(ada, '/cs trust Bob')
  await village.place(bob, 'furnace', INSIDE)
  await village.say(ada, '/cs untrust Bob')
  expect([await village.use(bob, INSIDE), await village.dig(ada, INSIDE)]).toEqual(['Furnace', 'air'])
})

test('trust that is taken back shuts the window before the next click, and takes away the bed', async () => {
  const { village, ada, bob } = await homestead()
  await village.place(ada, 'barrel', INSIDE)
  await village.place(ada, 'red_bed', [57, 64, 2])
  await village.say(ada, '/cs trust Bob')
  await village.use(bob, [57, 64, 2])
  expect([await village.use(bob, INSIDE), BED.of(bob.player).head]).toEqual(['Barrel', point([57, 64, 3])])
  containersIn(village.game.island).at(point(INSIDE)).slots[0] = { item: 'diamond', count: 64 }
  ada.send('chat_command', { command: 'cs untrust Bob' })
  click(bob, 0, { mode: 1 })
  await village.settle()
  expect([carried(bob).diamond, bob.player.window, BED.of(bob.player).head]).toEqual([undefined, undefined, undefined])
  expect(village.stateAt(INSIDE)).toContain('open=false')
})

test('land that is claimed shuts the window and takes the bed of one who is there, or comes back', async () => {
  const village = new Village()
  village.fill('barrel', INSIDE)
  village.fill('red_bed[facing=south,part=head]', [57, 64, 2])
  const [ada, bob, cy] = [await village.arrive('Ada'), await village.arrive('Bob'), await village.arrive('Cy')]
  await village.use(cy, [57, 64, 2])
  expect([await village.use(bob, INSIDE), BED.of(cy.player).head]).toEqual(['Barrel', point([57, 64, 2])])
  village.leave(cy)
  await village.say(ada, '/cs claim new')
  const back = await village.arrive('Cy')
  expect([bob.player.window, BED.of(back.player).head]).toEqual([undefined, undefined])
})

test('a stranger picks up what they dropped in a claim, and nothing else', async () => {
  const { village, ada, bob } = await homestead()
  for (const [client, item] of [
    [ada, 'diamond'],
    [bob, 'stick'],
  ]) {
    await village.goTo(client, INSIDE)
    throwAway(village.game, client.player, { item, count: 1 })
  }
  village.leave(ada)
  village.tick(3 * SECOND)
  for (const item of [...groundItemsIn(village.game.island)]) {
    bob.player.teleport(item.position)
    village.tick(2)
  }
  expect([carried(bob).stick, carried(bob).diamond]).toEqual([1, undefined])
})

test("a stranger's change of any kind stops at the border, and the world's own and a rollback pass", async () => {
  const { village, bob } = await homestead()
  const { game } = village
  const pour = (x, cause) => {
    setBlock(game, game.island, { x, y: 64, z: 3 }, blockState('water'), cause)
    return village.nameAt([x, 64, 3])
  }
  const flow = { action: 'flow', by: bob.uuid }
  expect([pour(52, flow), pour(53, flow), pour(54, { action: 'rollback' })]).toEqual(['water', 'air', 'water'])
})

test('a torch whose wall a stranger digs away outside neither falls nor drops', async () => {
  const { village, bob } = await homestead(undefined, (site) => {
    site.fill('glass', [52, 64, 0])
    site.fill('wall_torch[facing=east]', [53, 64, 0])
  })
  expect([await village.dig(bob, [52, 64, 0]), village.nameAt([53, 64, 0])]).toEqual(['air', 'wall_torch'])
  expect(groundItemsIn(village.game.island).size).toBe(0)
})

test.each(['barrel', 'furnace'])("a stranger's %s at the border shakes nothing loose as it works", async (item) => {
  const { village, bob } = await homestead(undefined, (site) => {
    site.fill('sand', [53, 65, 0])
    site.fill('stone', [52, 64, 0])
  })
  await village.place(bob, item, [52, 65, 0])
  await village.use(bob, [52, 65, 0])
  bob.player.window.slots[0].put({ item: 'beef', count: 1 })
  bob.player.window.slots[1].put({ item: 'coal', count: 1 })
  village.act(bob, { type: 'closeWindow' })
  village.tick(3)
  expect([village.stateAt([52, 65, 0]), village.nameAt([53, 65, 0])]).toEqual([
    expect.stringMatching(/open=false|lit=true/),
    'sand',
  ])
})

test('a moderator passes only while they ask to, have the role, and are not outranked', async () => {
  const { village, ada, bob } = await homestead()
  const { roles } = village.server.access
  expect(await village.say(bob, '/cs claim bypass')).toEqual([expect.stringContaining('permission')])
  roles.add({ name: 'Bob', role: 'moderator' })
  expect(await village.use(bob, CHEST)).toBeUndefined()
  await village.say(bob, '/cs claim bypass')
  expect(await village.use(bob, CHEST)).toBe('Chest')
  roles.add({ name: 'Ada', role: 'admin' })
  village.tick()
  expect(bob.player.window).toBeUndefined()
  expect(await village.say(bob, '/cs claim remove')).toEqual([expect.stringContaining('higher role')])
  roles.add({ name: 'Ada', role: 'member' })
  roles.add({ name: 'Bob', role: 'member' })
  expect([await village.use(bob, CHEST), village.claimAt(CHEST).owner]).toEqual([undefined, ada.uuid])
})

test.each(['/cs claim remove', '/cs claim remove Ada'])(
  '%s opens land and chest, and the owner hears of it',
  async (line) => {
    const { village, ada, bob } = await homestead()
    village.leave(ada)
    village.server.access.roles.add({ name: 'Bob', role: 'moderator' })
    expect((await village.say(bob, '/cs claim list Ada')).at(-1)).toContain('1: 15 by 15')
    await village.say(bob, line)
    expect([village.claimAt(CHEST), await village.use(bob, CHEST)]).toEqual([undefined, 'Chest'])
    expect((await village.arrive('Ada')).chat).toContainEqual(expect.stringContaining('A moderator has opened'))
  },
)

test('switched off, nothing is guarded or claimed, and switched on again the old claims hold', async () => {
  const { village } = await homestead()
  village.restart({ content: withClaimRules({ enabled: false }) })
  let bob = await village.arrive('Bob')
  expect([await village.use(bob, CHEST), await village.place(bob, 'chest', [90, 64, 0])]).toEqual(['Chest', 'chest'])
  expect(await village.say(bob, '/cs claim new')).toEqual(['Claims are switched off on this server'])
  village.restart({ content: shipped })
  bob = await village.arrive('Bob')
  expect([await village.use(bob, CHEST), village.claimAt([90, 64, 0])]).toEqual([undefined, undefined])
})

test('a rules.json from before claims loads, with the shipped numbers', () => {
  const older = loadContent(configWith({ 'rules.json': (rules) => delete rules.claims }))
  expect(older.rules.claims).toEqual(shipped.rules.claims)
})

test('a plugin looks claims up, and what it sets in the name of a stranger is refused', async () => {
  const { village, ada, bob } = await homestead()
  const { claims, blocks } = await plug(village)
  const at = point(INSIDE)
  expect([claims.at(at), claims.at(point(COMMON))]).toEqual([
    { owner: ada.uuid, ownerName: 'Ada', minX: 53, minZ: -7, maxX: 67, maxZ: 7 },
    undefined,
  ])
  expect([claims.allows(ada.uuid, at), claims.allows(bob.uuid, at)]).toEqual([true, false])
  expect([blocks.set(at, 'stone', { by: bob.uuid }), blocks.set(at, 'dirt'), village.nameAt(INSIDE)]).toEqual([
    false,
    true,
    'dirt',
  ])
})
