import { loadContent } from '../../game/load-content'
import { WorldStore } from '../../plugin/store/world-store'
import { rememberedConfig } from '../../plugin/world-content'
import { contentCommand } from './content-command'
import { positional, worldOption } from './options'

export const exportCommand = contentCommand(
  'export <out>',
  'Write a world as a Java Edition one',
  {
    out: positional('A new or empty folder'),
    world: worldOption('A saved world'),
  },
  async ({ out, world, config, kinds }) => {
    const { exportWorld } = await import('../worlds/export-world.js')
    const store = WorldStore.inspect(world)
    try {
      const { items } = loadContent(config ?? rememberedConfig(store), kinds)
      const { chunks, ownStacks } = await exportWorld(store, out, items)
      console.log(`Exported ${chunks} chunks to ${out}, without players or creatures.`)
      if (ownStacks > 0)
        console.log(`Stacks of this game's own items, which only look the part in Minecraft: ${ownStacks}`)
      if (!store.imported)
        console.log('Only land that was visited or pregenerated is in it. For all, run pregen first.')
    } finally {
      store.close()
    }
  },
)
