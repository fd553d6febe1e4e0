import { basename } from 'node:path'
import { watch } from 'chokidar'
import Piscina from 'piscina'
import { type Content, SHIPPED_CONTENT, loadContent } from '../content/content'
import type { LayoutData } from '../zones/layout'
import type { ContentSupply } from './reloader'
import type { TaggingOrder } from './tagging-worker'
import type { TerrainSource } from './terrain-source'

/** An editor may save in several steps, and several files at once. */
const QUIET_MS = 200

/** The operator's content files, for one world. */
export class ContentFolder implements ContentSupply {
  constructor(
    private readonly folder: string | undefined,
    private readonly source: TerrainSource,
  ) {}

  load(): Content {
    return loadContent(this.folder)
  }

  async tag(content: Content): Promise<LayoutData> {
    const worker = new Piscina<TaggingOrder, LayoutData>({
      filename: require.resolve('./tagging-worker'),
      name: 'tag',
      maxThreads: 1,
    })
    try {
      return await worker.run({ source: this.source, content })
    } finally {
      await worker.destroy()
    }
  }

  /** Returns what stops the watching. */
  watch(onEdit: () => void, onError: (error: unknown) => void): () => void {
    let timer: NodeJS.Timeout | undefined
    const watcher = watch(this.folder ?? SHIPPED_CONTENT, { ignoreInitial: true, depth: 0 })
    watcher.on('error', onError).on('all', (_event, path) => {
      if (!/^\w+\.json$/.test(basename(path))) return
      clearTimeout(timer)
      timer = setTimeout(onEdit, QUIET_MS)
    })
    return () => {
      clearTimeout(timer)
      void watcher.close()
    }
  }
}
