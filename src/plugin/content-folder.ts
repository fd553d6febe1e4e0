import { basename } from 'node:path'
import { watch } from 'chokidar'
import { SCHEMATIC_FILE, SHIPPED_CONTENT } from '../content/config-folder'
import type { Content, Kinds } from '../content/content'
import { loadContent } from '../game/load-content'
import type { LayoutData } from '../zones/layout'
import type { History } from '../zones/tagging/sites/find-sites'
import { shareLand } from './land-channel'
import type { ContentSupply } from './reloader'
import type { TaggingOrder } from './tagging-worker'
import type { TerrainSource } from './terrain-source'
import { WorkerThread } from './worker-thread'

/** An editor may save in several steps, and several files at once. */
const QUIET_MS = 200

/** The operator's content files, for one world. */
export class ContentFolder implements ContentSupply {
  constructor(
    private readonly folder: string | undefined,
    private readonly source: TerrainSource,
    private readonly warn: (message: string) => void,
    private readonly kinds?: Kinds,
  ) {}

  load(): Content {
    return loadContent(this.folder, this.kinds)
  }

  async tag(content: Content, { sites, land }: Required<History>): Promise<LayoutData> {
    const options = { filename: require.resolve('./tagging-worker'), name: 'tag' }
    const worker = new WorkerThread('tagging worker', options, this.warn)
    try {
      return await shareLand(land, (address) =>
        worker.run<LayoutData>('tag', { source: this.source, content, sites, address } satisfies TaggingOrder),
      )
    } finally {
      await worker.close()
    }
  }

  /** Returns what stops the watching. */
  watch(onEdit: () => void, onError: (error: unknown) => void): () => void {
    let timer: NodeJS.Timeout | undefined
    const watcher = watch(this.folder ?? SHIPPED_CONTENT, { ignoreInitial: true, depth: 0 })
    watcher.on('error', onError).on('all', (_event, path) => {
      if (!/^\w+\.json$/.test(basename(path)) && !SCHEMATIC_FILE.test(basename(path))) return
      clearTimeout(timer)
      timer = setTimeout(onEdit, QUIET_MS)
    })
    return () => {
      clearTimeout(timer)
      void watcher.close()
    }
  }
}
