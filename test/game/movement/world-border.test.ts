import { SECOND } from '../../../src/core/time'
import { loadContent } from '../../../src/game/load-content'
import { blockName, blockState } from '../../../src/minecraft/block-states'
import { IslandWork } from '../../../src/plugin/chunks/island-work'
import { Column } from '../../../src/world/chunks/column'
import { encodeColumn } from '../../../src/world/chunks/column-codec'
import { configWith } from '../../support/folders'
import { STRIP } from '../../support/strips'
import { carried, shipped, Testbed } from '../../support/testbed'

// The strips run east from x -128, and are far longer than wide.
const HALF_LAND = (shipped.zones.length * STRIP) / 2
const CENTRE_X = HALF_LAND - STRIP / 2
const RADIUS = HALF_LAND + shipped.rules.border_margin
const WEST = CENTRE_X - RADIUS

const withMargin = (margin) => configWith({ 'rules.json': (rules) => (rules.border_margin = margin) })
const bordersOf = (client) => client.packets('initialize_world_border')
const westEdgeOf = (client) => bordersOf(client).map(({ x, newDiameter }) => x - newDiameter / 2)
const nameAt = (testbed, x, y) => blockName(testbed.game.island.blockAt(x, y, 0))

async function served(testbed = new Testbed()) {
  await testbed.server.loadStart()
  return { testbed, ada: await testbed.join() }
}

/** With stone, on the floor at z 0. */
async function build(testbed, client, x) {
  client.player.inventory.slots[0] = { item: 'stone', count: 1 }
  const cursor = { cursorX: 0.5, cursorY: 1, cursorZ: 0.5 }
  client.send('block_place', { hand: 0, location: { x, y: 63, z: 0 }, direction: 1, ...cursor, sequence: 1 })
  await testbed.settle()
}

/** Stores chunks along z 0 as a release with no border did: every one that was seen. */
function storeSeen(testbed, chunkXs, builtOn?) {
  const chunks = chunkXs.map((x) => {
    const column = new Column(structuredClone(testbed.strips.columnAt(x, 0)))
    if (x === builtOn) column.setBlock(x * 16, 64, 0, blockState('stone'))
    return { x, z: 0, data: encodeColumn(column.data) }
  })
  testbed.store.addChunks(chunks)
}

/** `meanwhile` happens while the first chunks are being compared. */
function shedSea(testbed, meanwhile = async () => {}, signal = new AbortController().signal) {
  const work = new IslandWork(testbed.strips)
  let happening
  testbed.workers.findSea = async (chunks) => chunks
  testbed.workers.areUntouched = async (chunks) => {
    await (happening ??= meanwhile())
    return work.areUntouched(chunks)
  }
  return testbed.server.shedSea(signal)
}

async function westEdgeAfterShedding(testbed) {
  const { ada } = await served(testbed)
  await shedSea(testbed)
  await testbed.settle()
  return westEdgeOf(ada).at(-1)
}

test('a client is shown a square round the land, again after each instance, and none inside one', async () => {
  const { testbed, ada } = await served()
  expect(bordersOf(ada)).toMatchObject([{ x: CENTRE_X, z: 0, newDiameter: 2 * RADIUS, speed: 0 }])
  for (const line of ['/cs raid 0 2 7', '/cs stage meadow easy']) {
    ada.forget()
    await testbed.say(ada, line)
    for (let round = 0; round < 20 && !!ada.player.world.rules.isSaved; round++) {
      testbed.tick(SECOND)
      await testbed.settle()
    }
    await testbed.settle()
    expect([!ada.player.world.rules.isSaved, bordersOf(ada).at(-1).newDiameter]).toEqual([true, 59_999_968])
    await testbed.say(ada, '/cs leave')
    await testbed.settle()
    const sinceBack = ada.all.slice(ada.all.findLastIndex(({ name }) => name === 'respawn'))
    expect(sinceBack.find(({ name }) => name === 'initialize_world_border').params.newDiameter).toBe(2 * RADIUS)
  }
})

test.each(['survival', 'creative'])(
  'in %s, a client that ignores it can neither pass nor build past it',
  async (mode) => {
    const { testbed, ada } = await served()
    for (const line of [`/gamemode ${mode}`, `/tp ${WEST + 0.5} 64 2.5`]) await testbed.say(ada, line)
    await testbed.settle()
    const before = ada.player.teleports
    for (const x of [WEST + 0.3, WEST - 0.1]) ada.send('position', { x, y: 64, z: 2.5, onGround: true })
    await testbed.settle()
    expect([ada.player.x, ada.player.teleports - before]).toEqual([WEST + 0.3, 1])

    for (const x of [WEST, WEST - 1]) await build(testbed, ada, x)
    for (const status of [0, 2]) ada.send('block_dig', { status, location: { x: WEST - 2, y: 63, z: 0 }, sequence: 2 })
    testbed.tick(10 * SECOND)
    const blocks = [nameAt(testbed, WEST, 64), nameAt(testbed, WEST - 1, 64), nameAt(testbed, WEST - 2, 63)]
    expect(blocks).toEqual(['stone', 'air', 'stone'])
  },
)

test('/tp takes only a spectator past it, who is brought back on becoming anything else', async () => {
  const { testbed, ada } = await served()
  const beyond = `${WEST - 9} 64 0`
  expect(await testbed.say(ada, `/tp ${beyond}`)).toEqual([
    `${beyond} is past the world border (x ${WEST} to ${WEST + 2 * RADIUS}, z ${-RADIUS} to ${RADIUS}), which only spectators pass`,
  ])
  for (const line of ['/gamemode spectator', `/tp ${beyond}`]) await testbed.say(ada, line)
  ada.send('position', { x: WEST - 10, y: 64, z: 0.5, onGround: false })
  await testbed.say(ada, '/gamemode survival')
  expect(ada.player.x).toBe(WEST - 10)
  ada.send('flying', { onGround: true })
  testbed.tick()
  expect(ada.player.position).toEqual(testbed.game.island.spawn)
})

describe('in a world from before there was one', () => {
  const FAR = (WEST >> 4) - 20
  const TRAIL = Array.from({ length: 24 }, (_, step) => (WEST >> 4) - step)
  const TRAIL_END = TRAIL.at(-1) * 16

  test('the start reads none of the old sea, and encloses it all until it is dropped', async () => {
    const testbed = new Testbed()
    storeSeen(testbed, TRAIL)
    const reading = jest.spyOn(testbed.store, 'loadChunk')
    await testbed.server.loadStart()
    expect(reading.mock.calls).toEqual([[0, 0]])
    const ada = await testbed.join()
    await shedSea(testbed)
    await testbed.settle()
    expect(westEdgeOf(ada)).toEqual([TRAIL_END - 32, WEST])
    expect(reading.mock.calls.filter(([x]) => x === FAR)).toHaveLength(1)
  })

  test('it closes in round a build that is not saved yet, though the builder has gone home', async () => {
    const testbed = new Testbed()
    storeSeen(testbed, TRAIL)
    const { ada } = await served(testbed)
    await testbed.say(ada, `/tp ${FAR * 16 + 8} 64 2`)
    await testbed.settle()
    await shedSea(testbed, async () => {
      // No autosave comes to the rescue.
      testbed.server.savedAt = Infinity
      await build(testbed, ada, FAR * 16 + 8)
      await testbed.say(ada, '/tp 0 64 0')
    })
    await testbed.say(ada, `/tp ${FAR * 16} 64 2`)
    await testbed.settle()
    expect([westEdgeOf(ada).at(-1), nameAt(testbed, FAR * 16 + 8, 64)]).toEqual([FAR * 16 - 32, 'stone'])
  })

  test.each([
    ['survival', FAR * 16 - 32],
    ['spectator', WEST],
  ])('with someone out there in %s, it closes in to %d', async (mode, edge) => {
    const testbed = new Testbed()
    storeSeen(testbed, TRAIL)
    const { ada } = await served(testbed)
    for (const line of [`/gamemode ${mode}`, `/tp ${FAR * 16} 64 2`]) await testbed.say(ada, line)
    await shedSea(testbed)
    ada.send('flying', { onGround: true })
    await testbed.settle()
    expect([westEdgeOf(ada).at(-1), Math.floor(ada.player.x)]).toEqual([edge, FAR * 16])
  })

  test('after a stop, the next start goes on with what is left', async () => {
    const testbed = new Testbed()
    storeSeen(testbed, TRAIL)
    await served(testbed)
    const stop = new AbortController()
    const drop = testbed.store.dropChunks.bind(testbed.store)
    testbed.store.dropChunks = (chunks) => (drop(chunks), stop.abort())
    await expect(shedSea(testbed, undefined, stop.signal)).rejects.toThrow('aborted')
    testbed.restart()
    expect(testbed.store.listChunks()).toHaveLength(TRAIL.length - 16)
    expect(await westEdgeAfterShedding(testbed)).toBe(WEST)
  })

  test('sea that was only seen is left outside, and whoever is there is brought in with all they carry', async () => {
    const testbed = new Testbed()
    const swimmer = await testbed.join()
    for (const line of ['/cs give @s orb 3', `/tp ${FAR * 16} 64 0`]) await testbed.say(swimmer, line)
    storeSeen(testbed, TRAIL)
    testbed.restart()
    await shedSea(testbed)
    const { ada } = await served(testbed)
    ada.send('flying', { onGround: true })
    testbed.tick()
    expect([westEdgeOf(ada), ada.player.position, carried(ada)]).toEqual([
      [WEST],
      testbed.game.island.spawn,
      { orb: 3 },
    ])
    expect(ada.chat.at(-1)).toMatch(/outside the world border/)
  })

  test('it encloses the furthest build, and creeps no further from start to start', async () => {
    const testbed = new Testbed()
    storeSeen(testbed, TRAIL, FAR)
    await shedSea(testbed)
    const { ada } = await served(testbed)
    expect(westEdgeOf(ada)).toEqual([FAR * 16 - 32])
    await testbed.say(ada, `/tp ${FAR * 16 - 30} 64 2`)
    await testbed.settle()
    await build(testbed, ada, FAR * 16 - 32)
    expect(nameAt(testbed, FAR * 16 - 32, 64)).toBe('stone')
    testbed.restart()
    expect(westEdgeOf((await served(testbed)).ada)).toEqual([FAR * 16 - 32])
  })

  test('a damaged chunk counts as a build', async () => {
    const testbed = new Testbed()
    testbed.store.addChunks([{ x: FAR, z: 0, data: Buffer.of(1, 2, 3) }])
    expect(await westEdgeAfterShedding(testbed)).toBe(FAR * 16 - 32)
  })

  test('the old sea is looked through only once', async () => {
    const testbed = new Testbed()
    storeSeen(testbed, TRAIL)
    await shedSea(testbed)
    testbed.restart()
    const listing = jest.spyOn(testbed.store, 'listChunks')
    await testbed.server.loadStart()
    expect([listing.mock.calls, testbed.game.border.radius]).toEqual([[], RADIUS])
  })
})

test('a reload widens it at once, and only a start narrows it, round what was built meanwhile', async () => {
  const { testbed, ada } = await served()
  const reloadWith = (margin) => testbed.game.reload(loadContent(withMargin(margin)), testbed.game.layout.data)
  reloadWith(shipped.rules.border_margin + 320)
  await testbed.say(ada, `/tp ${WEST - 160} 64 2`)
  await testbed.settle()
  await build(testbed, ada, WEST - 160)
  reloadWith(shipped.rules.border_margin)
  await testbed.settle()
  expect(westEdgeOf(ada)).toEqual([WEST, WEST - 320])
  testbed.server.save()
  testbed.restart({ how: 'crash' })
  expect(westEdgeOf((await served(testbed)).ada)).toEqual([WEST - 160 - 32])
})
