import { type Creature, creaturesOf } from '../game/creatures/trainer'
import type { TradeSide } from '../game/trades/exchange'
import { playerView } from './entity-views'
import type { PluginHost } from './plugin-scope'
import type { TradeSideView } from './types/events'
import { creatureView } from './value-views'

/** Each creature's `owner` is whoever has it now: its giver before the trade, and the other player after. */
export function tradeSideViews(host: PluginHost, sides: readonly TradeSide[]): TradeSideView[] {
  const ownerOf = (creature: Creature) => sides.find(({ player }) => creaturesOf(player).includes(creature))?.player
  return sides.map(({ player, creatures, stacks }) => ({
    player: playerView(host, player),
    creatures: creatures.map((creature) => creatureView(host.game, (ownerOf(creature) ?? player).uuid, creature)),
    items: stacks.map(({ item, count }) => ({ item, count })),
  }))
}
