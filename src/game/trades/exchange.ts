import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { Inventory, type Stack } from '../../engine/items/inventory'
import { give } from '../../engine/items/mail'
import { listStacks } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { creatureTitle } from '../creatures/cards'
import { MAX_CREATURES } from '../creatures/team'
import { type Creature, creaturesOf, teamOf } from '../creatures/trainer'
import { handOverCreatures } from './hand-over'
import { MAX_OFFERED, type Offer } from './offer'

declare module '../../engine/events' {
  interface GameActs {
    /** Both have confirmed. If this is cancelled, the window stays open and neither has confirmed any more. */
    trade: { readonly sides: readonly TradeSide[] }
  }
  interface GameEvents {
    /** The `summary` has the creatures as they were offered, since they may since have evolved or been held back. */
    traded: { sides: readonly TradeSide[]; summary: string }
  }
}

/** What one player gives. */
export interface TradeSide {
  readonly player: Player
  readonly creatures: readonly Creature[]
  readonly stacks: readonly Stack[]
}

export type Offers = readonly [Offer, Offer]

export const tradeSidesOf = (offers: Offers): TradeSide[] =>
  offers.map(({ player, creatures, stacks }) => ({ player, creatures, stacks }))

export function whyNotExchange(game: Game, [one, other]: Offers): string | undefined {
  if (one.size + other.size === 0) return 'Nothing is on offer yet'
  return whyNotTake(game, one, other) ?? whyNotTake(game, other, one)
}

/** Moves everything within one tick, and so within one commit. */
export function exchange(game: Game, offers: Offers): void {
  const [one, other] = offers
  const sides = tradeSidesOf(offers)
  const summary = describeTrade(game, sides)
  const directions = [offers, [other, one]] as const
  for (const offer of offers)
    for (const slot of offer.stacksBySlot.keys()) offer.player.inventory.slots[slot] = offer.keptIn(slot)
  for (const [given, { player }] of directions) give(game, player.uuid, given.stacks)
  game.tellAll([one.player, other.player], colored('green', summary))
  handOverCreatures(
    game,
    directions.map(([{ player: from, creatures }, { player: to }]) => ({ from, to, creatures })),
  )
  for (const { player: to } of offers) game.events.emit('cue', { to, name: 'entity.player.levelup' })
  game.events.emit('traded', { sides, summary })
}

/** Such as `Traded: Ada gave Mossling Lv 8, and Bob gave 3 Orb.` */
function describeTrade(game: Game, sides: readonly TradeSide[]): string {
  const parts = sides.map(({ player, creatures, stacks }) => {
    const things = [...creatures.map((each) => creatureTitle(game, each)), listStacks(game, stacks, MAX_OFFERED)]
    return `${player.name} gave ${things.filter(Boolean).join(', ') || 'nothing'}`
  })
  return `Traded: ${parts.join(', and ')}.`
}

function whyNotTake(game: Game, own: Offer, incoming: Offer): string | undefined {
  const { player, creatures: leaving } = own
  const gained = incoming.creatures.length - leaving.length
  const staying = teamOf(player).filter((member) => !leaving.includes(member))
  if (leaving.length > 0 && staying.length + incoming.creatures.length === 0)
    return `${player.name}'s team needs at least one creature`
  if (gained > 0 && creaturesOf(player).length + gained > MAX_CREATURES) return `${player.name}'s box is full`
  return hasRoom(game, own, incoming.stacks) ? undefined : `${player.name} has no room for the items`
}

/** The mailbox would take any amount, and is not to be made a warehouse. */
function hasRoom(game: Game, own: Offer, stacks: readonly Stack[]): boolean {
  const after = new Inventory()
  for (const slot of after.slots.keys()) after.slots[slot] = own.keptIn(slot)
  return stacks.every((stack) => !after.add(stack, game.content.items))
}
