import { addCommands } from '../../commands/dispatcher'
import { sumOf } from '../../core/collections'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { addItemBehaviour } from '../../engine/items/item-behaviours'
import { addBlockOverlays } from '../../engine/world/block-overlays'
import { colored } from '../../minecraft/text'
import { addAdvancements } from '../advancements/registry'
import { addStatistic } from '../advancements/statistics'
import { encounterOf } from '../runs/runs'
import { endingAdvancements } from './advancements'
import { ENDING_COMMANDS } from './commands'
import { Legendary, whyNoCatch } from './legendary'
import { openEndingMenu, wayToEnding } from './menu'
import { ENDING, isChampion, lastPostOf, postsInOrder, ranksBeaten, trophyOf } from './progress'
import { Showdown } from './showdown'

declare module '../../engine/events' {
  interface GameEvents {
    /** Their first win of the final fight. */
    islandFinished: { player: Player }
  }
}

/** The final fight that the last guardian opens, and the rematches and the legendary that follow it. */
export function install(game: Game): void {
  const { events } = game
  game.saves.readAtLogin(ENDING)
  addItemBehaviour(game, {
    matches: ({ id, isVanilla }) => !isVanilla && id === trophyOf(game)?.id,
    use: (player) => openEndingMenu(game, player),
  })
  addBlockOverlays(game, (_, player) => {
    const encounter = encounterOf(game, player)
    return encounter instanceof Showdown ? encounter.overlays : []
  })

  events.during('guardianBeaten', ({ zone, winners }) => {
    if (zone.id !== lastPostOf(game)?.zone.id) return
    const newcomers = winners.flatMap((uuid) => game.players.get(uuid) ?? []).filter((player) => !isChampion(player))
    game.tellAll(newcomers, colored('light_purple', 'Something stirs under the island. '), wayToEnding(game))
  })
  events.before('catch', ({ player, mob, cancel }) => {
    const refusal = mob instanceof Legendary && whyNoCatch(player, mob)
    if (refusal) cancel(refusal)
  })

  addAdvancements(game, endingAdvancements)
  addStatistic(game, {
    name: 'Rematches won',
    of: (player) =>
      sumOf(postsInOrder(game), ({ zone }) =>
        Math.min(ranksBeaten(player, zone), game.content.ending.rematches.length),
      ),
    outOf: () => postsInOrder(game).length * game.content.ending.rematches.length,
  })
  addCommands(game, ENDING_COMMANDS)
}
