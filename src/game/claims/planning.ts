import { z } from 'zod'
import { areaOfBounds, boundsAround, boundsContain, padded, partsClearOf, sidesOfBounds } from '../../core/bounds'
import { sumOf } from '../../core/collections'
import { type Bounds, formatBlock, type Point } from '../../core/geometry'
import { formatDuration, HOUR } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { playerData } from '../../engine/saving/saved-data'
import type { Side } from '../../minecraft/directions'
import { containersIn } from '../containers/containers'
import { BED } from '../survival/beds'
import { oldSleepersIn } from './old-beds'
import { type Claim, propertyIn } from './property'
import { type Obstacle, publicGroundIn } from './public-ground'

/** A new claim that would be narrower is not worth having. */
const MIN_SIDE = 5

export type Plan = { readonly bounds: Bounds } | { readonly refusal: string }

export const CLAIMANT = playerData({
  name: 'claims',
  staysOnIsland: true,
  schema: z
    .object({
      /** They had played here before there were claims. It is settled at their first login since. */
      isVeteran: z.boolean().optional(),
      /** What happened to their property while they were away. */
      news: z.string().optional(),
    })
    .prefault({}),
})

/** In square blocks. */
export function allowanceOf(game: Game, { uuid, playtime }: Player): { total: number; used: number } {
  const { base, per_hour, max } = game.rules.claims.allowance
  const used = sumOf(propertyIn(game).claimsOf(uuid), ({ bounds }) => areaOfBounds(bounds))
  return { total: Math.min(max, base + Math.floor((per_hour * playtime) / HOUR)), used }
}

/** The land round a place that the player may claim: a square, cut back from whatever is in the way. */
export function planClaim(game: Game, player: Player, at: Point, how: 'asked' | 'automatic'): Plan {
  const { first_radius, max_per_player } = game.rules.claims
  const { total, used } = allowanceOf(game, player)
  if (propertyIn(game).claimsOf(player.uuid).length >= max_per_player)
    return { refusal: `You have ${max_per_player} claims, which is the most that anyone can have.` }
  const radius = Math.min(first_radius, Math.floor((Math.sqrt(Math.max(0, total - used)) - 1) / 2))
  if (2 * radius + 1 < MIN_SIDE) return { refusal: describeShortfall(game, player, MIN_SIDE ** 2) }
  let bounds = boundsAround(at, radius)
  for (const obstacle of obstaclesTo(game, player, bounds)) {
    const part = partsClearOf(bounds, obstacle.bounds).find((each) => boundsContain(each, at) && isWideEnough(each))
    if (!part) return { refusal: `It is too close to ${obstacle.name}.` }
    bounds = part
  }
  const refusal = refusalOverOldHome(game, player, bounds, how)
  return refusal ? { refusal } : { bounds }
}

/** Moves one side of a claim outwards. */
export function planGrowth(game: Game, player: Player, claim: Claim, side: Side, blocks: number): Plan {
  const { minX, minZ, maxX, maxZ } = claim.bounds
  const strips = {
    north: { minZ: minZ - blocks, maxZ: minZ },
    south: { minZ: maxZ, maxZ: maxZ + blocks },
    west: { minX: minX - blocks, maxX: minX },
    east: { minX: maxX, maxX: maxX + blocks },
  }
  const strip = { ...claim.bounds, ...strips[side] }
  const bounds = {
    minX: Math.min(minX, strip.minX),
    minZ: Math.min(minZ, strip.minZ),
    maxX: Math.max(maxX, strip.maxX),
    maxZ: Math.max(maxZ, strip.maxZ),
  }
  const { max_side } = game.rules.claims
  if (Math.max(...sidesOfBounds(bounds)) > max_side)
    return { refusal: `No side of a claim can be over ${max_side} blocks.` }
  const { total, used } = allowanceOf(game, player)
  if (used + areaOfBounds(strip) > total) return { refusal: describeShortfall(game, player, areaOfBounds(strip)) }
  const [obstacle] = obstaclesTo(game, player, strip, claim)
  if (obstacle) return { refusal: `It would be too close to ${obstacle.name}.` }
  const refusal = refusalOverOldHome(game, player, strip, 'asked')
  return refusal ? { refusal } : { bounds }
}

export function describeBounds(bounds: Bounds): string {
  const { minX, minZ, maxX, maxZ } = bounds
  return `${sidesOfBounds(bounds).join(' by ')} blocks, from x ${minX} z ${minZ} to x ${maxX - 1} z ${maxZ - 1}`
}

/** Rectangles that never touch cannot enclose anything, so even a player's own claims keep a lane between them. */
function obstaclesTo(game: Game, { uuid }: Player, land: Bounds, grown?: Claim): Obstacle[] {
  const property = propertyIn(game)
  const { lane } = game.rules.claims
  const claims = property.claimsIn(padded(land, lane)).filter((claim) => claim !== grown)
  const blocks = property
    .blocksIn(padded(land, 1))
    .filter(({ owner }) => !property.trusts(owner, uuid) || !property.trusts(uuid, owner))
  return [
    ...publicGroundIn(game, land),
    ...claims.map(({ owner, bounds }) => ({
      name: `${owner === uuid ? 'your own' : `${property.nameOf(owner)}'s`} claim: ${lane} blocks stay open between claims`,
      bounds: padded(bounds, lane),
    })),
    ...blocks.map(({ owner, at }) => ({
      name: `${property.nameOf(owner)}'s container or bed at ${formatBlock(at)}`,
      bounds: boundsAround(at, 1),
    })),
  ]
}

/**
 * Nothing says who filled a container that has no owner. So a fresh account cannot claim one, and nobody claims one by
 * accident, but only by asking or where they sleep.
 */
function refusalOverOldHome(game: Game, player: Player, land: Bounds, how: 'asked' | 'automatic'): string | undefined {
  const old = containersIn(game.island)
    .within(land)
    .find(({ block, isEmpty }) => !isEmpty && !propertyIn(game).blockAt(block))
  if (!old) return undefined
  const sleepers = oldSleepersIn(game, land)
  if (sleepers.length > 0 && !sleepers.some((uuid) => propertyIn(game).trusts(uuid, player.uuid)))
    return `This is the old home of ${game.saves.store.nameOf(sleepers[0]!) ?? 'another player'}, who slept here.`
  const fact = `The container at ${formatBlock(old.block)} has no owner, so this may be somebody's old home.`
  const { newcomer_for } = game.rules.claims
  if (!CLAIMANT.of(player).isVeteran && player.playtime < newcomer_for)
    return `${fact} You can claim such a place after ${formatDuration(newcomer_for - player.playtime)} more of play.`
  const { head } = BED.of(player)
  if (how === 'asked' || (head && boundsContain(land, head))) return undefined
  return `${fact} If it is yours, stand in it and type /cs claim new.`
}

function describeShortfall(game: Game, player: Player, needed: number): string {
  const { total, used } = allowanceOf(game, player)
  const { per_hour, max } = game.rules.claims.allowance
  const advice = total < max && per_hour > 0 ? ` Each hour of play adds ${per_hour}.` : ''
  return `That takes ${needed} blocks of your allowance, and ${Math.max(0, total - used)} are left.${advice}`
}

const isWideEnough = (bounds: Bounds): boolean => Math.min(...sidesOfBounds(bounds)) >= MIN_SIDE
