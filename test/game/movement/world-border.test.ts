import { loadContent } from '../../../src/game/load-content'
import { SECOND } from '../../../src/core/time'
import { blockName, blockState } from '../../../src/minecraft/block-states'
import { IslandWork } from '../../../src/plugin/chunks/island-work'
import { Column } from '../../../src/world/chunks/column'
import { encodeColumn } from '../../../src/world/chunks/column-codec'
import { configWith } from '../../support/folders'
import { carried, shipped, Stage } from '../../support/stage'
import { STRIP } from '../../support/strips'

// The strips run east from x -128, and are far longer than wide.
const HALF_LAND = (shipped.zones.length * STRIP) / 2
const CENTRE_X = HALF_LAND - STRIP / 2
const RADIUS = HALF_LAND + shipped.rules.border_margin
const WEST = CENTRE_X - RADIUS

const withMargin = (margin) => configWith({ 'rules.json': (rules) => (rules.border_margin = margin) })
const bordersOf = (client) => client.packets('initialize_world_border')
const westEdgeOf = (client) => bordersOf(client).map(({ x, newDiameter }) => x - newDiameter / 2)
const nameAt = (stage, x, y) => blockName(stage.game.island.blockAt(x, y, 0))

async function served(stage = new Stage()) {
  await stage.server.loadStart()
  return { stage, ada: await stage.join() }
}

/** With stone, on the floor at z 0. */
async function build(stage, client, x) {
  client.player.inventory.slots[0] = { item: 'stone', count: 1 }
  const cursor = { cursorX: 0.5, cursorY: 1, cursorZ: 0.5 }
  client.send('block_place', { hand: 0, location: { x, y: 63, z: 0 }, direction: 1, ...cursor, sequence: 1 })
  await stage.settle()
}

/** Stores chunks along z 0 as a release with no border did: every one that was seen. */
function storeSeen(stage, chunkXs, builtOn?) {
  const chunks = chunkXs.map((x) => {
    const column = new Column(structuredClone(stage.strips.columnAt(x, 0)))
    if (x === builtOn) column.setBlock(x * 16, 64, 0, blockState('stone'))
    return { x, z: 0, data: encodeColumn(column.data) }
  })
  stage.store.addChunks(chunks)
}

/** `meanwhile` happens while the first chunks are being compared. */
function shedSea(stage, meanwhile = async () => {}, signal = new AbortController().signal) {
  const work = new IslandWork(stage.strips)
  let happening
  stage.workers.findSea = async (chunks) => chunks
  stage.workers.areUntouched = async (chunks) => {
    await (happening ??= meanwhile())
    return work.areUntouched(chunks)
  }
  return stage.server.shedSea(signal)
}

async function westEdgeAfterShedding(stage) {
  const { ada } = await served(stage)
  await shedSea(stage)
  await stage.settle()
  return westEdgeOf(ada).at(-1)
}

test('a client is shown a square round the land, again after each instance, and none inside one', async () => {
  const { stage, ada } = await served()
  expect(bordersOf(ada)).toMatchObject([{ x: CENTRE_X, z: 0, newDiameter: 2 * RADIUS, speed: 0 }])
  for (const line of ['/cs raid 0 2 7', '/cs stage meadow easy']) {
    ada.forget()
    await stage.say(ada, line)
    for (let round = 0; round < 20 && !!ada.player.world.rules.isSaved; round++) {
      stage.tick(SECOND)
      await stage.settle()
    }
    await stage.settle()
    expect([!ada.player.world.rules.isSaved, bordersOf(ada).at(-1).newDiameter]).toEqual([true, 59_999_968])
    await stage.say(ada, '/cs leave')
    await stage.settle()
    const sinceBack = ada.all.slice(ada.all.findLastIndex(({ name }) => name === 'respawn'))
    expect(sinceBack.find(({ name }) => name === 'initialize_world_border').params.newDiameter).toBe(2 * RADIUS)
  }
})

test.each(['survival', 'creative'])(
  'in %s, a client that ignores it can neither pass nor build past it',
  async (mode) => {
    const { stage, ada } = await served()
    for (const line of [`/gamemode ${mode}`, `/tp ${WEST + 0.5} 64 2.5`]) await stage.say(ada, line)
    await stage.settle()
    const before = ada.player.teleports
    for (const x of [WEST + 0.3, WEST - 0.1]) ada.send('position', { x, y: 64, z: 2.5, onGround: true })
    await stage.settle()
    expect([ada.player.x, ada.player.teleports - before]).toEqual([WEST + 0.3, 1])

    for (const x of [WEST, WEST - 1]) await build(stage, ada, x)
    for (const status of [0, 2]) ada.send('block_dig', { status, location: { x: WEST - 2, y: 63, z: 0 }, sequence: 2 })
    stage.tick(10 * SECOND)
    const blocks = [nameAt(stage, WEST, 64), nameAt(stage, WEST - 1, 64), nameAt(stage, WEST - 2, 63)]
    expect(blocks).toEqual(['stone', 'air', 'stone'])
  },
)

test('/tp takes only a spectator past it, who is brought back on becoming anything else', async () => {
  const { stage, ada } = await served()
  const beyond = `${WEST - 9} 64 0`
  expect(await stage.say(ada, `/tp ${beyond}`)).toEqual([
    `${beyond} is past the world border (x ${WEST} to ${WEST + 2 * RADIUS}, z ${-RADIUS} to ${RADIUS}), which only spectators pass`,
  ])
  for (const line of ['/gamemode spectator', `/tp ${beyond}`]) await stage.say(ada, line)
  ada.send('position', { x: WEST - 10, y: 64, z: 0.5, onGround: false })
  await stage.say(ada, '/gamemode survival')
  expect(ada.player.x).toBe(WEST - 10)
  ada.send('flying', { onGround: true })
  stage.tick()
  expect(ada.player.position).toEqual(stage.game.island.spawn)
})

describe('in a world from before there was one', () => {
  const FAR = (WEST >> 4) - 20
  const TRAIL = Array.from({ length: 24 }, (_, step) => (WEST >> 4) - step)
  const TRAIL_END = TRAIL.at(-1) * 16

  test('the start reads none of the old sea, and encloses it all until it is dropped', async () => {
    const stage = new Stage()
    storeSeen(stage, TRAIL)
    const reading = jest.spyOn(stage.store, 'loadChunk')
    await stage.server.loadStart()
    expect(reading.mock.calls).toEqual([[0, 0]])
    const ada = await stage.join()
    await shedSea(stage)
    await stage.settle()
    expect(westEdgeOf(ada)).toEqual([TRAIL_END - 32, WEST])
    expect(reading.mock.calls.filter(([x]) => x === FAR)).toHaveLength(1)
  })

  test('it closes in round a build that is not saved yet, though the builder has gone home', async () => {
    const stage = new Stage()
    storeSeen(stage, TRAIL)
    const { ada } = await served(stage)
    await stage.say(ada, `/tp ${FAR * 16 + 8} 64 2`)
    await stage.settle()
    await shedSea(stage, async () => {
      // No autosave comes to the rescue.
      stage.server.savedAt = Infinity
      await build(stage, ada, FAR * 16 + 8)
      await stage.say(ada, '/tp 0 64 0')
    })
    await stage.say(ada, `/tp ${FAR * 16} 64 2`)
    await stage.settle()
    expect([westEdgeOf(ada).at(-1), nameAt(stage, FAR * 16 + 8, 64)]).toEqual([FAR * 16 - 32, 'stone'])
  })

  test.each([
    ['survival', FAR * 16 - 32],
    ['spectator', WEST],
  ])('with someone out there in %s, it closes in to %d', async (mode, edge) => {
    const stage = new Stage()
    storeSeen(stage, TRAIL)
    const { ada } = await served(stage)
    for (const line of [`/gamemode ${mode}`, `/tp ${FAR * 16} 64 2`]) await stage.say(ada, line)
    await shedSea(stage)
    ada.send('flying', { onGround: true })
    await stage.settle()
    expect([westEdgeOf(ada).at(-1), Math.floor(ada.player.x)]).toEqual([edge, FAR * 16])
  })

  test('after a stop, the next start goes on with what is left', async () => {
    const stage = new Stage()
    storeSeen(stage, TRAIL)
    await served(stage)
    const stop = new AbortController()
    const drop = stage.store.dropChunks.bind(stage.store)
    stage.store.dropChunks = (chunks) => (drop(chunks), stop.abort())
    await expect(shedSea(stage, undefined, stop.signal)).rejects.toThrow('aborted')
    stage.restart()
    expect(stage.store.listChunks()).toHaveLength(TRAIL.length - 16)
    expect(await westEdgeAfterShedding(stage)).toBe(WEST)
  })

  test('sea that was only seen is left outside, and whoever is there is brought in with all they carry', async () => {
    const stage = new Stage()
    const swimmer = await stage.join()
    for (const line of ['/cs give @s orb 3', `/tp ${FAR * 16} 64 0`]) await stage.say(swimmer, line)
    storeSeen(stage, TRAIL)
    stage.restart()
    await shedSea(stage)
    const { ada } = await served(stage)
    ada.send('flying', { onGround: true })
    stage.tick()
    expect([westEdgeOf(ada), ada.player.position, carried(ada)]).toEqual([[WEST], stage.game.island.spawn, { orb: 3 }])
    expect(ada.chat.at(-1)).toMatch(/outside the world border/)
  })

  test('it encloses the furthest build, and creeps no further from start to start', async () => {
    const stage = new Stage()
    storeSeen(stage, TRAIL, FAR)
    await shedSea(stage)
    const { ada } = await served(stage)
    expect(westEdgeOf(ada)).toEqual([FAR * 16 - 32])
    await stage.say(ada, `/tp ${FAR * 16 - 30} 64 2`)
    await stage.settle()
    await build(stage, ada, FAR * 16 - 32)
    expect(nameAt(stage, FAR * 16 - 32, 64)).toBe('stone')
    stage.restart()
    expect(westEdgeOf((await served(stage)).ada)).toEqual([FAR * 16 - 32])
  })

  test('a damaged chunk counts as a build', async () => {
    const stage = new Stage()
    stage.store.addChunks([{ x: FAR, z: 0, data: Buffer.of(1, 2, 3) }])
    expect(await westEdgeAfterShedding(stage)).toBe(FAR * 16 - 32)
  })

  test('the old sea is looked through only once', async () => {
    const stage = new Stage()
    storeSeen(stage, TRAIL)
    await shedSea(stage)
    stage.restart()
    const listing = jest.spyOn(stage.store, 'listChunks')
    await stage.server.loadStart()
    expect([listing.mock.calls, stage.game.border.radius]).toEqual([[], RADIUS])
  })
})

test('a reload widens it at once, and only a start narrows it, round what was built meanwhile', async () => {
  const { stage, ada } = await served()
  const reloadWith = (margin) => stage.game.reload(loadContent(withMargin(margin)), stage.game.layout.data)
  reloadWith(shipped.rules.border_margin + 320)
  await stage.say(ada, `/tp ${WEST - 160} 64 2`)
  await stage.settle()
  await build(stage, ada, WEST - 160)
  reloadWith(shipped.rules.border_margin)
  await stage.settle()
  expect(westEdgeOf(ada)).toEqual([WEST, WEST - 320])
  stage.server.save()
  stage.restart({ how: 'crash' })
  expect(westEdgeOf((await served(stage)).ada)).toEqual([WEST - 160 - 32])
})
