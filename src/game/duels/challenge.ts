import { UserError } from '../../core/user-error'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { closeWindow } from '../../engine/items/open-windows'
import { plainText } from '../../minecraft/text'
import { teamOf } from '../creatures/trainer'
import { ensureFreeToBegin, whyCannotMeet } from '../friends/meeting'
import { invitationsIn } from '../invitations/invitations'
import { startDuel } from './duel'
import { duelTeam } from './duel-rules'
import { TrainerDuellist } from './trainer-duellist'

/** With a `level`, both teams fight at it. Throws a `UserError` if the two cannot duel just now. */
export function challenge(game: Game, from: Player, to: Player, level?: number): void {
  ensureCanDuel(game, from, to)
  const [theirs, yours] = [from, to].map((player) => duelTeam(game, teamOf(player)).length)
  const odds = theirs === yours ? '' : ` (their ${theirs} against your ${yours})`
  invitationsIn(game).send(from, to, {
    kind: 'duel',
    what: `a duel, with both teams ${level === undefined ? 'as they are' : `at Lv ${level}`}${odds}`,
    lasts: game.rules.friends.invitation_lasts,
    begin: (challenger, rival) => begin(game, [challenger, rival], level),
  })
}

function begin(game: Game, players: readonly [Player, Player], level: number | undefined): void {
  const [challenger, rival] = players
  ensureCanDuel(game, challenger, rival)
  ensureFreeToBegin(challenger)
  const refusal = game.events.ask('duel', { players, level })
  if (refusal) throw new UserError(plainText(refusal.reason ?? 'That duel is not allowed'))
  // A listener may have sent either away.
  ensureCanDuel(game, challenger, rival)
  closeWindow(game, rival)
  startDuel(game, [new TrainerDuellist(game, challenger, level), new TrainerDuellist(game, rival, level)])
}

function ensureCanDuel(game: Game, one: Player, other: Player): void {
  const objection = whyCannotMeet(game, one, other)
  if (objection) throw new UserError(objection)
  const unarmed = [one, other].find((player) => duelTeam(game, teamOf(player)).length === 0)
  if (unarmed) throw new UserError(`${unarmed.name} has no creature to duel with`)
}
