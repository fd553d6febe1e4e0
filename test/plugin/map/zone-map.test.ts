import { PNG } from 'pngjs'
import { Canvas } from '../../../src/plugin/map/canvas'
import { DEEPS, GOLD, SHALLOWS, WHITE, zoneColors } from '../../../src/plugin/map/palette'
import { SIGNS } from '../../../src/plugin/map/signs'
import { View } from '../../../src/plugin/map/view'
import { drawZoneMap } from '../../../src/plugin/map/zone-map'
import { ZoneLayout } from '../../../src/zones/layout'
import { tagWorld } from '../../../src/zones/tagging/build-layout'
import { contentWith, drawnWorld, HOT, shipped, zone } from '../../zones/tagging/drawn-world'

const world = drawnWorld(['ppdd', 'ppdd', '~~~~'], {
  scale: 64,
  start: { x: 20, z: 100 },
  ground: (x, z) => (z >= 128 ? (x < 128 ? 61 : 10) : undefined),
  caveBiome: ({ x, y }) => (y < 0 && x < 128 ? 'deep_dark' : undefined),
})
const guardian = { x: 230, y: 71, z: 20 }

const zones = [
  zone('green', ['plains']),
  zone('hot', ['desert'], { ...HOT, guardian: shipped.zones[0].guardian }),
  zone('below', ['deep_dark'], { cave: true }),
  zone('sea', ['ocean']),
]
const content = contentWith(zones)
const data = { ...tagWorld(world, content), sites: { hot: { guardian, arrival: guardian } } }
const gate = { sign: 'gate', at: { x: 200, y: 71, z: 20 } }
const picture = PNG.sync.read(drawZoneMap(world, new ZoneLayout(data, content), content, [gate]))
const colors = [...zoneColors(zones).values()]

function colorAt(x: number, z: number) {
  const { left, top } = new View(world.bounds, { left: 20, top: 20 }, 1024).pixelOf({ x, y: 0, z })
  const index = (Math.floor(top) * picture.width + Math.floor(left)) * 4
  return [...picture.data.subarray(index, index + 3)]
}

test('shows each zone, the start and the guardian where they are', () => {
  expect([colorAt(10, 10), colorAt(240, 110)]).toEqual(colors.slice(0, 2))
  expect([colorAt(world.start.x, world.start.z), colorAt(guardian.x, guardian.z)]).toEqual([WHITE, GOLD])
})

test('shows a gate where it is', () => {
  expect(colorAt(gate.at.x, gate.at.z)).toEqual(SIGNS.gate.color)
})

test('shows deep water darker than shallow', () => {
  expect(colorAt(240, 140)).toEqual(DEEPS)
  expect(colorAt(10, 140)[2]).toBeGreaterThan((SHALLOWS[2] + DEEPS[2]) / 2)
})

test('has a panel in which a cave zone covers its share of the land', () => {
  const wanted = Buffer.from([...colors[2], 255]).readUInt32BE()
  let count = 0
  for (let i = 0; i < picture.data.length; i += 4) count += Number(picture.data.readUInt32BE(i) === wanted)
  expect(count / 150 ** 2).toBeCloseTo(0.25, 1)
})

test('draws accents, and takes markup in a name as text', () => {
  const pictures = ['Ile', 'Île', 'Ïle', '</text> & \u0001'].map((name) => {
    const canvas = new Canvas()
    canvas.text({ left: 0, top: 20 }, name, { size: 20 })
    return canvas.toPng(100, 40).toString('base64')
  })
  expect(new Set(pictures).size).toBe(4)
})

test('gives zones of the same biome colours of their own, whatever their ids', () => {
  const colorsOf = (prefix: string) => [
    ...zoneColors([...Array(20).keys()].map((i) => zone(prefix + i, ['plains']))).values(),
  ]
  expect(new Set(colorsOf('a').map(String)).size).toBe(20)
  expect(colorsOf('b')).toEqual(colorsOf('a'))
})
