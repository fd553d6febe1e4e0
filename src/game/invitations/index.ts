import type { Game } from '../../engine/game'
import { addSystem } from '../../engine/systems'
import { invitationsIn } from './invitations'

/** Asking another player to something. What they are asked to is up to the features above. */
export function install(game: Game): void {
  const invitations = invitationsIn(game)
  addSystem(game, 'clock', 'invitations', () => invitations.dropLapsed())
  game.events.during('uuidChanged', ({ from, to }) => invitations.changeUuid(from, to))
}
