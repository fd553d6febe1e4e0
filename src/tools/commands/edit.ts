import { kindsOf } from '../../api/declared-kinds'
import { describeLink, type EditorSetup } from '../../plugin/editor/editor-process'
import { objectionsTo, plainKindsOf } from '../../plugin/editor/plain-kinds'
import { loadPlugins } from '../../plugin/load-plugins'
import { WorldStore } from '../../plugin/store/world-store'
import { terrainSourceOf } from '../../plugin/terrain-source'
import { rememberedConfig } from '../../plugin/world-content'
import { SAMPLE_SEED } from './chosen-world'
import { PLUGIN_OPTION } from './content-command'
import { cliCommand, wholeNumber, WORLD_OR_SEED } from './options'

/** Unsaved edits are kept by the browser under the page's address, so it should be the same each time. */
const USUAL_PORT = 25_580

export const editCommand = cliCommand(
  'edit',
  'Edit the zones on a map in the browser, and see each change before it is saved',
  {
    ...WORLD_OR_SEED,
    port: { ...wholeNumber('port', '0 picks a free one', 0, 65_535), default: USUAL_PORT },
    ...PLUGIN_OPTION,
  },
  async ({ world, seed = SAMPLE_SEED, config, port, plugin }) => {
    const plugins = await loadPlugins(plugin)
    const kinds = kindsOf(plugins)
    const { serveEditor } = await import('../editor/serve-editor.js')
    const place = world === undefined ? { folder: config, source: { seed } } : savedPlace(world, config)
    const setup = { ...place, port, declared: plainKindsOf(plugins) }
    const { link } = await serveEditor(setup, { objections: (zones) => objectionsTo(zones, kinds) })
    console.log(describeLink(link))
  },
)

function savedPlace(world: string, config: string | undefined): Pick<EditorSetup, 'folder' | 'world' | 'source'> {
  const store = WorldStore.inspect(world)
  try {
    return { world, folder: config ?? rememberedConfig(store), source: terrainSourceOf(store) }
  } finally {
    store.close()
  }
}
