import { distance } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Entity } from '../../engine/entities/entity'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { fits } from '../../engine/motion/collision'
import { isWater } from '../../minecraft/block-traits'
import { colored } from '../../minecraft/text'
import { Companion, placeBeside } from './companion'
import { companionOf, type SentOut, setCompanion } from './companions'
import { ashore, type CreatureProfile, isUpToDate } from './profile'
import { noteSwap } from './swapping'
import { fieldLeadOf, profileOfMember } from './team'
import type { Creature } from './trainer'

/** Keeps the right creature out: the lead, as it is now, beside its trainer. */
export function tendCompanion(game: Game, player: Player): void {
  const lead = player.canAct ? fieldLeadOf(game, player) : undefined
  const out = companionOf(player)
  if (out?.isAlive && out.creature === lead) {
    const mayHaveLanded = out.profile.habitat === 'water' && game.every(SECOND, player)
    if (!isUpToDate(out.profile, lead) || mayHaveLanded) reshape(game, out)
    return
  }
  // One that fainted is left to keel over.
  const relieved = out?.isAlive ? out : undefined
  relieved?.remove()
  if (relieved) noteSwap(game, player)
  if (!lead) setCompanion(player, undefined)
  else if (relieved ?? game.every(SECOND / 4, player)) sendOut(game, player, lead, relieved)
}

/** In a fight it takes the very place of the one that it relieves, so that a change of lead dodges nothing. */
function sendOut(game: Game, player: Player, lead: Creature, relieved: SentOut | undefined): void {
  const profile = profileAt(game, lead, player)
  const standsIn = relieved?.target && fits(player.world, profile.size, relieved)
  const at = standsIn ? relieved.position : placeBeside(player, profile)
  if (!at) return
  const before = companionOf(player)
  const companion = takeOver(game, new Companion(game, player, lead, profile, at))
  if (before && before.creature !== lead && companion.target) game.tell(player, colored('aqua', `Go, ${profile.name}!`))
}

/** A client cannot change an entity's model, so a new look takes a new body. */
function reshape(game: Game, out: SentOut): void {
  const profile = profileAt(game, out.creature, out)
  if (profile.model === out.profile.model && profile.scale === out.profile.scale) return void (out.profile = profile)
  out.remove()
  if (fits(out.world, profile.size, out)) takeOver(game, new Companion(game, out.owner, out.creature, profile, out))
}

/** It carries on the fight of the one before, draws its foes, and gains no free turn by the change. */
function takeOver(game: Game, companion: Companion): Companion {
  const { owner: trainer } = companion
  const before = companionOf(trainer)
  const { chase_distance } = game.rules.battle
  if (before) {
    const foe = before.target
    companion.nextCastAt = before.nextCastAt
    Object.assign(companion.orders, before.orders, { next: undefined })
    if (foe?.isAlive && distance(foe, trainer) <= chase_distance) companion.attack(foe)
    for (const mob of companion.world.mobs.within(chase_distance, companion))
      if (mob.target === before) mob.target = companion
  }
  game.burst(companion, 'poof', 8)
  setCompanion(trainer, companion)
  return companion
}

function profileAt(game: Game, creature: Creature, place: Entity): CreatureProfile {
  const profile = profileOfMember(game, creature)!
  return isWater(place.world.blockHolding(place)) ? profile : ashore(profile)
}
