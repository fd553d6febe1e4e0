import { MAX_STRUCTURE } from '../../content/landmarks/parts'
import { attachment } from '../../core/attachment'
import { boundsAround, boundsContain, padded } from '../../core/bounds'
import { type Bounds, formatBlock } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { eachBlockIn, type Volume, volumeAround, volumesOverlap } from '../../core/volume'
import type { Game } from '../../engine/game'
import { groundItemsIn } from '../../engine/items/ground-item'
import { WORLD_LIMIT } from '../../engine/world/world'
import { blockName } from '../../minecraft/block-states'
import { chunksTouching } from '../../world/chunk-area'
import { chunkKey, MAX_Y, MIN_Y } from '../../world/terrain'
import type { Fitting } from '../../zones/building/order'
import { propertyIn } from '../claims/property'
import { containersIn } from '../containers/containers'
import { fixedObstacles, orderFor, rangesOf } from './ordering'
import { plannedSite, type Plot, type SiteKind } from './site'
import { landOf, siteKindsOf, sitesIn } from './sites'

/** Each try that meets somebody's work rules that place out. After so many, all that range is taken to be full. */
const MAX_TRIES = 24

/** How far round a site chunks are held, so that its light can spread. */
const LIGHT_REACH = 8

const LOOK_EVERY = SECOND / 2

/** One plot on its way to being built. */
interface Job {
  readonly kind: SiteKind
  readonly plot: Plot
  /** Those yet to be tried, with the present one first. */
  readonly ranges: number[]
  ruledOut: Volume[]
  /** Undefined while the worker has it. */
  answer?: { readonly fitting: Fitting | undefined }
  held?: (() => void)[]
}

/**
 * Builds each plot when someone first comes near it, one at a time. A worker fits the structure to the terrain as it was
 * generated. If the land there is still just so, one tick writes every block and the site's row, which one commit saves.
 */
export class SiteBuilder {
  private job: Job | undefined

  constructor(private readonly game: Game) {}

  get isIdle(): boolean {
    return !this.job && !this.nextDue()
  }

  tick(): void {
    const { game, job } = this
    if (job && !sitesIn(game).waiting(job.kind).includes(job.plot)) this.drop(job)
    else if (job?.answer) this.advance(job, job.answer.fitting)
    else if (!job && game.every(LOOK_EVERY)) this.startNext()
  }

  /** For a stop, which ends the worker too. The plot is taken up again after the next start. */
  abandon(): void {
    if (this.job) this.drop(this.job)
  }

  private startNext(): void {
    const due = this.nextDue()
    if (due) this.ask((this.job = { ...due, ranges: rangesOf(due.plot), ruledOut: [] }))
  }

  /** The one that is nearest to a player, among those whose land is loaded. A cave's waits for someone to be in it. */
  private nextDue(): Pick<Job, 'kind' | 'plot'> | undefined {
    const { game } = this
    const { island } = game
    const visited = new Set([...island.players].map((player) => game.locatePlayer(player)?.zone))
    const due = siteKindsOf(game).flatMap((kind) =>
      sitesIn(game)
        .waiting(kind)
        .filter(({ near, ground, zone }) => island.columnAt(near) && (ground !== 'cave' || visited.has(zone)))
        .map((plot) => ({
          kind,
          plot,
          away: Math.min(WORLD_LIMIT, island.distanceToPlayers(plot.near)),
        })),
    )
    return due.sort((a, b) => a.away - b.away)[0]
  }

  private ask(job: Job): void {
    const { game } = this
    release(job)
    job.answer = undefined
    const isAsked = game.runSafely('planning a site', () => {
      const range = job.ranges[0]!
      const obstacles = obstaclesTo(game, job.plot, boundsAround(job.plot.near, range + 2 * MAX_STRUCTURE.side))
      const order = orderFor(landOf(game), job.plot, range, [...obstacles, ...job.ruledOut])
      sitesIn(game)
        .works.fit(order)
        .then((fitting) => (job.answer = { fitting }))
        .catch((error: unknown) => {
          if (job === this.job) game.logFault('fitting a site', error)
          job.answer = { fitting: undefined }
        })
    })
    if (!isAsked) this.finish(job)
  }

  private advance(job: Job, fitting: Fitting | undefined): void {
    const { game } = this
    if (!fitting) return this.widen(job)
    const chunks = chunksTouching(padded(fitting.surroundings, LIGHT_REACH))
    job.held ??= chunks.map(({ x, z }) => sitesIn(game).works.holdChunk(x, z))
    if (!chunks.every(({ x, z }) => game.island.columns.has(chunkKey(x, z)))) return
    const inTheWay = findWorks(game, job.plot, fitting)
    if (!inTheWay) {
      build(game, job, fitting)
      return this.finish(job)
    }
    if (job.ruledOut.push(inTheWay) < MAX_TRIES) return this.ask(job)
    job.ruledOut = [toTheSky(boundsAround(job.plot.near, job.ranges[0]!))]
    this.widen(job)
  }

  private widen(job: Job): void {
    job.ranges.shift()
    if (job.ranges.length > 0) this.ask(job)
    else this.finish(job)
  }

  private finish(job: Job): void {
    sitesIn(this.game).stopWaiting(job.kind, job.plot)
    this.drop(job)
  }

  private drop(job: Job): void {
    release(job)
    this.job = undefined
  }
}

export const builderIn = attachment((game: Game) => new SiteBuilder(game))

function release(job: Job): void {
  for (const letGo of job.held ?? []) letGo()
  job.held = undefined
}

const toTheSky = (land: Bounds): Volume => ({ ...land, minY: MIN_Y, maxY: MAX_Y })

function obstaclesTo(game: Game, plot: Plot, bounds: Bounds): Volume[] {
  const property = propertyIn(game)

  // No claim may cover a site, so one in a cave must not take the land from a home above it.
  const homes = [
    ...property.blocksIn(bounds).map(({ at }) => at),
    ...containersIn(game.island)
      .within(bounds)
      .map(({ block }) => block),
  ]
  const trails = game.trails.filter((point) => boundsContain(bounds, point))
  const dropped = [...groundItemsIn(game.island)].filter((item) => boundsContain(bounds, item))
  return [
    ...fixedObstacles(landOf(game), trails, plot),
    ...sitesIn(game)
      .within(bounds)
      .map(({ built }) => built.box),
    ...property.claimsIn(bounds).map((claim) => toTheSky(claim.bounds)),
    ...homes.map((at) => toTheSky(boundsAround(at, 0))),
    ...dropped.map((item) => volumeAround(item, 0)),
  ]
}

/** What keeps a fitting from being built now: something that came while it was worked out, or land that was changed. */
function findWorks(game: Game, plot: Plot, { surroundings, natural }: Fitting): Volume | undefined {
  const newcomer = obstaclesTo(game, plot, surroundings).find((obstacle) => volumesOverlap(obstacle, surroundings))
  if (newcomer) return newcomer
  const works = { minX: Infinity, minY: MIN_Y, minZ: Infinity, maxX: -Infinity, maxY: MAX_Y, maxZ: -Infinity }
  let cell = 0
  eachBlockIn(surroundings, (x, y, z) => {
    const [now, was] = [game.island.blockAt(x, y, z), natural[cell++]!]
    // A bush that was picked is still the same block.
    if (now === was || blockName(now) === blockName(was)) return
    works.minX = Math.min(works.minX, x)
    works.minZ = Math.min(works.minZ, z)
    works.maxX = Math.max(works.maxX, x + 1)
    works.maxZ = Math.max(works.maxZ, z + 1)
  })
  return works.minX < works.maxX ? works : undefined
}

function build(game: Game, { kind, plot }: Job, { box, doorstep, marks, edits }: Fitting): void {
  const site = {
    ...plannedSite(kind, plot),
    at: doorstep,
    built: { id: formatBlock(doorstep), box, marks: [...marks] },
  }
  game.island.writeBlocks(edits)
  sitesIn(game).add(site)
  game.saves.commitSoon()
  game.events.emit('siteBuilt', { site })
}
