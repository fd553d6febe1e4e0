import { command, senderOf } from '../../commands/command'
import { addCommands } from '../../commands/dispatcher'
import { formatDuration } from '../../core/time'
import type { Game } from '../../engine/game'
import { addPlayerSystem } from '../../engine/systems'
import { colored } from '../../minecraft/text'
import { countVanillaStatistics } from './counting'
import { EARNED, followAdvancements, reviewAdvancements } from './earning'
import { advancementTree } from './registry'
import { addStatistic, COUNTS, describeStatistics } from './statistics'

/** The advancement tree and the statistics. Later features say what is in them. */
export function install(game: Game): void {
  game.saves.readAtLogin(EARNED)
  game.saves.readAtLogin(COUNTS)
  addPlayerSystem(game, 'players', 'advancements', followAdvancements)
  game.events.during('playerJoined', ({ player }) => reviewAdvancements(game, player))
  countVanillaStatistics(game)
  addStatistic(game, {
    name: 'Advancements',
    of: (player) => advancementTree(game).filter(({ id }) => EARNED.of(player).includes(id)).length,
    outOf: () => advancementTree(game).length,
  })
  addCommands(game, [
    command('cobblesurvival stats', {
      who: 'everyone',
      help: 'Shows how much of the island you have done',
      run(context) {
        const player = senderOf(context)
        context.reply(colored('gold', `${player.name}, after ${formatDuration(player.playtime)} of play`))
        for (const row of describeStatistics(game, player)) context.reply(row)
      },
    }),
  ])
}
