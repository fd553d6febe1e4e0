import { WorldStore } from '../../plugin/store/world-store'
import { cliCommand, positional, worldOption } from './options'

export const exportCommand = cliCommand(
  'export <out>',
  'Write a world as a Java Edition one',
  {
    out: positional('A new or empty folder'),
    world: worldOption('A saved world'),
  },
  async ({ out, world }) => {
    const { exportWorld } = await import('../worlds/export-world.js')
    const store = WorldStore.inspect(world)
    const { chunks, stacksLeft } = await exportWorld(store, out)
    store.close()
    console.log(`Exported ${chunks} chunks to ${out}, without players or creatures.`)
    if (stacksLeft > 0) console.log(`Stacks of this game's own items left out of chests and furnaces: ${stacksLeft}`)
    if (!store.imported) console.log('Only land that was visited or pregenerated is in it. For all, run pregen first.')
  },
)
