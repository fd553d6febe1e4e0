import { loadContent } from '../../src/game/load-content'
import { progressionFaults } from '../../src/zones/progression-faults'
import { configWith } from '../support/folders'

function faultsAfter(edit) {
  const config = configWith({
    'zones.json': (file) => edit(Object.fromEntries(file.zones.map((zone) => [zone.id, zone])), file),
  })
  return progressionFaults(loadContent(config)).map(({ message }) => message)
}

test('the shipped content has none', () => {
  expect(faultsAfter(() => undefined)).toEqual([])
})

test.each([
  [
    'zones that lead only to each other',
    (zones) => (zones.northwood.after = ['frostpeak']),
    [
      /^Northwood.* cannot be reached/,
      /^Northwood.* cycle of frostpeak, northwood/,
      /^Northwood.* steps down/,
      /^Frostpeak.* cannot be reached/,
    ],
  ],
  [
    'a gap',
    (zones) => (zones.deep_dark.levels = [61, 62]),
    [/^Deep Dark.* gap.* Lv 61-62.* basalt_furnace.* Lv 40-55/],
  ],
  [
    'too few rocks for a whole set',
    (zones) => (zones.northwood.guardian.drops[0].count = 2),
    [/^Frostpeak.* needs 3 Heat Rock for its gear, and the guardians before it drop 2$/],
  ],
  [
    'gear that only one of two ways in provides',
    (zones) => (zones.jungle.guardian.drops = []),
    [/^Mangrove Mire.* needs 1 Mire Waders.* drop 0$/],
  ],
  [
    "gear that only the zone's own guardian drops",
    (zones) => (zones.frostpeak.guardian.drops = zones.northwood.guardian.drops.splice(0)),
    [/^Frostpeak.* Heat Rock.* drop 0$/],
  ],
  [
    'an empty pool',
    (_, { zones }) => zones.push({ id: 'void', name: 'Void', levels: [1, 9], biomes: ['the_void'] }),
    [/^Void.* empty pool/],
  ],
])('%s is found', (_, edit, expected) => {
  expect(faultsAfter(edit)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)))
})
