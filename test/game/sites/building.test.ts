import { boundsAround, boundsContain, padded } from '../../../src/core/bounds'
import { flatDistance, offset, standingIn } from '../../../src/core/geometry'
import { SECOND } from '../../../src/core/time'
import { eachBlockIn, volumeAround } from '../../../src/core/volume'
import { spillFromBlock } from '../../../src/engine/items/ground-item'
import { setBlock } from '../../../src/engine/world/set-block'
import { mayBuild } from '../../../src/game/blocks/access'
import { planClaim } from '../../../src/game/claims/planning'
import { makeClaim } from '../../../src/game/claims/property'
import { loadContent } from '../../../src/game/load-content'
import { builderIn } from '../../../src/game/sites/builder'
import { listSites, storedSites } from '../../../src/game/sites/site'
import { addSiteKind, landOf, siteAt, sitesIn, sitesOf } from '../../../src/game/sites/sites'
import { drawStructure } from '../../../src/game/sites/sketch'
import { AIR, blockName, blockState } from '../../../src/minecraft/block-states'
import { turned } from '../../../src/world/structure'
import { SITE_MARGIN } from '../../../src/zones/building/fitting'
import { configWith } from '../../support/folders'
import { buildSites } from '../../support/sites'
import { FLOOR } from '../../support/strips'
import { Testbed } from '../../support/testbed'

const TOWER = drawStructure({
  layers: [['###', '###', '###'], ['###', '###', '#*#'], ...Array(4).fill(['   ', ' # ', '   '])],
  key: { '#': 'stone_bricks', '*': 'lodestone' },
  marks: { '*': 'stone' },
})

/** On the corner of four chunks. */
const NEAR = { x: 48, y: FLOOR, z: 0 }

const TOWERS = {
  id: 'tower',
  plots: ({ content }) => [
    { zone: content.zones[0], near: NEAR, range: 32, ground: 'land', label: 'Tower', structure: () => TOWER },
  ],
}

function addTowers({ game }, behaviour?) {
  sitesIn(game).kinds.clear()
  addSiteKind(game, TOWERS, behaviour)
}

async function start() {
  const testbed = new Testbed()
  addTowers(testbed)
  return { testbed, ada: await testbed.join() }
}

async function buildTower(testbed) {
  await buildSites(testbed)
  return sitesOf(testbed.game, TOWERS)[0]
}

function countOf(name, { game }, box) {
  let count = 0
  eachBlockIn(box, (x, y, z) => (count += +(blockName(game.island.blockAt(x, y, z)) === name)))
  return count
}

test('a site stands whole after a kill, is not built twice, and is listed with no game', async () => {
  const { testbed } = await start()
  const site = await buildTower(testbed)
  expect(siteAt(testbed.game, NEAR)).toEqual(site)

  testbed.restart({ how: 'crash' })
  addTowers(testbed)
  await testbed.join()
  await buildSites(testbed)
  expect(sitesOf(testbed.game, TOWERS)).toEqual([site])
  expect(countOf('stone_bricks', testbed, site.built.box)).toBe(21)
  expect(listSites(TOWERS, landOf(testbed.game), storedSites(testbed.store))).toEqual([site])
})

test('water runs up to a site, and not into it', async () => {
  const { testbed } = await start()
  const { game } = testbed
  const { box } = (await buildTower(testbed)).built
  const source = { x: box.minX - 2, y: FLOOR, z: box.minZ }
  setBlock(game, game.island, source, blockState('water'), { action: 'set' })
  testbed.tick(3 * SECOND)
  expect(blockName(game.island.blockHolding(offset(source, 1, 0, 0)))).toBe('water')
  expect(countOf('water', testbed, box)).toBe(0)
})

test('a site follows its zone through a rename, and is not built again', async () => {
  const { testbed } = await start()
  const site = await buildTower(testbed)
  const zones = { extends: 'shipped', zones: [{ id: 'home', was: site.zone }] }
  testbed.game.reload(loadContent(configWith({ 'zones.json': JSON.stringify(zones) })), testbed.game.layout.data)
  expect(sitesOf(testbed.game, TOWERS)).toEqual([{ ...site, zone: 'home' }])
})

test('nothing is built or planned while the gamerule is off', async () => {
  const { testbed } = await start()
  testbed.tick(40)
  await testbed.settle()
  expect(builderIn(testbed.game).isIdle).toBe(true)
  expect(sitesOf(testbed.game, TOWERS)).toEqual([])
})

test.each([
  ['a torch', ({ game }) => game.island.writeBlock(NEAR, blockState('torch'))],
  ['a hole', ({ game }) => game.island.writeBlock(offset(NEAR, 0, -1, 0), AIR)],
  ['a claim', ({ game }, { player }) => makeClaim(game, player, boundsAround(NEAR, 1))],
  ['a dropped item', ({ game }) => spillFromBlock(game, game.island, NEAR, [{ item: 'diamond', count: 1 }])],
])('a site keeps away from %s', async (_, make) => {
  const { testbed, ada } = await start()
  make(testbed, ada)
  const before = testbed.game.island.blockHolding(NEAR)
  const { built } = await buildTower(testbed)
  expect(boundsContain(padded(built.box, SITE_MARGIN - 1), NEAR)).toBe(false)
  expect(testbed.game.island.blockHolding(NEAR)).toBe(before)
})

test('a site is not built where all the land is claimed', async () => {
  const { testbed, ada } = await start()
  makeClaim(testbed.game, ada.player, boundsAround(NEAR, 32))
  expect(await buildTower(testbed)).toBeUndefined()
})

test('a needed site looks beyond a town that has used up its tries', async () => {
  const { testbed } = await start()
  const { game } = testbed
  const plots = (land) => TOWERS.plots(land).map((plot) => ({ ...plot, isNeeded: true }))
  const kind = { id: TOWERS.id, plots }
  addSiteKind(game, kind)
  // Within the first range, somebody's work turns up at every place that is tried.
  const { works } = sitesIn(game)
  const { fit } = works
  const townHas = ({ candidates }) => candidates.every((place) => flatDistance(place, NEAR) <= 32)
  let taken
  works.fit = async (order) => {
    if (!townHas(order)) return fit(order)
    taken ??= await fit(order)
    game.island.writeBlock(NEAR, blockState('torch'))
    return taken
  }
  await buildSites(testbed)
  const [site] = sitesOf(game, kind)
  expect(flatDistance(site.at, NEAR)).toBeGreaterThan(32)
})

test.each([
  ['a sealed room', ['###', '# #', '###'], ['###', '###', '###'], true],
  ['a pit', ['###', '# #', '###'], ['   ', '   ', '   '], true],
  ['a room with a door', ['###', '# #', '#D#'], ['###', '###', '###'], false],
  ['a pit with a ladder', ['###', '#H#', '###'], ['   ', '   ', '   '], false],
])('someone who tries to dig in %s is put outside only if they are trapped', async (_, walls, roof, isMoved) => {
  const { testbed, ada } = await start()
  const { game } = testbed
  const hut = drawStructure({
    layers: [['###', '###', '###'], walls, walls, roof],
    key: { '#': 'stone_bricks', D: 'oak_door', H: 'ladder' },
  })
  const kind = { id: TOWERS.id, plots: (land) => TOWERS.plots(land).map((plot) => ({ ...plot, structure: () => hut })) }
  addSiteKind(game, kind)
  ada.player.teleport(standingIn(NEAR))
  await buildSites(testbed)
  testbed.tick(SECOND)
  expect(ada.player.position).toEqual(standingIn(NEAR))
  expect(mayBuild(game, ada.player, offset(NEAR, 0, -1, 0))).toBe(false)
  testbed.tick(SECOND)
  expect(ada.player.position).toEqual(standingIn(isMoved ? sitesOf(game, kind)[0].at : NEAR))
})

test('a tree in the way is felled whole, and its neighbour keeps its crown', async () => {
  const { testbed } = await start()
  for (const x of [NEAR.x + 3, NEAR.x + 9]) {
    testbed.fill('oak_leaves', [x - 2, FLOOR + 3, -2], [x + 2, FLOOR + 5, 2])
    testbed.fill('oak_log', [x, FLOOR - 2, 0], [x, FLOOR + 4, 0])
  }
  await buildTower(testbed)
  expect(countOf('oak_log', testbed, volumeAround(NEAR, 16))).toBe(7)
  expect(countOf('rooted_dirt', testbed, volumeAround(NEAR, 16))).toBe(2)
  expect(countOf('oak_leaves', testbed, volumeAround(NEAR, 16))).toBe(5 * 5 * 3 - 2)
})

test('nobody can dig, build or claim at a site, and whoever stood there is moved out', async () => {
  const { testbed, ada } = await start()
  const { game } = testbed
  ada.player.teleport(standingIn(NEAR))
  const site = await buildTower(testbed)
  testbed.tick(SECOND)
  expect(ada.player.position).toEqual(standingIn(site.at))

  expect(mayBuild(game, ada.player, NEAR)).toBe(false)
  expect(mayBuild(game, ada.player, offset(site.at, 0, 0, 3))).toBe(true)
  setBlock(game, game.island, NEAR, AIR, { action: 'decay', by: ada.player.uuid })
  expect(blockName(game.island.blockHolding(NEAR))).toBe('stone_bricks')
  expect(planClaim(game, ada.player, site.at, 'asked')).toEqual({ refusal: expect.stringContaining('Tower') })
})

test('a turned structure takes its marks and the facing of its blocks along', () => {
  const bench = drawStructure({
    layers: [['<#']],
    key: { '<': 'oak_stairs[facing=west]', '#': 'oak_log[axis=x]' },
    marks: { '#': 'log' },
  })
  const { size, blocks, marks } = turned(bench, 1)
  expect(size).toEqual({ x: 1, y: 1, z: 2 })
  expect([...blocks]).toEqual(['oak_stairs[facing=north]', 'oak_log[axis=z]'].map(blockState))
  expect(marks).toEqual([{ name: 'log', at: { x: 0, y: 0, z: 1 } }])
  expect(turned(bench, 4)).toEqual(bench)
})
