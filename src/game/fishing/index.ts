import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Stack } from '../../engine/items/inventory'
import { addItemBehaviour } from '../../engine/items/item-behaviours'
import { PlayerCooldown } from '../../engine/player-cooldown'
import { colored } from '../../minecraft/text'
import { countStatistic } from '../advancements/statistics'
import type { WildCreature } from '../creatures/wild'
import { Bobber, ROD } from './bobber'
import { landLoot, rollLoot } from './loot'
import { hookSwimmer } from './swimmers'

declare module '../../engine/events' {
  interface GameEvents {
    /** A bite was reeled in. It was an item, which is on its way to the player, or a creature. */
    fished: { player: Player; stack?: Stack; creature?: WildCreature }
  }
}

/** A client repeats a held click this often. */
const casts = new PlayerCooldown(SECOND / 5)
const bobbers = new WeakMap<Player, Bobber>()

/** The fishing rod, which brings up items, and the zone's swimmers. */
export function install(game: Game): void {
  addItemBehaviour(game, {
    matches: ({ id }) => id === ROD,
    use(player) {
      const bobber = bobbers.get(player)
      if (bobber?.isOnLine) reelIn(game, player, bobber)
      else cast(game, player)
    },
  })
  game.events.during('playerLeaving', ({ player }) => bobbers.get(player)?.remove())
}

function cast(game: Game, player: Player): void {
  if (!player.world.rules.hasZones) return game.actionBar(player, 'Nothing bites here')
  if (!casts.admits(game, player)) return
  bobbers.get(player)?.remove()
  bobbers.set(player, new Bobber(game, player))
  game.playSound(player, 'entity.fishing_bobber.throw', 0.4)
}

function reelIn(game: Game, player: Player, bobber: Bobber): void {
  bobber.remove()
  game.playSound(player, 'entity.fishing_bobber.retrieve', 0.4)
  if (!bobber.lure?.isBiting) return
  const creature = game.random.chance(game.content.fishing.creature_chance) && hookSwimmer(game, player, bobber)
  if (creature) {
    game.tell(player, colored('yellow', `You hooked a wild ${creature.name}!`))
    return game.events.emit('fished', { player, creature })
  }
  const stack = rollLoot(game, bobber.world, bobber)
  if (!stack) return
  landLoot(game, player, bobber, stack)
  countStatistic(player, 'fish_caught')
  game.events.emit('fished', { player, stack })
}
