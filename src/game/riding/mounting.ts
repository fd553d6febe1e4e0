import { flatDistance, offset, type Point } from '../../core/geometry'
import type { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { hasFloor, hasWay } from '../../engine/motion/clearance'
import { isWater } from '../../minecraft/block-traits'
import { placeBeside } from '../creatures/companion'
import { companionOf, type SentOut } from '../creatures/companions'
import { hasStandIns } from '../creatures/field-team'
import type { Guardian } from '../guardians/guardian'
import { guardiansIn } from '../guardians/posts'
import { BODY } from '../survival/body'
import { canCarry } from './carriers'
import { CreatureRide } from './creature-ride'
import { Hull } from './hull'

/** Where a mount may stand to take up its rider, from the rider's feet. The nearest come first. */
const NUDGES = [0, 0.5, -0.5, 1, -1]
  .flatMap((x, _, steps) => steps.map((z) => ({ x, z })))
  .sort((a, b) => Math.hypot(a.x, a.z) - Math.hypot(b.x, b.z))

/** Puts a player on the creature that they have out. Returns why not, if it cannot be. */
export function mount(game: Game, player: Player): string | undefined {
  const companion = companionOf(player)
  if (!companion?.isAlive) return 'You have no creature out'
  const objection = objectionToRiding(game, player, companion)
  if (objection) return objection
  const place = placeUnder(player, new Hull(player.world, companion.profile))
  if (!place) return `There is no room to ride ${companion.name} here`
  if (!game.allows('mount', { player, mob: companion })) return undefined

  // The mount comes to its rider, so that mounting takes nobody through a wall.
  companion.mover.jumpTo(place)
  companion.cast = undefined
  const ride = new CreatureRide(game, player, companion)
  player.mount(ride)
  ride.seatRider()
  game.playSound(companion, 'entity.horse.saddle')
  return undefined
}

export function objectionToRiding(game: Game, player: Player, companion: SentOut): string | undefined {
  const { enabled, calm_for } = game.rules.riding
  if (!enabled) return 'Riding is switched off on this server'
  if (player.ride) return 'You are already riding'
  if (!player.world.rules.allowsRiding || hasStandIns(player)) return 'You cannot ride in a raid, a stage or a duel'
  if (!canCarry(game, companion.profile)) return `${companion.name} is too small to carry you`
  if (game.now - player.lastFoughtAt < calm_for || guardianAgainst(game, player)) return 'You cannot mount in a fight'
  return isSteady(player) ? undefined : 'You must be standing or swimming to mount'
}

/** One that has them for a foe. Nobody faces a guardian from the saddle, where it might not reach them. */
export function guardianAgainst(game: Game, player: Player): Guardian | undefined {
  return guardiansIn(game).present.find(
    ({ target, contributions, post }) =>
      target?.playerBehind === player ||
      (contributions.has(player.uuid) && flatDistance(player, post.spot) <= game.rules.guardians.leash),
  )
}

/** It makes way for the rider that it has set down. With no room to, it is sent out afresh. */
export function stepAside(rider: Player, mob: Mob): void {
  if (!mob.isAlive) return
  const place = placeBeside(rider, mob.profile)
  if (place) mob.mover.jumpTo(place)
  else mob.remove()
}

/** Otherwise mounting would break a fall. */
function isSteady(player: Player): boolean {
  const { world, isAsleep } = player
  const isHeld = hasFloor(world, player, false) || isWater(world.blockHolding(player))
  return isHeld && !isAsleep && BODY.of(player).fallen === 0
}

function placeUnder(player: Player, hull: Hull): Point | undefined {
  const places = [0, 0.5, 1].flatMap((rise) => NUDGES.map(({ x, z }) => offset(player, x, rise, z)))
  return places.find(
    (place) =>
      hull.fitsAt(place) &&
      hasWay(player.world, player, place) &&
      hull.landsSafely(place, 1) &&
      // A higher place must have a floor of its own, or mounting would be a leg up.
      (place.y === player.y || !hull.fitsAt({ ...place, y: player.y })),
  )
}
