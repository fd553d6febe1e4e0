import { addCommands } from '../../commands/dispatcher'
import { addBossBars } from '../../engine/boss-bars'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { addSystem } from '../../engine/systems'
import { whyCannotMeet } from '../friends/meeting'
import { addPlayerOption } from '../friends/player-menu'
import { duelBars } from './audience'
import { challenge } from './challenge'
import { DUEL_COMMANDS } from './commands'
import { announceFaint, announceRating, announceResult, announceStart, playersOf, prompt } from './commentary'
import { type Duel, type DuelResult, duelsIn, forfeitDuel } from './duel'
import { ensureFairPlay } from './fair-play'
import { moveRatings, rate, ratingsIn } from './ratings'

/** Agreed fights between copies of two teams, and the ladder of those who fight them. */
export function install(game: Game): void {
  const { events } = game
  // A table that cannot be read should stop the start, and not a duel.
  ratingsIn(game)
  ensureFairPlay(game)
  addSystem(game, 'encounters', 'duels', tickDuels)
  addBossBars(game, duelBars)
  addCommands(game, DUEL_COMMANDS)
  addDuelOptions(game)

  events.during('duelStarted', ({ duel }) => announceStart(game, duel))
  events.during('mobDied', ({ mob }) => announceFaint(game, mob))
  events.during('duelEnded', ({ duel, result }) => {
    announceResult(game, duel, result)
    rateDuel(game, duel, result)
  })
  events.during('playerDied', ({ player }) => forfeitDuel(game, player, 'died'))
  events.during('playerLeaving', ({ player }) => forfeitDuel(game, player, 'logged_out'))
  events.during('stopping', () => duelsIn(game).forEach((duel) => duel.callOff()))
  events.during('uuidChanged', ({ from, to }) => moveRatings(game, from, to))
}

function tickDuels(game: Game): void {
  for (const duel of duelsIn(game)) {
    const isSound = game.runSafely('a duel', () => {
      prompt(game, duel)
      duel.tick()
    })
    if (!isSound) duel.callOff()
  }
}

/** Only a duel between two players is rated. */
function rateDuel(game: Game, duel: Duel, { winner, reason }: DuelResult): void {
  const [one, other] = playersOf(duel)
  if (!one || !other || reason === 'called_off') return
  const gain = rate(game, one, other, winner ? Number(winner.body === one) : 1 / 2)
  announceRating(game, one, gain)
  announceRating(game, other, -gain)
}

function addDuelOptions(game: Game): void {
  const objection = (from: Player, to: Player) => whyCannotMeet(game, from, to)
  const shared = { kind: 'duel', permission: 'cs.duel', objection }
  const free = 'It costs nothing, win or lose.'
  addPlayerOption(game, {
    ...shared,
    icon: 'iron_sword',
    name: 'Duel',
    describe: () => ['Both teams as they are.', free],
    invite: (from, to) => challenge(game, from, to),
  })
  addPlayerOption(game, {
    ...shared,
    icon: 'golden_sword',
    name: 'Levelled duel',
    describe: () => [`Both teams at Lv ${game.rules.duels.level}.`, free],
    invite: (from, to) => challenge(game, from, to, game.rules.duels.level),
  })
}
