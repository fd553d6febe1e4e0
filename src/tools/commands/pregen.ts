import { WORLD_LIMIT } from '../../engine/world/world'
import { WorldStore, describeWorld } from '../../plugin/store/world-store'
import { SEED_OPTION, cliCommand, wholeNumber, worldOption } from './options'

export const pregenCommand = cliCommand(
  'pregen',
  "Build a world's chunks ahead of play. Run it again to resume",
  {
    world: worldOption('It is made if it is new'),
    seed: SEED_OPTION,
    radius: wholeNumber('radius', 'Build only within this many blocks of the start', 0, WORLD_LIMIT),
  },
  async ({ world, seed, radius }) => {
    const { pregenerate } = await import('../worlds/pregenerate.js')
    const store = WorldStore.claim(world, seed)
    if (store.isNew) console.log(describeWorld(store))
    console.log(`Building the chunks of ${world}. It is safe to stop this, and to run it again later.`)
    try {
      const { built, kept } = await pregenerate(store, radius)
      console.log(`Built ${built} chunks, and kept ${kept} that were already stored.`)
    } finally {
      store.close()
    }
  },
)
