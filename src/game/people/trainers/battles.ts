import { formatDuration } from '../../../core/time'
import { UserError } from '../../../core/user-error'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { actFromMenu } from '../../../engine/items/menu-actions'
import { type Buttons, link, ROW, showMenu } from '../../../engine/items/menus'
import { addSystem } from '../../../engine/systems'
import { listStacks } from '../../../engine/wording'
import { colored, type Text } from '../../../minecraft/text'
import { formAt } from '../../../zones/spawn-pool'
import { dangerColor } from '../../creatures/name-tag'
import { type Duel, type DuelResult, duelsIn, startDuel } from '../../duels/duel'
import { TrainerDuellist } from '../../duels/trainer-duellist'
import { whyBusy } from '../../friends/meeting'
import type { Trainer } from '../cast'
import type { Occupation, Person } from '../person'
import { Opponent } from './opponent'
import { awardPrize, prizeFor, ticksUntilPrize } from './prizes'

const SLOTS = { team: ROW + 1, battle: 2 * ROW - 2 }

export function trainerOccupation(game: Game, trainer: Trainer): Occupation {
  return {
    resident: trainer,
    badge: (viewer) => (ticksUntilPrize(game, viewer, trainer) > 0 ? colored('gray', '✔') : colored('red', '⚔')),
    talk: (player, person) => offerBattle(game, player, person, trainer),
  }
}

export function runBattles(game: Game): void {
  addSystem(game, 'spawning', 'people', () => {
    for (const duel of duelsIn(game)) opponentIn(duel)?.sendOut()
  })
  game.events.during('duelEnded', ({ duel, result }) => {
    const opponent = opponentIn(duel)
    if (opponent) settle(game, opponent, result)
  })
  // The team's lines and moves may be gone.
  game.events.during('reloaded', () => duelsIn(game).forEach((duel) => opponentIn(duel) && duel.callOff()))
}

function offerBattle(game: Game, player: Player, person: Person, trainer: Trainer): void {
  const team = trainer.team.map(({ line, level }, place): Buttons[number] => {
    const types = line.types.map((type) => game.content.types.get(type)!)
    const name = colored(dangerColor(game, player, level), `${formAt(line, level).name} Lv ${level}`)
    return [
      SLOTS.team + place,
      { icon: types[0]!.icon, name, lore: types.map((type) => colored(type.color, type.name)) },
    ]
  })
  const begin = () => actFromMenu(game, player, () => beginBattle(game, player, person, trainer))
  const battle = link(
    'iron_sword',
    'Battle',
    begin,
    'It costs nothing, win or lose.',
    describePrize(game, player, trainer),
  )
  showMenu(game, player, person.name, [...team, [SLOTS.battle, battle]])
}

function describePrize(game: Game, player: Player, trainer: Trainer): Text {
  const wait = ticksUntilPrize(game, player, trainer)
  if (wait > 0) return `The prize returns after ${formatDuration(wait)} of play.`
  return colored('gold', `For a knockout: ${listStacks(game, prizeFor(game, player, trainer)) || 'the glory'}`)
}

function beginBattle(game: Game, player: Player, person: Person, trainer: Trainer): void {
  const objection = person.isWith(player) ? whyBusy(game, player) : `You are too far from ${person.name}`
  if (objection) throw new UserError(objection)
  const challenger = new TrainerDuellist(game, player)
  if (challenger.team.length === 0) throw new UserError('You have no creature to battle with')
  startDuel(game, [challenger, new Opponent(game, person, trainer, player)])
}

/** Only a knockout pays, or one lucky blow and a good hiding place would beat anyone. */
function settle(game: Game, { body, trainer, challenger }: Opponent, { winner, reason }: DuelResult): void {
  if (!winner) return
  if (winner.body === body) return body.say(challenger, trainer.character.on_winning)
  if (reason !== 'knockout') return game.tell(challenger, colored('gray', 'Only a knockout counts against a trainer.'))
  body.say(challenger, trainer.character.on_losing)
  awardPrize(game, challenger, trainer)
}

const opponentIn = ({ sides }: Duel): Opponent | undefined => sides.find((side) => side instanceof Opponent)
