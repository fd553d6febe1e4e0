import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { ConfigFolder, SHIPPED_CONTENT } from '../content/config-folder'
import type { Content, Kinds } from '../content/content'
import { currentId } from '../content/renames'
import { UserError } from '../core/user-error'
import { loadContent } from '../game/load-content'
import type { CheckedSettings } from './settings'
import { WorldStore } from './store/world-store'

const MAX_IDS_NAMED = 8

/** Opens a world for serving, with the content that is named or else with its own. */
export function openWorld(folder: string, { config, seed }: CheckedSettings, kinds: Kinds) {
  // Bad content must not leave a new world behind, nor upgrade an old one.
  const named = config === undefined ? undefined : loadContent(config, kinds)
  const store = WorldStore.claim(folder, seed)
  try {
    const configFolder = config ?? rememberedConfig(store)
    const content = named ?? loadContent(configFolder, kinds)
    rememberConfig(store, configFolder)
    return { store, content, configFolder }
  } catch (error) {
    store.close()
    throw error
  }
}

/** The content folder that the world was last served with. Undefined for the shipped content. */
export function rememberedConfig(store: WorldStore): string | undefined {
  const { config } = store.loadSetup()
  if (config === undefined || existsSync(config)) return config
  throw new UserError(
    `${store.folder} was last served with the content in ${config}, which is gone. ` +
      `Name its new place with --config, or ${SHIPPED_CONTENT} for the shipped content.`,
  )
}

/** The same, of a world that is not open, and whether or not that folder is still there. */
export function lastConfigOf(world: string): string | undefined {
  const store = WorldStore.inspect(world)
  try {
    return store.loadSetup().config
  } finally {
    store.close()
  }
}

export function rememberConfig(store: WorldStore, folder: string | undefined): void {
  const config = resolve(folder ?? SHIPPED_CONTENT)
  store.saveSetup({ config: config === SHIPPED_CONTENT ? undefined : config })
}

/** Says which files were read, and who has saved things that they do not define. */
export async function reportContent(
  store: WorldStore,
  folder: string | undefined,
  content: Content,
): Promise<{ files: string; warnings: string[] }> {
  const files = new ConfigFolder(folder).describe()
  const missing = new Set<string>()
  const owners = { players: new Set<string>(), containers: new Set<string>() }
  for (const page of store.holdings()) {
    for (const { holder, id, items, lines } of page) {
      const unknown = [
        ...items.filter((item) => !content.items.has(item)),
        ...lines.filter((line) => !content.lines.has(currentId(content.renames.line, line))),
      ]
      if (unknown.length > 0) owners[holder].add(id)
      for (const each of unknown) missing.add(each)
    }
    // A world may have thousands of players, and a reload must not hold up the tick.
    await setImmediate()
  }
  if (missing.size === 0) return { files: `${files}. No player owns anything that is not defined`, warnings: [] }
  const { players, containers } = owners
  const ids = [...missing].slice(0, MAX_IDS_NAMED).join(', ') + (missing.size > MAX_IDS_NAMED ? ' and more' : '')
  const stored =
    containers.size === 0
      ? ''
      : `, and ${containers.size === 1 ? '1 container holds' : `${containers.size} containers hold`},`
  const who = `${players.size === 1 ? '1 player owns' : `${players.size} players own`}${stored}`
  return {
    files,
    warnings: [`${who} something that is no longer defined: ${ids}. It is kept, and works again once it is`],
  }
}
