import { loadContent } from '../../../src/game/load-content'
import { configWith } from '../../support/folders'

/** Each kind of play has an item of its own, which nothing else in the world gives or takes. */
export const ITEMS = {
  drop: 'emerald',
  guardian: 'nether_star',
  raid: 'lapis_lazuli',
  traded: 'diamond',
  built: 'slime_block',
}
export const ZONE = 'button_isle'
export const PREY = 'baabble'

export const config = configWith({
  'zones.json': ({ zones }) => {
    const zone = zones.find(({ id }) => id === ZONE)
    zone.signature_drops = []
    zone.guardian.drops = [{ item: ITEMS.guardian }]
  },
  'creatures.json': ({ lines }) => (lines[PREY].drops = [{ item: ITEMS.drop, chance: 1 }]),
  'raids.json': ({ loot }) => {
    const only = [{ item: ITEMS.raid }]
    for (const table of Object.values(loot)) if (table.supplies) Object.assign(table, { gear: only, supplies: only })
  },
  'rules.json': ({ growth, trainers }) => {
    // Nothing levels up, so a creature's XP is the sum of all that it has gained.
    growth.xp_to_next_level.factor = 1_000_000
    trainers.dropped_items_last = '24h'
  },
})

export const content = loadContent(config)
