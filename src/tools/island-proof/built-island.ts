import { LRUCache } from 'lru-cache'
import type { Content } from '../../content/content'
import { groupBy } from '../../core/collections'
import { flatDistance } from '../../core/geometry'
import { fixedObstacles, orderFor, rangesOf } from '../../game/sites/ordering'
import { type Land, plannedSite, type Plot, type Site, type SiteKind } from '../../game/sites/site'
import type { BlockState } from '../../minecraft/block-states'
import type { BlockEdit } from '../../world/chunks/column'
import { Island } from '../../world/island/island'
import { trailPoints } from '../../world/island/trails'
import { blockIndex, chunkKey, chunkOfKey, type RawChunk, type Terrain } from '../../world/terrain'
import { fitStructure } from '../../zones/building/fitting'
import type { Fitting } from '../../zones/building/order'
import { ZoneLayout } from '../../zones/layout'
import { buildLayout } from '../../zones/tagging/build-layout'
import { BlockSurvey } from '../../zones/tagging/sites/block-survey'
/** About 150 MB. */
const CACHED_CHUNKS = 768

export interface RaisedSite extends Site {
  readonly plot: Plot
  /** Undefined if it found no room. */
  readonly fitting: Fitting | undefined
}

/** A new island's blocks, with sites built as the game would build them. */
export class BuiltIsland {
  readonly land: Land
  readonly sites: RaisedSite[] = []
  private readonly natural: BlockSurvey
  private readonly built: BlockSurvey
  private readonly edits = new Map<number, BlockEdit[]>()

  constructor(
    private readonly seed: number,
    content: Content,
  ) {
    const island = new Island(seed)
    const chunks = new LRUCache<number, RawChunk>({
      max: CACHED_CHUNKS,
      memoMethod: (key) => island.chunkAt(chunkOfKey(key).x, chunkOfKey(key).z),
    })
    const terrain = withChunks(island, (x, z) => chunks.memo(chunkKey(x, z)))
    this.natural = new BlockSurvey(terrain)
    this.built = new BlockSurvey(withChunks(island, this.builtChunkAt))
    this.land = { seed, content, layout: new ZoneLayout(buildLayout(terrain, content), content), isImported: false }
  }

  /** Ask only once all is built. */
  readonly blockAt = (x: number, y: number, z: number): BlockState => this.built.blockAt(x, y, z)

  /** Nearest to the camp first, as players would come to them. */
  build(kinds: readonly SiteKind[], isWanted: (plot: Plot, kind: SiteKind) => boolean): void {
    const { land, sites } = this
    const trails = trailPoints(this.seed)
    const plots = kinds.flatMap((kind) =>
      kind.plots(land).flatMap((plot) => (isWanted(plot, kind) ? { kind, plot } : [])),
    )
    const away = ({ near }: Plot) => flatDistance(near, land.layout.data.start)
    for (const { kind, plot } of plots.sort((a, b) => away(a.plot) - away(b.plot))) {
      const obstacles = [...fixedObstacles(land, trails, plot), ...sites.flatMap(({ fitting }) => fitting?.box ?? [])]
      let fitting: Fitting | undefined
      for (const range of rangesOf(plot)) fitting ??= fitStructure(this.natural, orderFor(land, plot, range, obstacles))
      sites.push({ ...plannedSite(kind, plot), ...(fitting && { at: fitting.doorstep }), plot, fitting })
      for (const [key, edits] of groupBy(fitting?.edits ?? [], ({ at }) => chunkKey(at.x >> 4, at.z >> 4)))
        this.edits.set(key, [...(this.edits.get(key) ?? []), ...edits])
    }
  }

  private readonly builtChunkAt = (x: number, z: number): RawChunk => {
    const chunk = this.natural.terrain.chunkAt(x, z)
    const edits = this.edits.get(chunkKey(x, z))
    if (!edits) return chunk
    const blocks = chunk.blocks.slice()
    for (const { at, state } of edits) blocks[blockIndex(at.x, at.y, at.z)] = state
    return { ...chunk, blocks }
  }
}

function withChunks(terrain: Terrain, chunkAt: Terrain['chunkAt']): Terrain {
  return {
    bounds: terrain.bounds,
    start: terrain.start,
    groundAt: terrain.groundAt.bind(terrain),
    surfaceBiomeAt: terrain.surfaceBiomeAt.bind(terrain),
    biomeAt: terrain.biomeAt.bind(terrain),
    chunkAt,
  }
}
