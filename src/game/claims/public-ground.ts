import type { Rules } from '../../content/rules-schema'
import { attachment } from '../../core/attachment'
import { boundsAround, boundsOverlap, partsClearOf } from '../../core/bounds'
import type { Bounds, Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import type { ZoneLayout } from '../../zones/layout'
import { guardiansIn } from '../guardians/posts'
import type { Claim } from './property'

/** Land that a claim may not take, and the words that say why. */
export interface Obstacle {
  readonly bounds: Bounds
  /** Completes "It is too close to". */
  readonly name: string
}

/** With the spacing of a trail's points, this covers a bridge and its rails. */
const TRAIL_RADIUS = 5

/** A reload makes a new layout, and so all of this is worked out anew. */
const cacheOf = attachment((_: ZoneLayout) => ({
  ground: undefined as Obstacle[] | undefined,
  guarded: new WeakMap<Claim, Bounds | undefined>(),
}))

const addedIn = attachment((_: Game): ((land: Bounds) => Obstacle[])[] => [])

/** For a later feature's ground, which must itself keep off the claims that there are. */
export function addPublicGround(game: Game, find: (land: Bounds) => Obstacle[]): void {
  addedIn(game).push(find)
}

export function publicGroundIn(game: Game, land: Bounds): Obstacle[] {
  const own = publicGround(game).filter(({ bounds }) => boundsOverlap(bounds, land))
  return [...own, ...addedIn(game).flatMap((find) => find(land))]
}

/** Squares that are open from the bedrock to the sky, so that even a cave's guardian can be dug down to. */
function publicGround(game: Game): readonly Obstacle[] {
  return (cacheOf(game.layout).ground ??= findPublicGround(game))
}

/**
 * A guardian or the camp can move onto a claim. The claim then guards only its largest part to one side of them, which
 * cannot enclose them, and is whole again if they leave.
 */
export function guardedPartOf(game: Game, claim: Claim): Bounds | undefined {
  const { guarded } = cacheOf(game.layout)
  if (guarded.has(claim)) return guarded.get(claim)
  let part: Bounds | undefined = claim.bounds
  for (const { bounds } of publicGround(game)) part &&= partsClearOf(part, bounds)[0]
  guarded.set(claim, part)
  return part
}

export const guardianGround = (rules: Rules, spot: Point): Bounds =>
  groundAround(spot, rules.guardians.notice_distance, rules)

function findPublicGround(game: Game): Obstacle[] {
  const { rules } = game
  return [
    { name: 'the camp', bounds: groundAround(game.island.spawn, rules.trainers.camp_radius, rules) },
    ...guardiansIn(game).posts.map(({ spot }) => ({
      name: "a guardian's ground",
      bounds: guardianGround(rules, spot),
    })),
    ...game.trails.map((point) => ({ name: 'a trail', bounds: boundsAround(point, TRAIL_RADIUS) })),
  ]
}

function groundAround(at: Point, radius: number, { claims }: Rules): Bounds {
  return boundsAround(at, Math.ceil(radius) + claims.public_margin)
}
