import type { Item } from '../../content/item-catalog'
import { distance, scaled } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { LivingEntity } from '../../engine/entities/living-entity'
import { MAX_MOB_RADIUS, Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import { Projectile, projectilesIn } from '../../engine/entities/projectile'
import type { Game } from '../../engine/game'
import { type Inventory, withCount } from '../../engine/items/inventory'
import { colored, plainText } from '../../minecraft/text'
import { Capture } from './capture'
import { MAX_CREATURES } from './team'
import { creaturesOf } from './trainer'
import { WildCreature } from './wild'

/** It falls as a client expects of a thrown item, and forgives a poor aim more than an arrow does. */
const FLIGHT = { gravity: 0.03, ticks: 2 * SECOND, nearMiss: 0.6 }

/** An orb that misses comes back, so it stays in the inventory while it flies, and is paid for when it hits. */
export function throwOrb(game: Game, player: Player, orb: Item): void {
  const { world } = player
  if (hasOrbOut(player)) return
  game.playSound(player, 'entity.ender_pearl.throw')
  new Projectile(game.nextEntityId(), {
    ...FLIGHT,
    thrower: player,
    item: orb.id,
    velocity: scaled(player.facing, game.rules.trainers.throw_speed / SECOND),
    targetsNear: (at) => world.mobs.within(MAX_MOB_RADIUS, at).filter((mob) => mob.isAlive && !mob.owner),
    onEnd(_at, hit) {
      if (player.isOnline && player.world === world && player.canAct) land(game, player, orb, hit)
    },
  })
}

/** In the air, or shaking. */
export function hasOrbOut(player: Player): boolean {
  for (const { launch } of projectilesIn(player.world)) if (launch.thrower === player) return true
  return false
}

function land(game: Game, player: Player, orb: Item, hit: LivingEntity | undefined): void {
  const comesBack = colored('gray', ` Your ${orb.name} comes back.`)
  if (!hit) return game.tell(player, colored('gray', 'You missed.'), comesBack)
  const refuse = (reason: string) => {
    game.playSound(hit, 'item.shield.block')
    game.tell(player, colored('red', reason), comesBack)
  }
  const refusal = hit instanceof Mob && game.events.ask('catch', { player, mob: hit as Mob })
  if (refusal) return refuse(plainText(refusal.reason ?? `${hit.name} cannot be caught.`))
  // A listener may have sent the thrower away, or killed the creature.
  if (!player.isOnline) return
  if (!(hit instanceof WildCreature) || !hit.isAlive) return refuse(`${hit.name} cannot be caught.`)
  const claimant = claimantOf(game, hit) ?? player
  if (claimant !== player) return refuse(`${claimant.name} is fighting that ${hit.name}.`)
  if (creaturesOf(player).length >= MAX_CREATURES) return refuse('Your box is full. Release a creature.')
  if (takeOne(player.inventory, orb.id)) new Capture(game, player, orb, hit)
  else game.tell(player, colored('red', `You no longer have the ${orb.name} that you threw.`))
}

/** The trainer who has done the most in a fight that is still going on. */
function claimantOf(game: Game, creature: WildCreature): Player | undefined {
  const { calm_after, chase_distance } = game.rules.battle
  if (game.now - creature.lastFoughtAt > calm_after) return undefined
  const trainer = game.players.get(creature.mainOpponent ?? '')
  return trainer?.world === creature.world && distance(trainer, creature) <= chase_distance ? trainer : undefined
}

/** From the hand if it is still there. Returns whether there was one. */
function takeOne(inventory: Inventory, item: string): boolean {
  const { slots, heldSlot, cursor } = inventory
  const slot = inventory.held?.item === item ? heldSlot : slots.findLastIndex((stack) => stack?.item === item)
  if (slot >= 0) inventory.useOne(slot)
  else if (cursor?.item === item) inventory.cursor = withCount(cursor, cursor.count - 1)
  else return false
  return true
}
