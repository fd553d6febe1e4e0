import { createDeserializer, states } from 'minecraft-protocol'
import { chunkPacket } from '../../../src/plugin/net/chunk-packet'
import { chunkFaults, type ChunkPacket, decodeChunk } from '../../support/chunk-decoder'
import { crowdedSketch, firstDifference, Sketch } from '../../world/chunks/sketch'

const deserializer = createDeserializer({ state: states.PLAY, isServer: false, version: '1.21.1', customPackets: {} })

function packetOf(sketch: Sketch): ChunkPacket {
  const bytes = chunkPacket(0, 0, sketch.column().data)
  const { data, metadata } = deserializer.parsePacketBuffer(bytes)
  expect([data.name, metadata.size]).toEqual(['map_chunk', bytes.length])
  return data.params
}

const meadow = () =>
  new Sketch()
    .layers('stone', -64, 63)
    .fill('cave_air', [2, 10, 2], [30, 20, 12])
    .fill('lava', [2, 9, 2], [5, 9, 5])
    .fill('water', [8, 40, 8], [20, 63, 20])
    .fill('oak_leaves', [1, 78, 1], [5, 79, 6])
    .fill('poppy', [7, 64, 0])

test('writes these bytes for a floor of stone', () => {
  const text = (name: string) => Buffer.from(name).toString('hex')
  const heightsOf16 = `00000025 ${'0402010080402010'.repeat(36)} 0000000080402010`
  const plains = '00 27 00'
  const expected = [
    '27 fffffffe 00000003',
    `0a 0c 000f ${text('MOTION_BLOCKING')} ${heightsOf16} 0c 000d ${text('WORLD_SURFACE')} ${heightsOf16} 00`,
    `c001 1000 00 01 00 ${plains} ${`0000 00 00 00 ${plains}`.repeat(23)}`,
    '00',
    '01 0000000000000004 01 0000000000000000 01 0000000000000003 01 0000000003ffffff',
    `01 8010 ${'ff'.repeat(2048)} 00`,
  ]
  const { data } = new Sketch().layers('stone', -64, -49).column()
  expect(chunkPacket(-2, 3, data).toString('hex')).toBe(expected.join('').replaceAll(' ', ''))
})

test('puts the first block in the low bits of a big-endian long', () => {
  const { chunkData } = packetOf(new Sketch().fill('stone', [1, -64, 0]).fill('granite', [15, -64, 0]))
  expect(chunkData.toString('hex', 0, 17)).toBe('0002' + '04' + '03000102' + '8002' + '2000000000000010')
})

test('puts the first light level in the low bits of the first byte', () => {
  const { blockLight } = packetOf(new Sketch().fill('torch', [0, -64, 0]))
  expect(Buffer.from(blockLight[0]).toString('hex', 0, 9)).toBe('debc9a7856341200cd')
})

test.each([
  ['the void', () => new Sketch()],
  ['a meadow', meadow],
  ['crowded sections', crowdedSketch],
  ['a roof at the top of the world', () => meadow().fill('glowstone', [-9, 319, -9], [9, 319, 9])],
  ['a floating island', () => new Sketch().layers('stone', 200).fill('air', [-3, 200, 0])],
])('a client sees %s as the server does', (_, draw) => {
  const sketch = draw()
  const column = sketch.column()
  const packet = packetOf(sketch)
  const seen = decodeChunk(packet)
  for (const lookup of ['blockAt', 'biomeAt', 'skyLightAt', 'blockLightAt'] as const) {
    expect([lookup, firstDifference(seen[lookup], column[lookup].bind(column))]).toEqual([lookup, undefined])
  }
  expect(chunkFaults(packet)).toEqual([])
})

test('a flower is part of the surface, but stops no rain', () => {
  const { heightmap } = decodeChunk(packetOf(meadow()))
  expect([heightmap('WORLD_SURFACE', 7, 0), heightmap('MOTION_BLOCKING', 7, 0)]).toEqual([64, 63])
})

test('lists the block entities that are seen', () => {
  const sketch = new Sketch().fill('chest', [15, -3, 2]).fill('campfire', [1, 70, 9]).fill('piston_head', [0, 0, 0])
  expect(packetOf(sketch).blockEntities).toEqual([
    { x: 15, y: -3, z: 2, type: 1 },
    { x: 1, y: 70, z: 9, type: 32 },
  ])
})

test.each<[string, (packet: ChunkPacket) => unknown]>([
  ['open sky is dim', (packet) => packet.skyLight.at(-1)!.fill(0)],
  ['rock is lit', (packet) => packet.skyLight[0].fill(255)],
  ['a light source is dim', (packet) => packet.blockLight[0].reverse()],
  ['a block count is wrong', (packet) => packet.chunkData.writeInt16BE(0)],
  ['WORLD_SURFACE is wrong', (packet) => packet.heightmaps.value.WORLD_SURFACE!.value.fill([0, 0])],
  ['MOTION_BLOCKING is wrong', (packet) => packet.heightmaps.value.MOTION_BLOCKING!.value.fill([0, 0])],
  ['has 36 longs, not 37', (packet) => packet.heightmaps.value.MOTION_BLOCKING!.value.pop()],
  ['the sections end early', (packet) => (packet.chunkData = packet.chunkData.subarray(0, -1))],
  ['light mask names', (packet) => packet.skyLight.pop()],
  ['is not 2048 bytes', (packet) => packet.blockLight[0].pop()],
])('the fault finder notices "%s"', (fault, spoil) => {
  const packet = packetOf(meadow())
  spoil(packet)
  expect(chunkFaults(packet)).toContainEqual(expect.stringContaining(fault))
})
