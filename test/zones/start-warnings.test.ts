import { ZoneLayout } from '../../src/zones/layout'
import { startWarnings } from '../../src/zones/progression-faults'
import { tagWorld } from '../../src/zones/tagging/build-layout'
import { drawnWorld, shipped } from './tagging/drawn-world'

const layout = new ZoneLayout(tagWorld(drawnWorld(['dd', 'dd']), shipped), shipped)

test('a start outside the start zone is warned of', () => {
  expect(startWarnings(layout, shipped)).toEqual(['players start in sunscorch, but the start_zone is button_isle'])
})

test('a start inside it is not', () => {
  expect(startWarnings(layout, { ...shipped, start_zone: 'sunscorch' })).toEqual([])
})
