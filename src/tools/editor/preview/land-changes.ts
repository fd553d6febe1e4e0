import type { Content } from '../../../content/content'
import { currentId } from '../../../content/renames'
import type { Zone } from '../../../content/zones-schema'
import { boundsOverlap } from '../../../core/bounds'
import { remembered } from '../../../core/collections'
import { isSamePoint } from '../../../core/geometry'
import { guardianGround } from '../../../game/claims/public-ground'
import type { Atlas } from '../../../plugin/map/atlas'
import { WHITE } from '../../../plugin/map/palette'
import { paintSquare } from '../../../plugin/map/raster'
import { View } from '../../../plugin/map/view'
import { CELL } from '../../../zones/layout'
import type { GuardianMove, LandOutcome, NamedClaim, Transfer } from '../page/api'

const HATCHING = { size: 768, spacing: 7 }

/** One world, as two sets of rules tag it. */
export class LandChanges {
  /** What became of a zone, unless it was removed. */
  private readonly successorOf = remembered(({ id }: Zone) =>
    this.content.zones.find((zone) => zone.id === currentId(this.content.renames.zone, id)),
  )

  constructor(
    private readonly before: Atlas,
    private readonly after: Atlas,
    private readonly content: Content,
  ) {}

  /** The surface, largest first. */
  transfers(): Transfer[] {
    const [before, after] = [this.before.layout, this.after.layout]
    const cellsFrom = new Map(this.before.content.zones.map((zone) => [zone, new Map<Zone, number>()]))
    for (let cell = 0; cell < after.data.zones.length; cell++) {
      const [from, to] = [before.zoneOfCell(cell), after.zoneOfCell(cell)]
      if (this.successorOf(from) !== to) cellsFrom.get(from)!.set(to, (cellsFrom.get(from)!.get(to) ?? 0) + 1)
    }
    return [...cellsFrom]
      .flatMap(([from, tally]) => [...tally].map(([to, cells]) => ({ from: from.name, to: to.name, cells })))
      .sort((a, b) => b.cells - a.cells)
      .map(({ cells, ...zones }) => ({ ...zones, what: `${(cells * CELL ** 2).toLocaleString('en')} square blocks` }))
  }

  caveTransfers(): Transfer[] {
    const ownersIn = ({ content }: Atlas) =>
      new Map(content.zones.flatMap((zone) => (zone.cave ? zone.biomes.map((biome) => [biome, zone] as const) : [])))
    const [before, after] = [ownersIn(this.before), ownersIn(this.after)]
    return [...new Set([...before.keys(), ...after.keys()])].flatMap((biome) => {
      const [from, to] = [before.get(biome), after.get(biome)]
      if (from && to && this.successorOf(from) === to) return []
      const nameOf = (zone?: Zone) => zone?.name ?? 'the zones above'
      return { what: `${biome.replaceAll('_', ' ')}, underground`, from: nameOf(from), to: nameOf(to) }
    })
  }

  hatching(): LandOutcome['hatching'] {
    const { size, spacing } = HATCHING
    const view = new View(this.after.terrain.bounds, { left: 0, top: 0 }, size)
    const png = paintSquare(size, (column, row) => {
      if ((column + row) % spacing > 1) return undefined
      const [x, z] = [view.xOf(column), view.zOf(row)]
      return this.successorOf(this.before.surfaceZoneAt(x, z)) === this.after.surfaceZoneAt(x, z) ? undefined : WHITE
    })
    const [first, last] = [-0.5, size - 0.5]
    const bounds = { minX: view.xOf(first), minZ: view.zOf(first), maxX: view.xOf(last), maxZ: view.zOf(last) }
    return { url: `data:image/png;base64,${png.toString('base64')}`, bounds }
  }

  guardianMoves(claims: readonly NamedClaim[]): GuardianMove[] {
    const { before, after, content } = this
    const removed = before.content.zones.filter((zone) => !this.successorOf(zone))
    const moves = content.zones.flatMap((zone): GuardianMove | [] => {
      const earlier = before.content.zones.find((old) => this.successorOf(old) === zone)
      const [from, to] = [earlier && before.guardianOf(earlier), after.guardianOf(zone)]
      if (!to) return from ? { zoneName: zone.name, from, claims: [] } : []
      if (from && isSamePoint(from, to)) return []
      const [ground, host] = [guardianGround(content.rules, to), after.zoneAt(to.x, to.y, to.z)]
      const touched = claims.filter(({ bounds }) => boundsOverlap(bounds, ground))
      return { zoneName: zone.name, from, to, claims: touched, strayedInto: host === zone ? undefined : host.name }
    })
    const gone = removed.map((zone) => ({ zoneName: zone.name, from: before.guardianOf(zone), claims: [] }))
    return [...moves, ...gone.filter(({ from }) => from)]
  }
}
