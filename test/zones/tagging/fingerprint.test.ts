import { layoutFingerprint } from '../../../src/zones/tagging/build-layout'
import { HOT, shipped } from './drawn-world'

const [first, ...others] = shipped.zones
const withZone = (change) => ({ zones: [{ ...first, ...change }, ...others] })
const withRules = (part: string, change) => ({
  rules: { ...shipped.rules, [part]: { ...shipped.rules[part], ...change } },
})
const guardedBy = (habitat: string) => {
  const [species] = [...shipped.lines].find(([id, line]) => line.habitat === habitat && id !== first.guardian.species)
  return withZone({ guardian: { ...first.guardian, species } })
}

test.each(
  Object.entries({
    'the order of zones': { zones: shipped.zones.toReversed() },
    'an id': withZone({ id: 'other' }),
    biomes: withZone({ biomes: ['plains'] }),
    'a region': withZone({ region: { distance: [0, 10] } }),
    'a hazard': withZone(HOT),
    'being a cave': withZone({ cave: true }),
    'a given guardian spot': withZone({ guardian: { ...first.guardian, at: [1, 2, 3] } }),
    'a guardian that swims': guardedBy('water'),
    'the sea zone': { sea_zone: first.id },
    'level pressure': { level_pressure: { ...shipped.level_pressure, floor: 0.5 } },
    'a threshold': withRules('tagging', { speck_area: 1 }),
    "the guardians' sight": withRules('guardians', { appear_distance: 1 }),
    "the guardians' leash": withRules('guardians', { leash: 99 }),
    "the camp's size": withRules('trainers', { camp_radius: 1 }),
  }),
)('changes with %s', (_, change) => {
  expect(layoutFingerprint({ ...shipped, ...change })).not.toBe(layoutFingerprint(shipped))
})

test.each(
  Object.entries({
    'a name': withZone({ name: 'Île' }),
    'a band': withZone({ levels: [1, 99] }),
    drops: withZone({ signature_drops: [], guardian: { ...first.guardian, drops: [] } }),
    'another guardian that walks': guardedBy('land'),
    'a pinned line': { species: { [first.guardian.species]: others[0].id } },
    'the respawn time': withRules('guardians', { respawn: 1 }),
  }),
)('does not change with %s', (_, change) => {
  expect(layoutFingerprint({ ...shipped, ...change })).toBe(layoutFingerprint(shipped))
})
