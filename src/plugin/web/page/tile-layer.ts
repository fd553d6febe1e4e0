import type { LandInfo } from './api.js'
import { areaOf } from './geo.js'
import { fetchPicture, sleep } from './requests.js'

/** A browser opens six connections to a host. The others stay free for polls and clicks. */
const AT_ONCE = 3
const RETRY_MS = 2000

/** Shared by all layers. */
const turns = { free: AT_ONCE, waiting: [] as (() => void)[] }

/** Tiles that take turns to load, and that are asked for again until they come or go out of view. */
export class TileLayer extends L.GridLayer {
  private readonly loads = new WeakMap<HTMLElement, AbortController>()

  constructor(
    private readonly info: LandInfo,
    private readonly query: string,
    options: L.GridLayerOptions,
  ) {
    const { size, minZoom, maxZoom } = info.tiles
    super({
      tileSize: size,
      bounds: areaOf(info),
      minZoom,
      maxNativeZoom: maxZoom,
      updateWhenZooming: false,
      ...options,
    })
    this.on('tileunload', ({ tile }) => this.loads.get(tile)?.abort())
  }

  protected override createTile({ x, y, z }: L.Coords, done: L.DoneCallback): HTMLElement {
    const tile = document.createElement('canvas')
    const load = new AbortController()
    this.loads.set(tile, load)
    void pictureAt(`tiles/${this.info.edition}/${z}/${x}/${y}.png${this.query}`, load.signal).then((picture) => {
      if (!picture) return
      paint(tile, picture)
      done(undefined, tile)
    })
    return tile
  }
}

async function pictureAt(path: string, cancel: AbortSignal): Promise<ImageBitmap | undefined> {
  let picture: ImageBitmap | undefined
  while (!picture && !cancel.aborted) {
    await inTurn(async () => {
      if (!cancel.aborted) picture = await fetchPicture(path, cancel)
      if (!picture && !cancel.aborted) await sleep(RETRY_MS)
    })
  }
  return cancel.aborted ? undefined : picture
}

async function inTurn(work: () => Promise<void>): Promise<void> {
  if (turns.free > 0) turns.free--
  else await new Promise<void>((resolve) => turns.waiting.push(resolve))
  await work()
  const next = turns.waiting.shift()
  if (next) next()
  else turns.free++
}

/** Between whole zooms, tiles that merely touch show seams. So each repeats its last column and row, to overlap. */
function paint(tile: HTMLCanvasElement, picture: ImageBitmap): void {
  const size = picture.width
  tile.width = tile.height = size + 1
  tile.style.width = tile.style.height = `${size + 1}px`
  const context = tile.getContext('2d')!
  context.drawImage(picture, 0, 0)
  context.drawImage(picture, size - 1, 0, 1, size, size, 0, 1, size)
  context.drawImage(tile, 0, size - 1, size + 1, 1, 0, size, size + 1, 1)
  picture.close()
}
