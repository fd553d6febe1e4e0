import { padded } from '../../core/bounds'
import { offset, type Point, standingIn } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { addPlayerSystem } from '../../engine/systems'
import type { World } from '../../engine/world/world'
import { isFaceFull } from '../../minecraft/block-shapes'
import { blockName } from '../../minecraft/block-states'
import { addPublicGround } from '../claims/public-ground'
import { siteAt, sitesIn } from './sites'
import { isWalledIn } from './walled-in'

/** No claim comes nearer than this, so there is always open land from which to dig through a wall. */
const OPEN_MARGIN = 4

/** Whoever used one of these first would have it to themselves. */
const FURNITURE = /chest$|^barrel$|furnace$|^smoker$|_bed$/

/** Those who have tried to dig or build at a site since they were last looked at. */
const refused = new WeakSet<Player>()

/** Keeps every site as it was built, and open to all. An operator in creative mode may still change one. */
export function protectSites(game: Game): void {
  const { events } = game
  const siteIn = (world: World, at: Point) => (world === game.island ? siteAt(game, at) : undefined)

  events.before('build', ({ player, at, cancel }) => {
    const site = player.mode === 'creative' ? undefined : siteIn(player.world, at)
    if (!site) return
    game.actionBar(player, `${site.label}: nobody can dig or build here`)
    refused.add(player)
    cancel()
  })
  // What is set going from outside, such as falling sand or a felled tree's decay, stops at the edge.
  events.before('blockChange', ({ world, at, cause: { action, by = '' }, cancel }) => {
    if (action !== 'use' && action !== 'power' && siteIn(world, at) && game.players.get(by)?.mode !== 'creative')
      cancel()
  })
  events.before('blockFall', ({ world, to, cancel }) => {
    if (siteIn(world, to)) cancel()
  })
  events.before('fluidFlow', ({ world, from, to, cancel }) => {
    if (siteIn(world, to) && !siteIn(world, from)) cancel()
  })
  events.before('blockUse', ({ world, at, state, cancel }) => {
    if (FURNITURE.test(blockName(state)) && siteIn(world, at)) cancel()
  })
  addPublicGround(game, (land) =>
    sitesIn(game)
      .within(padded(land, OPEN_MARGIN))
      .map(({ label, built }) => ({
        name: `a place that is open to all (${label})`,
        bounds: padded(built.box, OPEN_MARGIN),
      })),
  )
  addPlayerSystem(game, 'players', 'sites', freeFromWalls)
}

/** Someone who stood there as it was built, had logged out there, or fell into a pit, could not dig their way out. */
function freeFromWalls(game: Game, player: Player): void {
  const { world } = player
  if (!game.every(SECOND / 4, player) || world !== game.island || player.mode === 'spectator') return
  const wantsOut = refused.delete(player)
  const site = siteAt(game, player)
  if (!site || !world.columnAt(player)) return
  const state = world.blockHolding(offset(player, 0, 0.5, 0))
  const isInWall = isFaceFull(state, 'up') && isFaceFull(state, 'down')
  if (isInWall || (wantsOut && isWalledIn(world, player, site.built.box))) player.teleport(standingIn(site.at))
}
