import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { addItemBehaviour } from '../../engine/items/item-behaviours'
import { itemInUse, stopUsing } from '../../engine/items/item-in-use'
import { addSystem } from '../../engine/systems'
import { companionOf } from '../creatures/companions'
import { drawBow, useCrossbow } from './bows'
import { expireMissiles, recallMissilesOf } from './missile'
import { throwSnowball } from './snowball'
import { returnThrown, THROWN } from './thrown'
import { raiseTrident } from './trident'

const WEAPONS = new Map<string, (game: Game, player: Player, slot: number) => void>([
  ['bow', drawBow],
  ['crossbow', useCrossbow],
  ['trident', raiseTrident],
  ['snowball', throwSnowball],
  ['egg', throwSnowball],
])

/** What a player shoots and throws. */
export function install(game: Game): void {
  const { events } = game
  game.saves.readAtLogin(THROWN)
  for (const [weapon, use] of WEAPONS)
    addItemBehaviour(game, { matches: ({ id }) => id === weapon, use: (player, slot) => use(game, player, slot) })
  addSystem(game, 'entities', 'missiles', expireMissiles)

  events.during('playerLeaving', ({ player }) => recallMissilesOf(game, player))
  events.during('playerEntering', ({ player }) => returnThrown(game, player))
  // A client cannot strike while it draws a bow, so one that does has let the string down.
  events.during('attacked', ({ player, type }) => {
    if (type === 'player_attack' && itemInUse(player)?.release) stopUsing(player)
  })
  // One's own creature is often in the line of fire, and the click is not meant for it.
  events.before('interact', ({ player, entityId, cancel }) => {
    if (entityId === companionOf(player)?.id && WEAPONS.has(player.inventory.held?.item ?? '')) cancel()
  })
}
