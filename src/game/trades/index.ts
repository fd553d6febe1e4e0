import { command, senderOf } from '../../commands/command'
import { addCommands } from '../../commands/dispatcher'
import { player } from '../../commands/selectors'
import { blockOf } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { addPlayerSystem, addSystem } from '../../engine/systems'
import { colored } from '../../minecraft/text'
import { addCardLines } from '../creatures/menu-additions'
import { LEVEL_KEPT } from '../creatures/trainer-level'
import { addPlayerOption } from '../friends/player-menu'
import { countsOf, minus } from '../history/counts'
import { historyIn } from '../history/history'
import { countEntry } from '../history/pacing'
import { answerCommands } from '../invitations/commands'
import type { TradeSide } from './exchange'
import { catchUp, levelHeldBack } from './holding-back'
import { whyCannotTrade } from './trade'
import { proposeTrade, tickTrades } from './trading'

/** Two players swap creatures and items, all at once or not at all. */
export function install(game: Game): void {
  game.saves.readAtLogin(LEVEL_KEPT)
  addSystem(game, 'encounters', 'trades', tickTrades)
  addPlayerSystem(game, 'players', 'trades', catchUp)
  game.events.during('traded', ({ sides }) => recordTrade(game, sides))

  addCardLines(game, (creature) => {
    const level = levelHeldBack(creature)
    return level === undefined ? [] : [colored('gold', `Comes back to Lv ${level} as its trainer's level rises`)]
  })

  addPlayerOption(game, {
    kind: 'trade',
    permission: 'cs.trade',
    icon: 'emerald',
    name: 'Trade',
    describe: () => ['Swap creatures and items.'],
    objection: (from, to) => whyCannotTrade(game, from, to),
    invite: (from, to) => proposeTrade(game, from, to),
  })
  addCommands(game, [
    command('cobblesurvival trade', {
      who: 'everyone',
      help: 'Invites a player to trade creatures and items',
      args: { player },
      run: (context, { player }) => proposeTrade(game, senderOf(context), player),
    }),
    ...answerCommands('trade'),
  ])
}

/** Both entries are at one place, so that a look at that block shows who the partner was. */
function recordTrade(game: Game, sides: readonly TradeSide[]): void {
  const { log } = historyIn(game)
  const at = blockOf(sides[0]!.player)
  for (const side of sides) {
    const { uuid } = side.player
    const got = sides.flatMap((other) => (other === side ? [] : other.stacks))
    const items = minus(countsOf(got), countsOf(side.stacks))
    log.add({ time: game.wallClock(), at, actor: uuid, action: 'trade', items })
    countEntry(game, uuid)
  }
}
