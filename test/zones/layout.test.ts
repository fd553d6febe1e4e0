import { biomeId } from '../../src/minecraft/registry'
import { ZoneLayout } from '../../src/zones/layout'
import { tagWorld } from '../../src/zones/tagging/build-layout'
import { GROUND, HOT, contentWith, drawnWorld, zone } from './tagging/drawn-world'

const content = contentWith([
  zone('green', ['jungle']),
  zone('hot', ['desert'], HOT),
  zone('below', ['deep_dark'], { cave: true }),
  zone('sea', ['ocean']),
])
const data = tagWorld(drawnWorld(['jd', 'jj', 'dj']), content)
const layout = new ZoneLayout(data, content)

function tagAt(x: number, y: number, z: number, biome = 'plains') {
  const { zone, rule, depth } = layout.tagAt({ x, y, z }, biomeId(biome))
  return `${zone.id} by ${rule}, ${depth} deep`
}

test('a cell reaches from its corner to just short of the next', () => {
  expect(tagAt(3.99, GROUND + 1, 0)).toBe('green by biome, -1 deep')
  expect(tagAt(4, GROUND + 1, 3.99)).toBe('hot by hazard, -1 deep')
  expect(tagAt(0, GROUND + 1.9, 8)).toBe('hot by hazard, -1 deep')
})

test('a cave biome gives its zone below the surface, whatever lies above', () => {
  expect(tagAt(4, GROUND - 1, 0, 'deep_dark')).toBe('below by cave, 1 deep')
  expect(tagAt(4, GROUND, 0, 'deep_dark')).toBe('hot by hazard, 0 deep')
})

test('other caves belong to the zone above them', () => {
  expect(tagAt(4, GROUND - 50, 0, 'lush_caves')).toBe('hot by hazard, 50 deep')
})

test.each([
  [-0.01, 0],
  [8, 0],
  [0, -0.01],
  [0, 12],
])('%d, %d is outside the bounds, and so in the sea at any depth', (x, z) => {
  expect(tagAt(x, 0, z, 'deep_dark')).toBe(`sea by sea, ${GROUND} deep`)
})

test('a zone has only the sites stored under its own id', () => {
  const sites = { green: { arrival: { x: 1, y: 2, z: 3 }, guardian: { x: 4, y: 5, z: 6 } } }
  const withSites = new ZoneLayout({ ...data, sites }, content)
  expect(withSites.sitesOf(content.zones[0])).toBe(sites.green)
  expect(withSites.sitesOf(zone('constructor', []))).toBeUndefined()
})
