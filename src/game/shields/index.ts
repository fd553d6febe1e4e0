import { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { OFF_HAND } from '../../engine/items/inventory'
import { addItemBehaviour } from '../../engine/items/item-behaviours'
import { block, lowerShield, raiseShield, SHIELD_ARM, showDisabled } from './shield'

/** A shield stops blows and shots from the front. */
export function install(game: Game): void {
  const { events } = game
  game.saves.readAtLogin(SHIELD_ARM)
  addItemBehaviour(game, {
    matches: ({ id }) => id === 'shield',
    use: (player, slot) => raiseShield(game, player, slot),
  })
  events.before('damage', ({ victim, source, amount, cancel }) => {
    if (victim instanceof Player && block(game, victim, amount, source)) cancel()
  })
  // A client cannot strike from behind its shield, so one that does has lowered it.
  events.during('attacked', ({ player, type }) => type === 'player_attack' && lowerShield(player))
  events.during('playerSpawned', ({ player }) => showDisabled(game, player))
  // In a fight, a click that lands on one's own creature is meant for the shield.
  events.before('companionUse', ({ player, cancel }) => {
    const { inventory, isInFight } = player
    if (isInFight && [inventory.held, inventory.slots[OFF_HAND]].some((stack) => stack?.item === 'shield')) cancel()
  })
}
